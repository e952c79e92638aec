"""Snake Oil's baseline bots. They are fixed yardsticks, so their play never changes."""

from functools import partial
from typing import ClassVar

from pushluck.engine.prompts import DECLINE, Prompt
from pushluck.games.snake_oil.brewing import DRAW, FLASK, STOP
from pushluck.games.snake_oil.evaluation import BUY, SCORE
from pushluck.games.snake_oil.rubies import SPEND_DROPLET
from pushluck.games.snake_oil.seat import Seat, bust_odds, count_colour
from pushluck.games.snake_oil.tiles import WHITES
from pushluck.games.snake_oil.view import View

_BIGGEST_WHITE = max(WHITES.values())
_LAST_BOLD_ROUND = 4
_LAST_INVESTING_ROUND = 6
_SHOPPING_LIST = tuple(
    f"buy:{tile}"
    for tile in ("blue-4", "red-4", "purple-1", "blue-2", "red-2", "blue-1", "orange-1")
)


class Steady:
    """Draws up to a fixed risk, and shops from a fixed list."""

    early_risk_percent: ClassVar[int] = 40
    late_risk_percent: ClassVar[int] = 25

    def choose(self, view: View, prompt: Prompt) -> str:
        """Follow the rule for this kind of prompt."""
        me, actions = view.seats[prompt.seat], prompt.actions
        match prompt.kind:
            case "brew":
                return self._brew(view, me, actions)
            case "shop":
                return self._shop(me, actions)
            case "peek":
                return _place_dearest(view)
            case "bust":
                return BUY if _investing(view) else SCORE
            case "rubies":
                return SPEND_DROPLET if _investing(view) and SPEND_DROPLET in actions else DECLINE
            case "do-over":
                return "restart" if me.bust else DECLINE
            case "step":
                return "step:droplet" if _investing(view) else "step:tube"
            case _:
                return max(actions, key=partial(_price_of_last_word, view))

    def _brew(self, view: View, me: Seat, actions: tuple[str, ...]) -> str:
        if DRAW not in actions:
            return STOP
        if me.white + _BIGGEST_WHITE <= me.limit:
            return DRAW
        early = view.round <= _LAST_BOLD_ROUND
        busting, tiles = bust_odds(me)
        if 100 * busting <= tiles * (self.early_risk_percent if early else self.late_risk_percent):
            return DRAW
        return FLASK if FLASK in actions else STOP

    def _shop(self, me: Seat, actions: tuple[str, ...]) -> str:
        if "buy:black-1" in actions and not ("black-1" in me.bag or count_colour(me.pot, "black")):
            return "buy:black-1"
        for action in _SHOPPING_LIST:
            if action in actions:
                return action
        return DECLINE


class Cautious(Steady):
    """`Steady`, but it never draws when it could bust."""

    early_risk_percent = 0
    late_risk_percent = 0


def _investing(view: View) -> bool:
    return view.round <= _LAST_INVESTING_ROUND


def _place_dearest(view: View) -> str:
    tiles = [(view.prices[tile], tile) for tile in view.peek if tile not in WHITES]
    return f"place:{max(tiles)[1]}" if tiles else DECLINE


def _price_of_last_word(view: View, action: str) -> int:
    """For the options' other offers: the dearest tile that one names, or else the first of them."""
    return view.prices[action.rpartition(":")[2]]
