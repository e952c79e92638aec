"""Any prompt as a numbered menu, built from its briefing alone."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rich.text import Text

from pushluck.engine.prompts import DECLINE, Briefing
from pushluck.terminal.drawing import column
from pushluck.terminal.questions import Question, squashed, trimmed
from pushluck.terminal.screen import Screen


def show_menu(screen: Screen, briefing: Briefing[Any], actions: Iterable[str] = ()) -> None:
    """List `actions`, or else all that are open, each with its number and note."""
    listed = tuple(actions) or briefing.actions
    labels = {action: Text(label_of(briefing, action), "bold") for action in listed}
    width = max(label.cell_len for label in labels.values()) + 2
    for action, label in labels.items():
        detail = briefing.details.get(action)
        lead = Text.assemble(" ", number(briefing, action), " ", column(label, width))
        screen.paragraph(lead, detail.note if detail else "")


def number(briefing: Briefing[Any], action: str) -> Text:
    """The number that picks an action."""
    return Text(f"{briefing.actions.index(action) + 1:>2})", "bold cyan")


def menu_question(
    screen: Screen,
    briefing: Briefing[Any],
    who: str,
    explain: Callable[[], None],
    nicknames: Callable[[str], Iterable[str]] = lambda _action: (),
) -> Question[str]:
    """Take a number, a name or the start of one. `nicknames` adds names for an action."""
    known = (*briefing.actions, *briefing.blocked)
    names = {action: _names(briefing, action, nicknames(action)) for action in known}
    numbers = {str(index): action for index, action in enumerate(briefing.actions, 1)}
    span = f"1-{len(numbers)}" if len(numbers) > 1 else "1"

    def understand(line: str) -> str | None:
        typed = trimmed(line).casefold()
        if typed in ("?", "help"):
            explain()
            return None
        found = [numbers[typed]] if typed in numbers else _matches(squashed(typed), names)
        legal = [action for action in found if action in briefing.actions]
        if len(legal) == 1:
            return legal[0]
        if legal:
            screen.hint(f"Which one: {', '.join(label_of(briefing, each) for each in legal)}?")
        elif found:
            screen.hint(briefing.blocked[found[0]])
        else:
            screen.hint(f"Type a number ({span}), a choice's name or first letter, or ? for help.")
        return None

    return Question(f"{who} [{span}, ?]:", understand)


def label_of(briefing: Briefing[Any], action: str) -> str:
    """What an action is called."""
    detail = briefing.details.get(action)
    return str(detail.label) if detail else action


def _names(briefing: Briefing[Any], action: str, nicknames: Iterable[str]) -> list[list[str]]:
    """An action's names, in ranks: what it is called, then the single words of its label."""
    label = label_of(briefing, action)
    called = [action, action.rpartition(":")[2], label, *nicknames]
    words = re.findall(r"[^\W\d]{3,}", label) + ["no", "none", "done"] * (action == DECLINE)
    return [[squashed(name) for name in rank] for rank in (called, words)]


def _matches(typed: str, names: dict[str, list[list[str]]]) -> list[str]:
    """Whole names win over beginnings, so that `b1` and `score` are never in doubt."""
    if not typed or typed.isdigit():
        return []
    for fits in (str.__eq__, str.startswith):
        for rank in (0, 1):
            found = [a for a, ranks in names.items() if any(fits(n, typed) for n in ranks[rank])]
            if found:
                return found
    return []
