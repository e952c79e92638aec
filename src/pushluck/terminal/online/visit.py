"""A visit to an online table: its lobby, its game, and on to the rematch."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Final

import msgspec

from pushluck import advisors
from pushluck.engine.errors import PushluckError, SetupError
from pushluck.engine.events import Event
from pushluck.games import find_game
from pushluck.protocol import (
    Act,
    Advice,
    Advise,
    Claim,
    End,
    Error,
    Leave,
    Message,
    Rematch,
    Resume,
    State,
)
from pushluck.terminal.coach import CONSULT, announce_coach, coached, show_advice
from pushluck.terminal.online import scenes, tokens
from pushluck.terminal.online.commands import IN_PLAY, host_command
from pushluck.terminal.online.connection import Connection, Outage
from pushluck.terminal.online.inbox import Inbox, Typed
from pushluck.terminal.online.invite import Invite
from pushluck.terminal.online.link import Link
from pushluck.terminal.online.lobby import lobby_question, show_lobby
from pushluck.terminal.online.seating import take_seat
from pushluck.terminal.online.wire import TableState
from pushluck.terminal.presenter import Presenter, presenter_for
from pushluck.terminal.questions import Question, trimmed, yes_or_no
from pushluck.terminal.screen import Screen, farewell

REPLY_SECONDS: Final = 2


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
        self._invite = invite
        self._connection = Connection(link, inbox, invite, token)
        self._presenter: Presenter | None = None
        self._scene: Hashable = None
        self._open: tuple[Question[Any], Callable[[Any], None]] | None = None
        self._posed: Question[str] | None = None
        self._untold: list[Event] = []
        self._news: list[str] = []
        self._bots: dict[str, list[str]] = {}
        self._answer: Act | None = None
        self._reply_due: float | None = None
        self._greeted = self._announced = self._wants_rematch = self._leaving = self._done = False
        self._interrupted = False

    def run(self) -> str | None:
        """Returns the code of the rematch to follow, or None once the person has left."""
        while not self._done:
            if self._screen.interactive and self._greeted:
                # Keys pressed while nothing is asked must not answer the next question.
                self._inbox.want_line()
            match item := self._connection.poll():
                case Typed():
                    self._on_line(item.line)
                case Outage():
                    self._on_outage(item.reason)
                case Error():
                    self._on_error(item)
                case Claim():
                    self._on_claim(item)
                case Advice():
                    self._on_advice(item)
                case State():
                    self._on_state(item)
                    if item.table.next:
                        return item.table.next
                case None if self._reply_due and time.monotonic() > self._reply_due:
                    # A command that changes nothing gets no reply.
                    self._show()
        return None

    def _on_line(self, line: str) -> None:
        if not line:
            raise EOFError
        asked, self._open = self._open, None
        if self._state.table.status == "playing" and trimmed(line).startswith("/"):
            if not self._obey(line) and asked:
                self._ask(*asked)
        elif asked:
            question, then = asked
            if (answer := question.understand(line)) is None:
                self._ask(question, then)
            else:
                then(answer)

    def _obey(self, line: str) -> bool:
        """Carry out a host's command in play, or else say why not and return False."""
        try:
            if not scenes.is_host(self._state):
                raise SetupError("Only the host has commands.")
            if not (command := host_command(line, self._state.table)):
                raise SetupError(IN_PLAY)
        except SetupError as error:
            self._screen.hint(str(error))
            return False
        if isinstance(command, End):
            sure = yes_or_no(self._screen, "End this game now, with no result?")
            self._ask(sure, lambda yes: self._command(End()) if yes else self._show())
        else:
            self._command(command)
        return True

    def _on_outage(self, reason: str) -> None:
        asked = self._open
        self._withdraw_question()
        self._screen.hint(reason)
        self._interrupted, self._reply_due = self._greeted, None
        if asked:
            self._ask(*asked)

    def _on_error(self, error: Error) -> None:
        if self._leaving and error.code == "not_found":
            self._depart()
        elif error.code == "stale_prompt" and not self._answer:
            # The table has moved on, and the screen with it.
            return
        elif error.code == "not_found" or not self._connection.online:
            self._withdraw_question()
            raise PushluckError(error.message)
        else:
            self._withdraw_question()
            self._screen.hint(error.message)
            self._answer, self._wants_rematch, self._leaving = None, False, False
            self._show()

    def _on_claim(self, claim: Claim) -> None:
        self._withdraw_question()
        self._screen.say("This link moves the seat. It works once, and signs the old device out:")
        for link in claim.links:
            self._screen.say("  ", (link.url, "underline"))
        self._show()

    def _on_advice(self, heard: Advice) -> None:
        prompt = self._state.prompt
        if prompt and prompt.id == heard.prompt and not self._answer:
            self._withdraw_question()
            advice = msgspec.convert(heard, advisors.Advice, from_attributes=True)
            show_advice(self._screen, prompt, advice)
            self._ask_prompt(prompt.id)

    def _on_state(self, state: TableState) -> None:
        if self._leaving and (state.you is None or scenes.stood_in_for(state)):
            self._depart()
            return
        if self._greeted:
            self._news += scenes.news(self._state, state)
        elif state.you is None:
            self._screen.say("You have no seat at this table, so you are watching.")
        elif token := self._connection.token:
            tokens.keep(self._invite, state.table.seats[state.you].name, token)
        self._state, self._greeted = state, True
        self._untold += state.events
        if self._answer and not (state.prompt and state.prompt.id == self._answer.prompt):
            self._answer = None
        if self._interrupted:
            self._resume()
        if self._answer or self._leaving:
            self._catch_up()
        elif (scene := scenes.scene_of(state)) != self._scene or self._reply_due:
            self._withdraw_question()
            self._scene = scene
            self._show()
        elif not self._open:
            # News waits while a question is open, or it would land in the middle of the typing.
            self._catch_up()

    def _resume(self) -> None:
        self._withdraw_question()
        self._screen.hint("Connected again.")
        self._interrupted, self._scene = False, None
        # Both are safe to repeat: a prompt's id takes one answer, and a seat is left once.
        if unheard := Leave() if self._leaving else self._answer:
            self._connection.send(unheard)

    def _show(self) -> None:
        self._reply_due = None
        self._catch_up()
        if self._state.table.status == "finished":
            self._show_end()
        elif self._presenter:
            self._show_play(self._presenter)
        else:
            self._show_lobby()

    def _catch_up(self) -> None:
        state = self._state
        while self._news:
            self._screen.hint(self._news.pop(0))
        if state.view is None:
            return
        if not self._presenter:
            names = [seat.name for seat in state.table.seats]
            people = () if state.you is None else (state.you,)
            self._presenter = presenter_for(state.table.game, self._screen, names, people)
            self._screen.heading(find_game(state.table.game).title)
            self._presenter.introduce(state.view)
            if state.table.coach:
                announce_coach(self._screen)
            if scenes.is_host(state) and state.table.status == "playing":
                self._screen.paragraph(" ", ("You are the host. Type /help for more.", "dim"))
        self._presenter.tell(self._untold)
        self._untold = []
        if state.table.status == "playing":
            self._presenter.follow(state.view)

    def _show_lobby(self) -> None:
        table, you = self._state.table, self._state.you
        show_lobby(self._screen, table, you, self._invite.url)
        # A guest's piped answers are meant for the game.
        if you is not None and (you == table.host or self._screen.interactive):
            question = lobby_question(self._screen, table, self._bots_on_offer(), you == table.host)
            self._ask(question, self._command)

    def _bots_on_offer(self) -> list[str]:
        game = self._state.table.game
        if game not in self._bots:
            # An outage is the connection's to report, and the lobby is shown again after it.
            with suppress(PushluckError):
                offers = self._link.request(f"{self._invite.server}/api/games/{game}")["bots"]
                self._bots[game] = [offer["name"] for offer in offers]
        return self._bots.get(game, [])

    def _show_play(self, presenter: Presenter) -> None:
        state, prompt = self._state, self._state.prompt
        if scenes.stood_in_for(state):
            question = Question("A bot is playing for you. Press Enter to return.", lambda _: True)
            self._ask(question, lambda _: self._command(Resume()))
        elif prompt:
            posed = presenter.pose(state.view, prompt)
            self._posed = coached(posed) if state.table.coach else posed
            if left := scenes.time_left(state, state.table.seats[prompt.seat].deadline):
                self._screen.hint(f"Timer: {left}.")
            self._ask_prompt(prompt.id)
        elif waiting := scenes.waiting_for(state):
            self._screen.paragraph("  ", (waiting, "dim"))
            missed = any(s.awaited and not (s.bot or s.connected) for s in state.table.seats)
            if missed and scenes.is_host(state) and self._screen.interactive:
                self._screen.paragraph("  ", (IN_PLAY, "dim"))

    def _show_end(self) -> None:
        table = self._state.table
        if not self._announced:
            self._announced = True
            if table.result and self._presenter:
                self._presenter.announce(table.result.scores, table.result.winners)
                self._screen.say("Review it at ", (f"{self._invite.url}#review", "underline"))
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
        if wanted and scenes.is_host(self._state):
            self._connection.send(Rematch())
        elif wanted:
            self._screen.say("Waiting for the host to call a rematch. Ctrl-C leaves.")

    def _ask_prompt(self, prompt_id: str) -> None:
        def answer(action: str) -> None:
            if action != CONSULT:
                self._act(Act(prompt_id, action))
            elif self._connection.online:
                # The question waits for the advice, or a piped answer would overtake it.
                self._connection.send(Advise(prompt_id))
            else:
                self._screen.hint("The coach cannot be reached until the link is back.")
                self._ask_prompt(prompt_id)

        assert self._posed is not None
        self._ask(self._posed, answer)

    def _act(self, answer: Act) -> None:
        """The answer is kept until its question closes, to be sent again after an outage."""
        self._answer = answer
        self._connection.send(answer)
        if not self._connection.online:
            self._screen.hint("Your answer will be sent if its question is still open.")

    def _command(self, message: Message) -> None:
        self._connection.send(message)
        if isinstance(message, Leave):
            self._leaving = True
        elif self._connection.online:
            self._reply_due = time.monotonic() + REPLY_SECONDS
        else:
            self._screen.hint("That was not sent. Try again when the link is back.")

    def _depart(self) -> None:
        self._done = True
        if token := self._connection.token:
            tokens.forget(self._invite, token)

    def _ask(self, question: Question[Any], then: Callable[[Any], None]) -> None:
        self._open = question, then
        self._screen.invite(question.prompt)
        self._inbox.want_line()

    def _withdraw_question(self) -> None:
        if self._open and self._screen.interactive:
            self._screen.say()
        self._open = None
