"""Set tables up, and change them and who sits at them."""

from fivecards_lobby import players, tables  # noqa: F401  (each adds its routes to the app)
from fivecards_lobby.common import app

lambda_handler = app.resolve
