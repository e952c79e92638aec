"""What a finished pot earns: the bonus die, a ruby, and points or coins (§6)."""

from typing import Final

from pushluck.engine.chance import Chance
from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.events import DieRolled
from pushluck.games.snake_oil.moments import Rule
from pushluck.games.snake_oil.rewards import Reward, amount, grant
from pushluck.games.snake_oil.seals import reveal, seal
from pushluck.games.snake_oil.seat import Seat, SeatState
from pushluck.games.snake_oil.state import State, announce, assign, update
from pushluck.games.snake_oil.tasks import Gamble, OilDetail, Question

SCORE: Final = "score"
BUY: Final = "buy"

DIE_REWARDS: Final = {
    "points-1": Reward(points=1),
    "points-2": Reward(points=2),
    "ruby": Reward(rubies=1),
    "droplet": Reward(droplet=1),
    "orange-1": Reward(tiles=("orange-1",)),
}
DIE_FACES: Final = Counts(dict.fromkeys(DIE_REWARDS, 1)).plus("points-1")


class BonusDie(Gamble, frozen=True):
    """One roll of the bonus die."""

    def chance(self, state: State, me: int) -> Chance:
        """Six faces, two of them alike."""
        return Chance("bonus-die", me, DIE_FACES)

    def resolve(self, state: State, me: int, outcome: str) -> State:
        """Pay the face."""
        return grant(announce(state, DieRolled(me, outcome)), me, "bonus-die", DIE_REWARDS[outcome])


class BustedChoice(Question, frozen=True):
    """A bust player decides to score or decides to buy, in secret (§6.4)."""

    kind = "bust"
    seat_state = SeatState.BUSTED_CHOICE

    def actions(self, state: State, me: int) -> tuple[str, ...]:
        """Both are always open."""
        return SCORE, BUY

    def answer(self, state: State, me: int, action: str) -> State:
        """The choice stays sealed until all have chosen."""
        return seal(state, me, action)

    def ask(self, state: State, me: int) -> str:
        """Name the sum that did it."""
        seat = state.seats[me]
        return f"Bust: {seat.white} is over {seat.limit}. Take the points or the coins?"

    def detail(self, state: State, me: int, action: str) -> OilDetail:
        """Each choice carries its real amount."""
        pays = state.seats[me].payout
        if action == SCORE:
            label = f"Take {amount(pays.points, 'point')}"
            return OilDetail(label, "No shopping this round.", points=pays.points)
        label = f"Shop with {amount(pays.coins, 'coin')}"
        return OilDetail(label, "No points from your pot.", coins=pays.coins)


def award_bonus_die(state: State, me: int) -> State:
    """Of those who did not bust, all who got furthest roll (§6.1)."""
    mine = state.seats[me]
    if mine.bust:
        return state
    for seat in state.seats:
        if seat.position > mine.position and not seat.bust:
            return state
    for rule in state.rules.listening(Rule.on_bonus_die):
        state = rule.on_bonus_die(state, me)
    return assign(state, me, BonusDie())


def take_ruby(state: State, me: int) -> State:
    """A ruby space pays, bust or not (§6.3)."""
    if not state.seats[me].payout.ruby:
        return state
    state = grant(state, me, "ruby-space", Reward(rubies=1))
    for rule in state.rules.listening(Rule.on_ruby_space):
        state = rule.on_ruby_space(state, me)
    return state


def if_busted(seat: Seat) -> Question | None:
    """Only a player who busted during the round has to choose."""
    return BustedChoice() if seat.penalised else None


def score_points(state: State, me: int) -> State:
    """Reveal any bust choice, and score the space unless the choice was to buy (§6.5)."""
    state, choice = reveal(state, me)
    if choice:
        state = update(state, me, choice=choice)
    if choice == BUY:
        return state
    return grant(state, me, "space", Reward(points=state.seats[me].payout.points))
