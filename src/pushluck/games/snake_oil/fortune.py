"""Turning up the round's fortune card (§13.1)."""

from msgspec.structs import replace

from pushluck.engine.chance import Chance
from pushluck.engine.counts import Counts
from pushluck.games.snake_oil.cards import CARDS
from pushluck.games.snake_oil.events import CardRevealed
from pushluck.games.snake_oil.rulebooks import rulebook
from pushluck.games.snake_oil.state import State, announce, assign
from pushluck.games.snake_oil.tasks import Gamble


class TurnUpCard(Gamble, frozen=True):
    """There is no deck to look into: a card is picked at the moment that it is needed."""

    def chance(self, state: State, me: int) -> Chance:
        """Any card not yet used. The step is the table's, though a seat's agenda carries it."""
        return Chance("card", None, Counts((card, 1) for card in CARDS if card not in state.cards))

    def resolve(self, state: State, me: int, outcome: str) -> State:
        """Put the card in force, in place of the last."""
        rules = rulebook(state.rules.options, outcome)
        seats = tuple(replace(seat, limit=rules.limit(seat.pot)) for seat in state.seats)
        state = replace(state, rules=rules, seats=seats, cards=(*state.cards, outcome))
        return CARDS[outcome].reveal(announce(state, CardRevealed(outcome)))


def turn_up_card(state: State) -> State:
    """With fortune cards on, every round has one."""
    if not state.rules.options.fortune_cards:
        return state
    return assign(state, state.order[0], TurnUpCard())
