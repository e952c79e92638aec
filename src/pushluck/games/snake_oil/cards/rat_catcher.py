"""The fortune card Rat Catcher."""

from pushluck.engine.prompts import DECLINE
from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Deal, Fortune
from pushluck.games.snake_oil.rewards import Reward, amount
from pushluck.games.snake_oil.round_start import set_tails
from pushluck.games.snake_oil.state import State, assign


class SellTails(Fortune, frozen=True):
    """Each ruby costs a tail."""

    def answer(self, state: State, me: int, action: str) -> State:
        """The pot starts that much further back."""
        sold = 0 if action == DECLINE else self.deal(action).reward.rubies
        return super().answer(set_tails(state, me, state.seats[me].tails - sold), me, action)


class RatCatcher(Card):
    """§13.3: an instant card."""

    id = "rat-catcher"
    name = "Rat Catcher"
    instant = True
    most = 3
    text = f"You may sell up to {most} of this round's rat tails, for a ruby each."

    def after_tails(self, state: State, me: int) -> State:
        """A player with no tails is not asked."""
        deals = tuple(
            Deal(f"sell:{count}", Reward(rubies=count), f"Sell {amount(count, 'tail')}", fixed=True)
            for count in range(1, min(self.most, state.seats[me].tails) + 1)
        )
        return assign(state, me, SellTails(self.id, "Give up some head start for rubies?", deals))
