"""Tune the fitted weights on whole games, where regression one round at a time is blind.

Every game tilts many weights at once, each up or down at random. How the result leans with each
tilt estimates its slope, and the weights take a step up those slopes.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import Any, TypeAlias

import numpy as np

from pushluck import Match, load_bot
from pushluck.advisors.snake_oil.advisor import SnakeOilAdvisor
from pushluck.advisors.snake_oil.holdings import Weights
from pushluck.games.snake_oil.round_start import ROUNDS
from training.playing import quick_choice

Chooser: TypeAlias = Callable[[Any, Any], str]

_COLOURS = ("orange", "green", "blue", "red", "yellow", "purple", "black")
_SIZES = {
    **{f"{colour}@1 tiles": 0.2 for colour in _COLOURS},
    **{f"{colour}@1 moves": 0.15 for colour in ("green", "blue", "red")},
    "black wins in a ring": 0.1,
    "black wins in a duel": 0.15,
    "droplet": 0.06,
    "flask": 0.1,
    "score": 0.03,
}
"""How far each weight is tilted, for each round still to come."""
_STAGES = (range(1, 4), range(4, 7), range(7, ROUNDS))
TILTS = [(name, stage) for name in _SIZES for stage in _STAGES]

BATCH = 25
STEP = 2.5


def tilted(weights: Weights, amounts: np.ndarray) -> Weights:
    """The weights, moved by so much of each tilt."""
    moved = [dict(each) for each in weights]
    for (name, stage), amount in zip(TILTS, amounts.tolist(), strict=True):
        for number in stage:
            change = amount * _SIZES[name] * (ROUNDS - number)
            moved[number][name] = moved[number].get(name, 0.0) + change
    return moved


def lead(weights: Weights, rivals: Mapping[int, Chooser], seed: int) -> float:
    """By how much the one seat that is not in `rivals` beats them in a game."""
    players, mine = len(rivals) + 1, partial(quick_choice, SnakeOilAdvisor(weights, depth=1))
    match = Match("snake-oil", players, seed=seed)
    while not match.finished:
        for seat in range(players):
            for prompt in [prompt for prompt in match.prompts() if prompt.seat == seat]:
                match.act(seat, rivals.get(seat, mine)(match.view(seat), prompt))
    theirs = [match.scores[seat] for seat in rivals]
    return sum(match.scores) - sum(theirs) - (max(theirs) + sum(theirs) / len(theirs)) / 2


def slopes(weights: Weights, seed: str) -> np.ndarray:
    """One batch's estimate. Opposite tilts play the same seed, which cancels much of the luck."""
    rng, total = Random(seed), np.zeros(len(TILTS))
    itself = partial(quick_choice, SnakeOilAdvisor(weights, depth=1))
    opponents: list[Chooser] = [load_bot("snake-oil", "steady").choose, itself]
    for _ in range(BATCH):
        signs = np.array([rng.choice((-1.0, 1.0)) for _ in TILTS])
        players = rng.choices([2, 4], [20, 80])[0]
        seats = rng.sample(range(players), players - 1)
        rivals = {seat: rng.choices(opponents, [88, 12])[0] for seat in seats}
        game = rng.getrandbits(64)
        up, down = (lead(tilted(weights, way * signs), rivals, game) for way in (1, -1))
        total += signs * (up - down) / 2
    return total / BATCH


def polish(weights: Weights, games: int, name: str, pool: Executor) -> Weights:
    """One step. Slopes that are small against their own noise are mostly ignored."""
    seeds = [f"{name}/{batch}" for batch in range(games // (2 * BATCH))]
    batches = np.array(list(pool.map(partial(slopes, weights), seeds)))
    slope, noise = batches.mean(axis=0), batches.var(axis=0).mean() / len(batches)
    return tilted(weights, np.clip(STEP * slope * slope**2 / (slope**2 + noise), -1, 1))
