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

    def pushes(self, tile: str) -> bool:
        """Only oranges."""
        return COLOUR[tile] == "orange"

    def move_bonus(self, pot: Pot) -> int:
        """Whatever is in the pot."""
        return self.bonus
