"""`Match`: one game in play, for programs and for the terminal."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self

import msgspec

from pushluck.engine import fold
from pushluck.engine import record as records
from pushluck.engine.chance import Chance, Source, scripted, seeded
from pushluck.engine.errors import SetupError, quoted
from pushluck.engine.events import Event, seen_by
from pushluck.engine.prompts import Briefing, Prompt
from pushluck.engine.replay import replay
from pushluck.games import find_game, game_of


class Match:
    """A game in play, and the record of it so far.

    `players` counts all seats. Chance comes from `seed`, or from `chance`, which is given each
    random step and returns its outcome, or else from fresh entropy.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        chance: Callable[[Chance], str] | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        rules = find_game(game)
        parsed = rules.parse_options({} if options is None else options)
        self._source = _source(seed, chance)
        self._position = fold.start(rules, players, parsed, self._source)
        self._steps = list(self._position.steps)
        seats = self._position.players
        if names is None:
            names = [f"Player {seat + 1}" for seat in range(seats)]
        listed = not isinstance(names, str) and all(isinstance(name, str) for name in names)
        if not listed or len(names) != seats:
            raise SetupError(f"Give one name for each of the {seats} seats, not {quoted(names)}.")
        self._header = records.Header(
            records.FORMAT, rules.name, rules.revision, msgspec.to_builtins(parsed), tuple(names)
        )
        self._secret: str | None = None

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        seed: int | None = None,
        chance: Callable[[Chance], str] | None = None,
    ) -> Self:
        """Read a saved game, finished or not. `seed` or `chance` decides the steps to come."""
        record = records.read(path)
        rules = game_of(record)
        match = cls.__new__(cls)
        for position in replay(rules, record):
            match._position = position
        match._source = _source(seed, chance)
        match._steps = list(record.steps)
        match._header = record.header
        match._secret = record.end.secret
        return match

    @property
    def game(self) -> str:
        """`pig` or `snake-oil`."""
        return self._header.game

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._header.names

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return bool(self._position.game.winners(self._position.state))

    @property
    def scores(self) -> list[int]:
        """Points by seat, as they stand."""
        return list(self._position.game.scores(self._position.state))

    @property
    def winners(self) -> list[int]:
        """The winning seats. Empty until the game is over."""
        return list(self._position.game.winners(self._position.state))

    def prompts(self) -> list[Prompt]:
        """One prompt for each seat that has a decision open, in seat order."""
        return self._position.prompts()

    def turns(self) -> Iterator[Prompt]:
        """Prompts to answer one by one until the game is over, in a fair rotation.

        Seats that are asked at once get one action each, in the round's seat order.
        """
        game = self._position.game
        while seats := game.awaited(self._position.state):
            for seat in seats:
                if prompt := game.prompt(self._position.state, seat):
                    yield prompt

    def briefing(self, seat: int) -> Briefing[Any] | None:
        """The seat's open prompt with a question, labels and amounts to show to a person."""
        self._check_seat(seat)
        return self._position.briefing(seat)

    def view(self, seat: int | None) -> Any:
        """What `seat` may know of the game. A spectator is `None`."""
        self._check_seat(seat)
        return self._position.game.view(self._position.state, seat)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What the latest action (or the set-up) brought about, as `seat` may know it."""
        self._check_seat(seat)
        return seen_by(self._position.events, seat)

    def act(self, seat: int, action: str) -> None:
        """Answer the seat's prompt. If this raises, as with `IllegalAction`, nothing changed."""
        self._position = fold.advance(self._position, seat, action, self._source)
        self._steps += self._position.steps
        if self._header.commitment is not None:
            # A loaded online game goes on with other chance, for which its secret cannot vouch.
            self._header = msgspec.structs.replace(self._header, commitment=None)
            self._secret = None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game so far as a record."""
        end = records.End(tuple(self.scores), tuple(self.winners), self._secret)
        records.write(records.Record(self._header, tuple(self._steps), end), path)

    def _check_seat(self, seat: int | None) -> None:
        seats = len(self._header.names)
        if seat is not None and not (type(seat) is int and 0 <= seat < seats):
            raise SetupError(f"There is no seat {quoted(seat)}. Seats run from 0 to {seats - 1}.")


def _source(seed: int | None, chance: Callable[[Chance], str] | None) -> Source:
    return seeded(seed) if chance is None else scripted(chance)
