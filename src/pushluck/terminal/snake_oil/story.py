"""A sentence for each thing that a player does or gets."""

from typing import Final

from pushluck.engine.events import Event
from pushluck.games.snake_oil import events
from pushluck.games.snake_oil.rewards import Reward, amount
from pushluck.terminal.screen import Part
from pushluck.terminal.snake_oil.guide import guide
from pushluck.terminal.snake_oil.tiles import spelled

_CHOICES: Final = {"score": "the points", "buy": "the coins"}


def deed(event: Event) -> tuple[int, list[Part]] | None:
    """The seat that an event is about, and the words that follow its name."""
    match event:
        case events.TailsCounted(seat, tails):
            return seat, [f"gets a head start of {amount(tails, 'space')} from rat tails."]
        case events.Placed(seat, tile, space, bonus):
            extra = f", {bonus} further than usual" if bonus else ""
            return seat, ["places ", spelled(tile), f" on space {space}{extra}."]
        case events.Returned(seat, tile, source):
            return seat, ["puts ", spelled(tile), " back in the bag", _because(source), "."]
        case events.Busted(seat, white, limit):
            return seat, [(f"BUSTS! The whites add up to {white}, over {limit}.", "bold red")]
        case events.Stood(seat, space):
            return seat, [(f"stops, and scores space {space}.", "green")]
        case events.Peeking(seat, count):
            return seat, [f"peeks at {amount(count, 'tile')}."]
        case events.PeekDeclined(seat):
            return seat, ["places nothing from the peek."]
        case events.Sealed(seat):
            return seat, ["has locked in a choice."]
        case events.Revealed(seat, choice):
            return seat, ["chose ", (_CHOICES.get(choice, f"to {choice}"), "bold"), "."]
        case events.DieRolled(seat, face):
            shown = guide().die[face].text if face in guide().die else face
            return seat, ["rolls the bonus die: ", (shown, "bold"), "."]
        case events.Bought(seat, tile, price):
            return seat, ["buys ", spelled(tile), f" for {amount(price, 'coin')}."]
        case events.Gained(seat, source, points, rubies, droplet, flask, tiles):
            if source == "bonus-die":
                return None  # The roll has said it already.
            reward = (str(Reward(points, rubies, droplet, flask, tiles)), "bold")
            if rubies < 0:
                return seat, [f"trades {amount(-rubies, 'ruby')} for ", reward, "."]
            return seat, ["gains ", reward, _because(source), "."]
    return None


def _because(source: str) -> Part:
    return f" ({guide().sources.get(source, source).lower()})", "dim"
