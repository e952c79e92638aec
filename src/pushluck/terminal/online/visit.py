"""A visit to an online table: its lobby, its game, and on to the rematch."""

from collections.abc import Callable, Hashable
from typing import Any

from pushluck.engine.errors import PushluckError
from pushluck.engine.events import Event
from pushluck.games import find_game
from pushluck.protocol import Act, Error, Hello, Leave, Message, Rematch, Resume
from pushluck.terminal.online import tokens, wire
from pushluck.terminal.online.inbox import Heard, Inbox, Typed
from pushluck.terminal.online.invite import Invite
from pushluck.terminal.online.link import Link
from pushluck.terminal.online.lobby import lobby_question, show_lobby
from pushluck.terminal.online.seating import take_seat
from pushluck.terminal.online.wire import TableState
from pushluck.terminal.presenter import Presenter, presenter_for
from pushluck.terminal.questions import Question, yes_or_no
from pushluck.terminal.screen import Screen, farewell


def join_table(invite: Invite, name: str | None) -> None:
    """Sit down or watch, and stay through rematches until the person leaves."""
    screen, inbox = Screen(paced=False), Inbox()
    with farewell(screen), Link(invite.server) as link:
        invite, token = take_seat(screen, link, invite, name)
        while rematch := Visit(screen, link, inbox, invite, token).run():
            invite = Invite(invite.server, rematch)


class Visit:
    """One table, from hello to its end. The screen moves on only when the scene changes."""

    _state: TableState

    def __init__(
        self, screen: Screen, link: Link, inbox: Inbox, invite: Invite, token: str | None
    ) -> None:
        self._screen, self._link, self._inbox = screen, link, inbox
        self._invite, self._token = invite, token
        self._presenter: Presenter | None = None
        self._scene: Hashable = None
        self._open: tuple[Question[Any], Callable[[Any], None]] | None = None
        self._untold: list[Event] = []
        self._greeted = self._announced = self._wants_rematch = self._leaving = self._done = False

    def run(self) -> str | None:
        """Returns the code of the rematch to follow, or None once the person has left."""
        code = self._invite.code
        self._link.connect(f"{self._invite.api}/socket", lambda t: self._inbox.put(Heard(code, t)))
        self._link.send(Hello(self._token))
        while not self._done:
            item = self._inbox.get()
            if isinstance(item, Typed):
                self._on_line(item.line)
            elif item.code == code:
                self._on_message(item.text)
                if self._greeted and self._state.table.next:
                    return self._state.table.next
        return None

    def _on_line(self, line: str) -> None:
        if not line:
            raise EOFError
        if self._open:
            (question, then), self._open = self._open, None
            answer = question.understand(line)
            if answer is None:
                self._ask(question, then)
            else:
                then(answer)

    def _on_message(self, text: str | None) -> None:
        message = None if text is None else wire.decode(text)
        if self._leaving:
            self._done = True
        elif text is None:
            self._withdraw_question()
            raise PushluckError(
                f"The link to the table dropped. To return, run: pushluck join {self._invite.url}"
            )
        elif isinstance(message, Error):
            self._on_error(message)
        elif message:
            self._on_state(message)

    def _on_error(self, error: Error) -> None:
        self._withdraw_question()
        if error.code == "bad_token" and self._token:
            self._token = None
            self._link.send(Hello())
        elif error.code == "not_found" or not self._greeted:
            raise PushluckError(error.message)
        else:
            self._screen.hint(error.message)
            self._wants_rematch = False
            self._show()

    def _on_state(self, state: TableState) -> None:
        seated_before = not self._greeted or self._state.you is not None
        if state.you is None and seated_before:
            self._withdraw_question()
            self._screen.say("You have no seat at this table, so you are watching.")
        elif state.you is not None and self._token and not self._greeted:
            tokens.keep(self._invite, state.table.seats[state.you].name, self._token)
        self._state, self._greeted = state, True
        self._untold += state.events
        scene = _scene_of(state)
        if scene != self._scene:
            self._withdraw_question()
            self._scene = scene
            self._show()
        elif not self._open:
            # News waits while a question is open, or it would land in the middle of the typing.
            self._catch_up()

    def _show(self) -> None:
        self._catch_up()
        if self._state.table.status == "finished":
            self._show_end()
        elif self._presenter:
            self._show_play(self._presenter)
        else:
            self._show_lobby()

    def _catch_up(self) -> None:
        state = self._state
        if state.view is None:
            return
        if not self._presenter:
            names = [seat.name for seat in state.table.seats]
            people = () if state.you is None else (state.you,)
            self._presenter = presenter_for(state.table.game, self._screen, names, people)
            self._screen.heading(find_game(state.table.game).title)
            self._presenter.introduce(state.view)
        self._presenter.tell(self._untold)
        self._untold = []
        if state.table.status == "playing":
            self._presenter.follow(state.view)

    def _show_lobby(self) -> None:
        table, you = self._state.table, self._state.you
        show_lobby(self._screen, table, you, find_game(table.game).title, self._invite.url)
        # A guest's piped answers are meant for the game.
        if you is not None and (you == table.host or self._screen.interactive):
            offers = self._link.request(f"{self._invite.server}/api/games/{table.game}")["bots"]
            bots = [offer["name"] for offer in offers]
            self._ask(lobby_question(self._screen, bots, you == table.host), self._command)

    def _show_play(self, presenter: Presenter) -> None:
        state, prompt = self._state, self._state.prompt
        if _stood_in_for(state):
            question = Question("A bot is playing for you. Press Enter to return.", lambda _: True)
            self._ask(question, lambda _: self._link.send(Resume()))
        elif prompt:
            posed = presenter.pose(state.view, prompt)
            self._ask(posed, lambda action: self._link.send(Act(prompt.id, action)))
        elif awaited := _people_awaited(state):
            self._screen.paragraph("  ", (f"Waiting for {', '.join(awaited)}.", "dim"))

    def _show_end(self) -> None:
        table = self._state.table
        if not self._announced:
            self._announced = True
            if table.result and self._presenter:
                self._presenter.announce(table.result.scores, table.result.winners)
            else:
                self._screen.say("The game was ended early, with no result.")
        if table.next:
            self._screen.say("On to the rematch.")
        elif self._wants_rematch:
            self._decide_on_rematch(True)
        else:
            words = "Wait for a rematch?" if self._state.you is None else "Play again?"
            self._ask(yes_or_no(self._screen, words), self._decide_on_rematch)

    def _decide_on_rematch(self, wanted: bool) -> None:
        self._wants_rematch, self._done = wanted, not wanted
        if wanted and _is_host(self._state):
            self._link.send(Rematch())
        elif wanted:
            self._screen.say("Waiting for the host to call a rematch. Ctrl-C leaves.")

    def _command(self, message: Message) -> None:
        self._link.send(message)
        if isinstance(message, Leave) and self._token:
            self._leaving = True
            tokens.forget(self._invite, self._token)

    def _ask(self, question: Question[Any], then: Callable[[Any], None]) -> None:
        self._open = question, then
        self._screen.invite(question.prompt)
        self._inbox.want_line()

    def _withdraw_question(self) -> None:
        if self._open and self._screen.interactive:
            self._screen.say()
        self._open = None


def _scene_of(state: TableState) -> Hashable:
    """All that decides what the person is shown and asked, the story aside."""
    table = state.table
    if table.status == "finished":
        return table.status, table.next, _is_host(state)
    if table.status != "playing":
        seats = tuple((seat.name, seat.connected) for seat in table.seats)
        return table.game, table.host, state.you, seats
    if _stood_in_for(state):
        return "stand-in"
    return (state.prompt.id, state.prompt.actions) if state.prompt else _people_awaited(state)


def _people_awaited(state: TableState) -> tuple[str, ...]:
    return tuple(seat.name for seat in state.table.seats if seat.awaited and not seat.bot)


def _is_host(state: TableState) -> bool:
    return state.you is not None and state.you == state.table.host


def _stood_in_for(state: TableState) -> bool:
    return state.you is not None and state.table.seats[state.you].stand_in
