import subprocess

import boto3

from tests.support.server import ROOT
from tools.sam_local import SAM

LINT = SAM.with_name("cfn-lint")


def test_the_template_lints_in_every_commercial_region():
    regions = boto3.Session().get_available_regions("lambda")
    assert len(regions) > 30
    subprocess.run([LINT, "--template", "template.yaml", "--regions", *regions], cwd=ROOT, check=True)


def test_the_budget_lints_where_there_are_budgets():
    subprocess.run([LINT, "--template", "budget.yaml", "--regions", "us-east-1"], cwd=ROOT, check=True)
