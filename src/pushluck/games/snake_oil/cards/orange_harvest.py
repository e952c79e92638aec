"""The fortune card Orange Harvest."""

from pushluck.games.snake_oil.moments import Card
from pushluck.games.snake_oil.seat import Pot
from pushluck.games.snake_oil.tiles import COLOUR


class OrangeHarvest(Card):
    """§13.4: it lasts the round."""

    id = "orange-harvest"
    name = "Orange Harvest"
    bonus = 1
    text = f"Oranges move {bonus} further this round."

    def move_bonus(self, pot: Pot, tile: str) -> int:
        """Only oranges."""
        return self.bonus if COLOUR[tile] == "orange" else 0
