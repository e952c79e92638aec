"""Questions, and the many ways in which people type their answers."""

from collections.abc import Callable, Mapping
from typing import Final, Generic, TypeVar

from msgspec import Struct

from pushluck.engine.errors import SetupError
from pushluck.engine.options import whole_number
from pushluck.terminal.screen import Screen

AnswerT = TypeVar("AnswerT")

YES_OR_NO: Final = {"y": True, "yes": True, "n": False, "no": False}


class Question(Struct, Generic[AnswerT], frozen=True):
    """A prompt, and how to read a reply. Given no answer, `understand` helps and returns None."""

    prompt: str
    understand: Callable[[str], AnswerT | None]


def ask(screen: Screen, question: Question[AnswerT], hidden: bool = False) -> AnswerT:
    """Ask until there is an answer."""
    while (answer := question.understand(screen.read(question.prompt, hidden))) is None:
        pass
    return answer


def squashed(text: str) -> str:
    """`text` less its case, spacing and punctuation, so that `Blue 2` is `blue-2`."""
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def trimmed(line: str) -> str:
    """A line less its byte order mark, line ending and outer spaces."""
    return line.replace("\ufeff", "").strip()


def yes_or_no(screen: Screen, words: str) -> Question[bool]:
    """A question with no default, so that a stray Enter decides nothing."""
    return one_word(screen, f"{words} [y/n]", YES_OR_NO, "Please answer y or n.")


def one_word(
    screen: Screen, prompt: str, meanings: Mapping[str, AnswerT], hint: str
) -> Question[AnswerT]:
    """A question answered by one of a few words."""

    def understand(line: str) -> AnswerT | None:
        answer = meanings.get(trimmed(line).casefold())
        if answer is None:
            screen.hint(hint)
        return answer

    return Question(prompt, understand)


def player_count(screen: Screen, allowed: range) -> Question[int]:
    """How many people are at the keyboard."""
    lowest, highest = allowed[0], allowed[-1]

    def understand(line: str) -> int | None:
        try:
            return whole_number("Players", trimmed(line), lowest, highest)
        except SetupError:
            screen.hint(f"Type a whole number from {lowest} to {highest}, in digits.")
            return None

    return Question(f"How many players? [{lowest}-{highest}]", understand)
