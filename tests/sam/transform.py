"""Runs in the SAM CLI's own Python. Reads a template and its parameters as JSON, and prints its transform."""

import json
import sys

from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

text, uploads, parameters = json.load(sys.stdin)
template = yaml_parse(text)
for resource in template["Resources"].values():  # as `sam package` would
    for key in {"CodeUri", "ContentUri", "Location"} & set(resource["Properties"]):
        folder = resource["Properties"][key]
        resource["Properties"][key] = f"s3://uploads/{folder}/{uploads.get(folder, 'first')}"
resources = json.dumps(transform(template, parameters, None)["Resources"])
for name, value in parameters.items():  # as CloudFormation would, within each !Sub
    resources = resources.replace(f"${{{name}}}", value)
print(resources)
