"""Rank poker hands, settle showdowns and give odds. This function has no access to the table."""

from fivecards_rank import hands, odds  # noqa: F401  (each adds its routes to the app)
from fivecards_rank.common import app

lambda_handler = app.resolve
