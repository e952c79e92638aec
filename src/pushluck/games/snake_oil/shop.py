"""Buy: turning the round's coins into tiles (§7)."""

from functools import lru_cache
from itertools import compress
from typing import Final

from msgspec.structs import replace

from pushluck.engine.prompts import DECLINE
from pushluck.games.snake_oil.evaluation import SCORE
from pushluck.games.snake_oil.events import Bought
from pushluck.games.snake_oil.moments import Rulebook
from pushluck.games.snake_oil.rewards import amount
from pushluck.games.snake_oil.seat import SeatState
from pushluck.games.snake_oil.state import State, assign, reseat
from pushluck.games.snake_oil.supply import restock, unlocked
from pushluck.games.snake_oil.tasks import OilDetail, Question, argument
from pushluck.games.snake_oil.tiles import COLOUR, UNLOCK_ROUND, label

MAX_BUYS: Final = 2


class BuyDecision(Question, frozen=True):
    """Buy one tile, or decline."""

    kind = "shop"
    seat_state = SeatState.BUY_DECISION

    def actions(self, state: State, me: int) -> tuple[str, ...]:
        """Even a player who can afford nothing has to decline (§7.2)."""
        seat = state.seats[me]
        return (*_purchases(state, seat.coins, seat.bought), DECLINE)

    def answer(self, state: State, me: int, action: str) -> State:
        """The tile is gained at once, so the last one goes to whoever asks first (§7.4)."""
        if action == DECLINE:
            return state
        seat, tile = state.seats[me], argument(action)
        price = state.rules.prices[tile]
        bag, bought = seat.bag.plus(tile), (*seat.bought, tile)
        seat = replace(seat, bag=bag, coins=seat.coins - price, bought=bought)
        return if_buy(reseat(restock(state, tile, -1), me, seat, (Bought(me, tile, price),)), me)

    def ask(self, state: State, me: int) -> str:
        """Say how many coins and purchases are left."""
        seat = state.seats[me]
        if seat.bought:
            return f"{amount(seat.coins, 'coin')} left. Buy one more, of another colour?"
        return f"{amount(seat.coins, 'coin')} to spend. Buy up to two tiles of different colours."

    def detail(self, state: State, me: int, action: str) -> OilDetail:
        """Each tile comes with its price, and with what could be bought along with it."""
        seat = state.seats[me]
        if action == DECLINE:
            note = f"Coins do not keep: you lose {seat.coins}." if seat.coins else ""
            return OilDetail("Done" if seat.bought else "Buy nothing", note)
        tile = argument(action)
        price, basket = state.rules.prices[tile], (*seat.bought, tile)
        then = _purchases(state, seat.coins - price, basket) if len(basket) < MAX_BUYS else ()
        note = amount(price, "coin")
        return OilDetail(f"Buy {label(tile)}", note, tile=tile, coins=price, then=then)

    def blocked(self, state: State, me: int) -> dict[str, str]:
        """Every tile on the shelves that cannot be bought says why."""
        seat, reasons = state.seats[me], {}
        for tile, price in state.rules.prices.items():
            colour = COLOUR[tile]
            if not unlocked(state.round, tile):
                reason = f"On sale from round {UNLOCK_ROUND[colour]}."
            elif any(COLOUR[bought] == colour for bought in seat.bought):
                reason = f"You already bought {colour}."
            elif price > seat.coins:
                reason = f"It costs {price} and you have {seat.coins}."
            elif not state.supply[tile]:  # Last, so that only a change of actions can bring it.
                reason = "Sold out."
            else:
                continue
            reasons[f"buy:{tile}"] = reason
        return reasons


def if_busted_buy(state: State, me: int) -> State:
    """Everyone shops, except those who busted and decided to score (§7.1)."""
    seat = state.seats[me]
    if seat.choice == SCORE:
        return state
    return assign(reseat(state, me, replace(seat, coins=seat.payout.coins)), me, BuyDecision())


def if_buy(state: State, me: int) -> State:
    """The second purchase ends a player's shopping."""
    return assign(state, me, BuyDecision()) if len(state.seats[me].bought) < MAX_BUYS else state


def expire_coins(state: State, me: int) -> State:
    """Unspent coins vanish."""
    seat = state.seats[me]
    return reseat(state, me, replace(seat, coins=0)) if seat.coins else state


def _purchases(state: State, coins: int, basket: tuple[str, ...]) -> tuple[str, ...]:
    tiles, actions = _affordable(state.rules, state.round, coins, basket)
    return tuple(compress(actions, map(state.supply.get, tiles)))


@lru_cache(maxsize=4096)
def _affordable(
    rules: Rulebook, round_number: int, coins: int, basket: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The tiles that could be bought if nothing were sold out, and the actions that buy them."""
    colours = [COLOUR[tile] for tile in basket]
    tiles = tuple(
        tile
        for tile, price in rules.prices.items()
        if price <= coins and COLOUR[tile] not in colours and unlocked(round_number, tile)
    )
    return tiles, tuple(f"buy:{tile}" for tile in tiles)
