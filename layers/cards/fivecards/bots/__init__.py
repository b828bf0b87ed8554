"""The built-in bots. A bot is a function from one seat's view to a turn's body, and sees nothing else."""

from collections.abc import Callable
from typing import Any

from fivecards.bots.expert import expert
from fivecards.bots.simple import greedy, random
from fivecards.game.views import View

Bot = Callable[[View], dict[str, Any]]

LEVELS: dict[str, Bot] = {"random": random, "greedy": greedy, "expert": expert}
