"""FinalRound: brewing in sealed beats, then the last reckoning (§9)."""

from collections.abc import Mapping
from typing import ClassVar, Final

from msgspec.structs import replace

from pushluck.games.snake_oil.brewing import DRAW, FLASK, Draw, DrawTile, stop_drawing
from pushluck.games.snake_oil.events import GameEnded
from pushluck.games.snake_oil.flow import Ask, Fork
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seals import reveal, seal
from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.state import Phase, State, announce, assign, then
from pushluck.games.snake_oil.tasks import Gamble

COINS_PER_POINT: Final = 5
RUBIES_PER_POINT: Final = 2


class SealedDraw(Draw, frozen=True):
    """Draw, except that drawing and stopping are sealed until the beat's reveal (§9.2)."""

    gambles: ClassVar[Mapping[str, Gamble]] = {}

    def answer(self, state: State, me: int, action: str) -> State:
        """The flask still acts at once, in public (§9.4)."""
        return super().answer(state, me, action) if action == FLASK else seal(state, me, action)

    def ask(self, state: State, me: int) -> str:
        """Say that the answer is secret."""
        if not state.seats[me].can_draw:
            return super().ask(state, me)
        return "Lock in Draw or Stop. All are revealed together."


def play_beat(state: State) -> State:
    """While anyone is still brewing: all seal, all reveal, and again."""
    if all([seat.finished_brewing for seat in state.seats]):  # noqa: C419 - a list is quicker
        return state
    return then(state, _FORK_SEAL, _FORK_REVEAL, play_beat)


def score_pot(state: State, me: int) -> State:
    """Everyone scores their space, and those who did not bust their coins as well (§9.5)."""
    seat = state.seats[me]
    state = grant(state, me, "space", Reward(points=seat.payout.points))
    if seat.penalised:
        return state
    return grant(state, me, "coins", Reward(points=seat.payout.coins // COINS_PER_POINT))


def score_rubies(state: State, me: int) -> State:
    """Rubies turn into points. A spare one is worth nothing (§9.5)."""
    points = state.seats[me].rubies // RUBIES_PER_POINT
    return grant(state, me, "rubies", Reward(points=points, rubies=-points * RUBIES_PER_POINT))


def declare_winners(state: State) -> State:
    """Most points wins. A tie goes to the higher scoring space, or else is shared (§9.6)."""
    ranks = [(seat.score, seat.scoring_space) for seat in state.seats]
    winners = tuple(me for me, rank in enumerate(ranks) if rank == max(ranks))
    scores = tuple(seat.score for seat in state.seats)
    ended = GameEnded(scores, winners, tie_break=scores.count(max(scores)) > len(winners))
    return announce(replace(state, phase=Phase.FINISHED, winners=winners), ended)


def _ask_for_seal(seat: Seat) -> SealedDraw | None:
    return None if seat.finished_brewing else SealedDraw()


def _act_on_seal(state: State, me: int) -> State:
    state, choice = reveal(state, me)
    if choice is None:
        return state
    return assign(state, me, DrawTile()) if choice == DRAW else stop_drawing(state, me)


_FORK_SEAL: Final = Ask(Phase.FINAL_ROUND, _ask_for_seal)
_FORK_REVEAL: Final = Fork(Phase.FINAL_ROUND, _act_on_seal)
