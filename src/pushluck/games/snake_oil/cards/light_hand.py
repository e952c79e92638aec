"""The fortune card Light Hand."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.showing import Show, tied_for_least
from pushluck.games.snake_oil.state import State, assign, then
from pushluck.games.snake_oil.tiles import VALUE


class LightHand(Card):
    """§13.3: an instant card."""

    id = "light-hand"
    name = "Light Hand"
    instant = True
    size = 5
    prize = Reward(tiles=("blue-2",))
    consolation = Reward(rubies=1)
    text = (
        f"Everyone shows {size} tiles from their bag. The lowest sum gets {prize}, and the rest "
        f"{consolation}."
    )

    def reveal(self, state: State) -> State:
        """All show before anyone is paid."""
        for me in state.order:
            state = assign(state, me, Show(self.size))
        return then(state, self._pay)

    def _pay(self, state: State) -> State:
        lightest = tied_for_least(state, lambda seat: sum(VALUE[tile] for tile in seat.shown))
        for me in state.order:
            state = grant(state, me, self.id, self.prize if me in lightest else self.consolation)
        return state
