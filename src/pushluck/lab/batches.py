"""A batch of games, as a worker plays it."""

import random
import sys
import time
import traceback
from collections import Counter
from functools import cache
from typing import Final

from msgspec import Struct

from pushluck.bots.forfeits import rightful_winners
from pushluck.bots.loading import bot_builder
from pushluck.engine.prompts import Prompt
from pushluck.games import find_game
from pushluck.lab.faults import explain
from pushluck.lab.plan import Plan, derived
from pushluck.lab.playing import Chooser, Foul, play
from pushluck.lab.pulse import BUILDING, GAME, MOVE, RESTING, SEAT
from pushluck.lab.records import Kept, Selection
from pushluck.lab.tally import Fault, Tally

# A hang costs the run its timeout, and a crash a new process, so a bot gets only so many.
STRIKES: Final = {"hung": 10, "crashed": 1}
OUT: Final = 30
_BENCHED: Final = "was not asked to play, having hung or crashed too often"

_builder = cache(bot_builder)


class Stall(Struct, frozen=True):
    """The move at which a seat's bot hung or crashed, and took its worker with it."""

    move: int
    kind: str
    reason: str
    where: str = ""


class Batch(Struct, frozen=True):
    """Games to play, and all that is needed to play them."""

    plan: Plan
    numbers: range
    keep: Selection | None
    strikes: Counter[int]
    """What each entrant has against it from earlier games."""
    stalls: dict[tuple[int, int], Stall] = {}
    """By game and seat, from earlier attempts at this batch."""


class Played(Struct, frozen=True):
    """What came of a batch."""

    tally: Tally
    strikes: Counter[int]
    """Those earned in this batch."""
    kept: list[Kept]
    seconds: float


def play_batch(batch: Batch, pulse: memoryview) -> Played:
    """Play the games in order."""
    plan, started = batch.plan, time.perf_counter()
    game = find_game(plan.game)
    options = game.parse_options(plan.options)
    tally, strikes, kept = Tally(), Counter(batch.strikes), []
    # Only a guest's moves are timed, and a list is quicker to write to than shared memory.
    beats = pulse.tolist() if all(each.built_in for each in plan.entrants) else pulse
    for number in batch.numbers:
        table = _Table(batch, number, strikes, pulse)
        state, actions = play(
            game, options, table.seed, table.choosers(), table.forfeit, plan.max_moves, beats
        )
        tally.games += 1
        tally.decisions += len(actions)
        for fault in table.faults.values():
            tally.add_fault(fault)
        winners = None
        if on_the_board := game.winners(state):
            scores = game.scores(state)
            seats = rightful_winners(on_the_board, scores, table.faults)
            tally.add_result(table.seating, scores, seats)
            winners = [table.seating[seat] for seat in seats]
        else:
            tally.unfinished += 1
        if batch.keep and batch.keep.wants(number, table.seating, winners, bool(table.faults)):
            kept.append(Kept(number, actions))
    return Played(tally, strikes - batch.strikes, kept, time.perf_counter() - started)


class _Table:
    """The bots of one game, and their forfeits."""

    def __init__(self, batch: Batch, number: int, strikes: Counter[int], pulse: memoryview) -> None:
        self._plan, self._stalls = batch.plan, batch.stalls
        self._number, self._strikes, self._pulse = number, strikes, pulse
        self.seed = batch.plan.game_seed(number)
        self.seating = batch.plan.seating(number)
        self.faults: dict[int, Fault] = {}

    def choosers(self) -> list[Chooser]:
        """A new bot for each seat, or a stand-in for one that cannot be built."""
        self._pulse[SEAT], self._pulse[MOVE], self._pulse[GAME] = RESTING, BUILDING, self._number
        choosers = []
        for seat in range(len(self.seating)):
            self._pulse[SEAT] = seat
            try:
                choosers.append(self._build(seat))
            except BaseException as error:
                choosers.append(self.forfeit(seat, error))
        return choosers

    def forfeit(self, seat: int, error: BaseException) -> Chooser:
        """Note why the seat forfeits, and hand it to `random`."""
        fault = self.faults[seat] = Fault(self.seating[seat], self._number, *explain(error))
        self._strikes[fault.entrant] += STRIKES.get(fault.kind, 0)
        if self._plan.games == 1 and not isinstance(error, Foul):
            traceback.print_exception(error, file=sys.__stderr__)
        return _builder(self._plan.game, "random")(derived(self.seed, f"stand-in {seat}")).choose

    def _build(self, seat: int) -> Chooser:
        entrant, seed = self._plan.entrants[self.seating[seat]], derived(self.seed, f"bot {seat}")
        if entrant.built_in:
            return _builder(self._plan.game, entrant.bot)(seed).choose
        if self._strikes[self.seating[seat]] >= OUT:
            raise Foul("benched", _BENCHED)
        stall = self._stalls.get((self._number, seat))
        if stall and stall.move == BUILDING:
            raise Foul(stall.kind, stall.reason, stall.where)
        build = _builder(self._plan.game, entrant.bot)
        _seed_globals(derived(seed, "globals"))
        choose = build(seed).choose
        return self._until(stall, choose) if stall else choose

    def _until(self, stall: Stall, choose: Chooser) -> Chooser:
        """Play as before, but forfeit at the move that the bot did not come back from."""

        def choose_or_forfeit(view: object, prompt: Prompt) -> str:
            if self._pulse[MOVE] >= stall.move:
                raise Foul(stall.kind, stall.reason, stall.where)
            return choose(view, prompt)

        return choose_or_forfeit


def _seed_globals(seed: int) -> None:
    """Make even a bot that ignores its `rng` play the same game on any worker."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):  # Not `numpy.random`, which loads on first use.
        numpy.random.seed(seed % 2**32)
