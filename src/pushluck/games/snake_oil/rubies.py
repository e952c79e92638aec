"""RubySpend: trading rubies for droplet steps and flask refills (§8)."""

from typing import Final

from pushluck.engine.prompts import DECLINE
from pushluck.games.snake_oil.rewards import Reward, amount, grant
from pushluck.games.snake_oil.seat import SeatState
from pushluck.games.snake_oil.state import State, assign
from pushluck.games.snake_oil.tasks import OilDetail, Question
from pushluck.games.snake_oil.track import LAST_START_SPACE

RUBY_PRICE: Final = 2
SPEND_DROPLET: Final = "spend:droplet"
SPEND_FLASK: Final = "spend:flask"

_OFFERS: Final = {
    SPEND_DROPLET: Reward(rubies=-RUBY_PRICE, droplet=1),
    SPEND_FLASK: Reward(rubies=-RUBY_PRICE, flask=True),
}


class DecideSpendRubies(Question, frozen=True):
    """Spend rubies, or decline and keep the rest."""

    kind = "rubies"
    seat_state = SeatState.DECIDE_SPEND_RUBIES

    def actions(self, state: State, me: int) -> tuple[str, ...]:
        """Nobody pays for what would do nothing."""
        blocked = self.blocked(state, me)
        return (*[action for action in _OFFERS if action not in blocked], DECLINE)

    def answer(self, state: State, me: int, action: str) -> State:
        """After spending, the player is asked again while they can pay."""
        if action == DECLINE:
            return state
        return if_has_rubies(grant(state, me, "ruby-spend", _OFFERS[action]), me)

    def ask(self, state: State, me: int) -> str:
        """Give the balance and the price."""
        return f"You have {amount(state.seats[me].rubies, 'ruby')}. Spend {RUBY_PRICE}?"

    def detail(self, state: State, me: int, action: str) -> OilDetail:
        """Each offer comes with its price and what it would change."""
        seat = state.seats[me]
        if action == SPEND_DROPLET:
            space = seat.droplet + 1
            note = f"Start every round from space {space}, not {seat.droplet}."
            return OilDetail("Advance droplet", note, space=space, rubies=RUBY_PRICE)
        if action == SPEND_FLASK:
            return OilDetail("Refill flask", "Take back one more white.", rubies=RUBY_PRICE)
        return OilDetail("Keep", f"Save {amount(seat.rubies, 'ruby')} for later.")

    def blocked(self, state: State, me: int) -> dict[str, str]:
        """A droplet at its end, or a flask that is full."""
        seat, reasons = state.seats[me], {}
        if seat.droplet >= LAST_START_SPACE:
            reasons[SPEND_DROPLET] = "Your droplet can go no further."
        if seat.flask:
            reasons[SPEND_FLASK] = "Your flask is already full."
        return reasons


def if_has_rubies(state: State, me: int) -> State:
    """A player who cannot pay is done without being asked (§8.1)."""
    return assign(state, me, DecideSpendRubies()) if state.seats[me].rubies >= RUBY_PRICE else state
