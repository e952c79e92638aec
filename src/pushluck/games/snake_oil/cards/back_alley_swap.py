"""The fortune card Back-Alley Swap."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.offers import Deal, Fortune
from pushluck.games.snake_oil.rewards import Reward, amount
from pushluck.games.snake_oil.state import State, assign
from pushluck.games.snake_oil.tiles import label


class BackAlleySwap(Card):
    """§13.3: an instant card."""

    id = "back-alley-swap"
    name = "Back-Alley Swap"
    instant = True
    price = 1
    wares = ("orange-1", "green-1", "blue-1", "red-1", "yellow-1")
    text = f"You may pay {amount(price, 'ruby')} for an orange, green, blue, red or yellow 1."

    def on_reveal(self, state: State, me: int) -> State:
        """Once only."""
        deals = tuple(
            Deal(f"gain:{tile}", Reward(rubies=-self.price, tiles=(tile,)), f"Buy {label(tile)}")
            for tile in self.wares
        )
        return assign(state, me, Fortune(self.id, "Psst. A tile for a ruby?", deals))
