"""The one question that is open while the table moves on."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pushluck.terminal.online.inbox import Inbox
from pushluck.terminal.questions import AnswerT, Question
from pushluck.terminal.screen import Screen

Asked: TypeAlias = tuple[Question[Any], Callable[[Any], None]]


class Dialogue:
    """Asks without waiting. `open` is the question, with what is to be done with its answer."""

    def __init__(self, screen: Screen, inbox: Inbox) -> None:
        self._screen, self._inbox = screen, inbox
        self.open: Asked | None = None

    def ask(self, question: Question[AnswerT], then: Callable[[AnswerT], None]) -> None:
        """Show a question in place of any other."""
        self.open = question, then
        self._screen.invite(question.prompt)
        self._inbox.want_line()

    def hear(self, line: str) -> None:
        """Act on an answer, or ask again. With no question open, the line is dropped."""
        if asked := self.take():
            question, then = asked
            if (answer := question.understand(line)) is None:
                self.ask(question, then)
            else:
                then(answer)

    def take(self) -> Asked | None:
        """Close the question, now that Enter has ended its line."""
        asked, self.open = self.open, None
        return asked

    def withdraw(self) -> Asked | None:
        """Close the question unanswered, so that something else can be said."""
        if self.open and self._screen.interactive:
            self._screen.say()
        return self.take()
