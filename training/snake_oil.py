"""Learn Snake Oil's weights: `python -m training.snake_oil`.

Each generation plays games with the weights so far, then fits new ones from the last round back:
how a seat stands at the end of one round is regressed on what it held at the end of the one before.
Between rounds, goods are nudged at random, so that tiles which nobody buys are tried too.
The fitted weights are then polished on whole games.
"""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from random import Random
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace

from pushluck import load_bot
from pushluck.advisors.snake_oil import holdings
from pushluck.advisors.snake_oil.advisor import SnakeOilAdvisor
from pushluck.advisors.snake_oil.holdings import FINAL_WEIGHTS, Weights
from pushluck.engine import fold
from pushluck.engine.chance import seeded
from pushluck.games.snake_oil import flow, rounds, supply
from pushluck.games.snake_oil.game import GAME
from pushluck.games.snake_oil.options import BOOK_COLOURS, BOOK_SETS
from pushluck.games.snake_oil.round_start import ROUNDS
from pushluck.games.snake_oil.state import Agenda, State, update
from pushluck.games.snake_oil.tiles import FULL_SUPPLY, WHITES
from training.playing import quick_choice
from training.polish import polish

Features: TypeAlias = dict[str, float]
Round: TypeAlias = tuple[list[Features], list[Features]]
"""Every seat's features before a round, and after it."""

RIDGE = 10.0
GENERATIONS = (500, 1200, 1800, 2200)
POLISHES = (3000, 4000, 5000, 5000)
GENERATIONS_KEPT = 3
BATCH = 50


def first_guess() -> Weights:
    """Bigger is better, and earlier is better."""
    each_round = {"droplet": 0.3, "rubies": 0.13, "whites": -0.3, "tiles": -0.03, "moves": 0.15}
    each_round |= {"black wins in a ring": 0.2, "black wins in a duel": 0.2, "blue@1 moves": 0.15}
    guesses = [
        {name: worth * left for name, worth in each_round.items()}
        | {"score": 0.8**left, "flask": 0.7}
        for left in range(ROUNDS, 0, -1)
    ]
    return [*guesses, FINAL_WEIGHTS]


def random_options(rng: Random) -> dict[str, object]:
    """The base game most often, and everything else often enough."""
    mix = {colour: rng.randint(1, BOOK_SETS) for colour in BOOK_COLOURS}
    books = rng.choices([1, rng.randint(2, BOOK_SETS), mix], [46, 42, 12])[0]
    return {"books": books, "fortune_cards": rng.random() < 0.2, "test_tubes": rng.random() < 0.2}


def nudged(state: State, me: int, rng: Random) -> State:
    """A seat with a little more of this and a little less of that."""
    seat = state.seats[me]
    owned = [tile for tile in (*seat.bag, *(p.tile for p in seat.pot)) if tile not in WHITES]
    if owned and rng.random() < 0.5:
        state = supply.give_back(state, me, rng.choice(owned))
    if rng.random() < 0.5:
        tile = rng.choice([t for t in FULL_SUPPLY if t not in ("white-2", "white-3")])
        state = supply.gain(state, me, tile) if state.supply[tile] else state
    return update(
        state,
        me,
        droplet=max(0, seat.droplet + rng.choice((-1, 0, 0, 1))),
        rubies=max(0, seat.rubies + rng.choice((-1, 0, 0, 1))),
        flask=seat.flask ^ (rng.random() < 0.2),
    )


def features_of(state: State, bots: list[str | None]) -> list[Features]:
    """A baseline bot's seat is marked, so that its play is not blamed on its goods."""
    stocks = holdings.stocks(state.seats, state.rules.options.books)
    return [
        holdings.purse_features(seat) | holdings.stock_features(stock) | {f"bot {bot}": 1.0}
        for seat, stock, bot in zip(state.seats, stocks, bots, strict=True)
    ]


def play(advisor: SnakeOilAdvisor, seed: str) -> Iterator[Round]:
    """One game of the advisor against itself and the baseline bots, a round at a time."""
    rng = Random(seed)
    players = rng.choices([2, 3, 4], [18, 7, 75])[0]
    bots = [None, *rng.choices([None, "steady", "cautious"], [55, 42, 3], k=players - 1)]
    options = GAME.parse_options(random_options(rng))
    fresh, _ = rounds.start(players, options)
    state = replace(fresh, round=0, agendas=(Agenda(),) * players, chance=None)
    for number in range(1, ROUNDS + 1):
        for me in range(players):
            state = nudged(state, me, rng)
        before = features_of(state, bots)
        steps = rounds.NORMAL_ROUND[:-1] if number < ROUNDS else rounds.FINAL_ROUND
        opening = flow.settle(replace(state, steps=steps))
        one_round = replace(GAME, start=lambda *_, opening=opening: opening)
        source = seeded(rng.getrandbits(64))
        position = fold.start(one_round, players, options, source)
        for me in cycle(range(players)):
            if prompt := GAME.prompt(position.state, me):
                view, bot = GAME.view(position.state, me), bots[me]
                if bot:
                    action = load_bot(GAME.name, bot).choose(view, prompt)
                else:
                    action = quick_choice(advisor, view, prompt)
                position = fold.advance(position, me, action, source)
            elif not position.prompts():
                break
        state = position.state
        yield before, features_of(state, bots)


def play_batch(weights: Weights, seed: str) -> list[list[Round]]:
    """Training looks one draw ahead, which is three times as fast and nearly as strong."""
    advisor = SnakeOilAdvisor(weights, depth=1)
    return [list(play(advisor, f"{seed}/{game}")) for game in range(BATCH)]


def fit(games: list[list[Round]]) -> Weights:
    """Ridge regression on differences between seats, since only a lead wins."""
    weights: list[Features] = [FINAL_WEIGHTS]
    for number in reversed(range(ROUNDS)):
        played = [game[number] for game in games]
        names = sorted({name for before, _ in played for seat in before for name in seat})
        column = {name: index for index, name in enumerate(names)}
        gram, moment = RIDGE * np.eye(len(names)), np.zeros(len(names))
        for before, after in played:
            rows = np.zeros((len(before), len(names)))
            for row, seat in zip(rows, before, strict=True):
                row[[column[name] for name in seat]] = list(seat.values())
            rows -= rows.mean(axis=0)
            gram += rows.T @ rows
            moment += rows.T @ [holdings.weigh(seat, weights[0]) for seat in after]
        weights.insert(0, dict(zip(names, np.linalg.solve(gram, moment).tolist(), strict=True)))
    return weights


def save(weights: Weights) -> None:
    """One line for each round."""
    lines = [
        json.dumps({name: round(w, 3) for name, w in each.items() if not name.startswith("bot ")})
        for each in weights[:-1]
    ]
    holdings.WEIGHTS_FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


def main() -> None:
    """Fit, polish, and write the package's weights."""
    weights, kept = first_guess(), []
    with ProcessPoolExecutor() as pool:
        for generation, games in enumerate(GENERATIONS):
            seeds = [f"training/{generation}/{batch}" for batch in range(games // BATCH)]
            batches = pool.map(partial(play_batch, weights), seeds)
            kept = [*kept, [game for batch in batches for game in batch]][-GENERATIONS_KEPT:]
            weights = fit([game for each in kept for game in each])
            print(f"Fitted after {games:,} games", flush=True)
        for step, games in enumerate(POLISHES):
            weights = polish(weights, games, f"polish/{step}", pool)
            print(f"Polished with {games:,} games", flush=True)
    save(weights)


if __name__ == "__main__":
    main()
