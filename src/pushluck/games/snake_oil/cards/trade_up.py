"""The fortune card Trade Up."""

from typing import Final

from pushluck.engine.prompts import DECLINE
from pushluck.games.snake_oil.flow import Fork
from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Fortune, swaps
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.showing import Show
from pushluck.games.snake_oil.state import Phase, State, assign, then

CONSOLATION: Final = "green-1"


class SwapOrConsole(Fortune, frozen=True):
    """The swaps, for as long as the supply allows one."""

    def answer(self, state: State, me: int, action: str) -> State:
        """Only a player who has no swap to turn down gets the consolation."""
        if self.actions(state, me) == (DECLINE,):
            return grant(state, me, self.source, Reward(tiles=(CONSOLATION,)))
        return super().answer(state, me, action)


class TradeUp(Card):
    """§13.3: an instant card."""

    id = "trade-up"
    name = "Trade Up"
    instant = True
    size = 4
    text = (
        f"Everyone shows {size} tiles from their bag, and may swap a green, blue, red or yellow "
        f"among them for the next size up. Whoever cannot gets {Reward(tiles=(CONSOLATION,))}."
    )

    def reveal(self, state: State) -> State:
        """All show before anyone swaps."""
        for me in state.order:
            state = assign(state, me, Show(self.size))
        return then(state, Fork(Phase.ROUND_START, self._offer))

    def _offer(self, state: State, me: int) -> State:
        deals = swaps(state.seats[me].shown, ((1, 2), (2, 4)))
        return assign(state, me, SwapOrConsole(self.id, "Swap a shown tile for a larger?", deals))
