"""Learn the coach's weights from nothing: python -m tools.train_coach"""

from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from fivecards.coach.network import WEIGHTS
from tools.train_coach.choosing import empty_desk
from tools.train_coach.dealing import empty_cloth
from tools.train_coach.learning import Learner, saved, step, untrained
from tools.train_coach.self_play import TURNS_IN_A_STEP, empty_notes, practise

STEPS = 35_000
_FIRST_RATE = 1.5e-3


def train(steps: int, seed: int) -> Learner:
    """The rate of learning falls to nothing, which lets the noise in the weights settle."""
    learner, room, games = untrained(seed), (empty_cloth(), empty_desk(), empty_notes()), 0
    for done in range(steps):
        games += practise(learner, *room, seed * steps + done)
        step(learner, _FIRST_RATE * (1 - done / steps) ** 2)
        if (done + 1) % 1000 == 0:
            print(f"Step {done + 1:,} of {steps:,}: {games:,} games in {process_time():.0f} s", flush=True)
    return learner


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS, help=f"each of {TURNS_IN_A_STEP:,} turns")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    options.out.write_bytes(saved(train(options.steps, options.seed).weights))
