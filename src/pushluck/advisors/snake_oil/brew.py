"""Looking ahead in the brew: every tile of the real bag, placed by the rules themselves."""

from math import comb
from typing import Final

from pushluck.advisors.snake_oil.outlook import Outlook, reserved_moves
from pushluck.advisors.snake_oil.projection import project
from pushluck.advisors.snake_oil.stakes import Stakes
from pushluck.games.snake_oil.brewing import use_flask
from pushluck.games.snake_oil.peeking import Peek
from pushluck.games.snake_oil.placing import place
from pushluck.games.snake_oil.seat import Seat
from pushluck.games.snake_oil.state import State, update_agenda
from pushluck.games.snake_oil.tasks import Question
from pushluck.games.snake_oil.tiles import WHITES

# Past the horizon: the spaces that a peek at so many tiles adds, and a purple's or a black's pay.
_PEEK_SPACES: Final = {1: 0.7, 2: 1.5, 4: 2.2}
_ACTING_TILE_POINTS: Final = 0.7


class BrewSearch:
    """Expectimax over one seat's draws. All results are utilities."""

    def __init__(self, outlook: Outlook, stakes: Stakes) -> None:
        self._outlook, self._utility, self._me = outlook, stakes.utility, outlook.me
        self._had_flask = outlook.view.seats[outlook.me].flask

    def stop(self, state: State) -> float:
        """End the brew here."""
        seat = state.seats[self._me]
        pay = self._outlook.pot(seat.position + reserved_moves(seat), seat)
        return self._utility(self._apart_from_pay(state, seat) + pay)

    def draw(self, state: State, depth: int) -> float:
        """Draw, and then play on as well as possible for `depth` draws in all."""
        bag, after = state.seats[self._me].bag, self._after_each_tile(state, depth - 1)
        return sum([after[tile] * count for tile, count in bag.items()]) / sum(bag.values())

    def play_on(self, state: State, depth: int) -> float:
        """Settle whatever the last tile asks, and then draw, stop or use the flask."""
        me = self._me
        seat, tasks = state.seats[me], state.agendas[me].tasks
        peek = 0
        if tasks:
            task, state = tasks[0], update_agenda(state, me, tasks=tasks[1:])
            if isinstance(task, Question):
                answers = (task.answer(state, me, action) for action in task.actions(state, me))
                return max([self.play_on(answered, depth) for answered in answers])
            peek = task.size if isinstance(task, Peek) else 0
        if seat.bust:
            return self.stop(state)
        if depth and seat.can_draw:
            after, tiles = self._after_each_tile(state, depth - 1), sum(seat.bag.values())
            drawn = sum([after[tile] * count for tile, count in seat.bag.items()]) / tiles
            best = max(self.stop(state), drawn)
            if peek:
                return _best_of_peek(seat, after, min(peek, tiles), declined=best)
        else:
            best = self._guess(state, seat, _PEEK_SPACES.get(peek, 0.0))
        if seat.flask and seat.latest in WHITES:
            flasked = use_flask(state, me)
            best = max(best, self._guess(flasked, flasked.seats[me], 0.0))
        return best

    def _after_each_tile(self, state: State, depth: int) -> dict[str, float]:
        me = self._me
        return {tile: self.play_on(place(state, me, tile), depth) for tile in state.seats[me].bag}

    def _guess(self, state: State, seat: Seat, head_start: float) -> float:
        """Past the horizon: stop, or draw for as long as it is safe, with or without the flask."""
        outlook, position = self._outlook, seat.position + reserved_moves(seat)
        acting = (seat.bag.get("purple-1", 0) + seat.bag.get("black-1", 0)) * _ACTING_TILE_POINTS
        best = outlook.pot(position, seat)
        for with_flask in (False, True) if seat.flask else (False,):
            spaces, share = project(seat, with_flask=with_flask)
            if spaces + head_start:
                whole, part = divmod(spaces + head_start, 1)
                near, far = (outlook.pot(position + int(whole) + n, seat) for n in (0, 1))
                pay = near + part * (far - near) + share * acting
                best = max(best, pay - with_flask * outlook.flask)
        return self._utility(self._apart_from_pay(state, seat) + best)

    def _apart_from_pay(self, state: State, seat: Seat) -> float:
        outlook = self._outlook
        spent = outlook.flask if self._had_flask and not seat.flask else 0.0
        return outlook.gained_since(state, self._me) + outlook.tile_actions(state, self._me) - spent


def _best_of_peek(seat: Seat, after: dict[str, float], size: int, declined: float) -> float:
    """The average, over every handful of `size` tiles, of its best tile or of declining."""
    left = sum(seat.bag.values())
    handfuls, none_yet, total = comb(left, size), 1.0, 0.0
    for tile in sorted(after, key=after.__getitem__, reverse=True):
        if after[tile] <= declined:
            break
        left -= seat.bag[tile]
        none_still = comb(left, size) / handfuls
        total, none_yet = total + (none_yet - none_still) * after[tile], none_still
    return total + none_yet * declined
