"""Snake Oil's story, board and questions, put together."""

from collections.abc import Iterable
from typing import Any, Final

from pushluck.engine.events import Event
from pushluck.engine.prompts import Briefing
from pushluck.games.snake_oil.events import GameEnded, RoundEnded, RoundStarted
from pushluck.games.snake_oil.view import View
from pushluck.terminal.menu import menu_question, show_menu
from pushluck.terminal.presenter import Presenter
from pushluck.terminal.questions import Question
from pushluck.terminal.snake_oil import board
from pushluck.terminal.snake_oil.guide import guide, show_ingredients, show_rules
from pushluck.terminal.snake_oil.shop import show_shop
from pushluck.terminal.snake_oil.story import deed
from pushluck.terminal.snake_oil.tiles import chip, code, show_row

ROUND_PAUSE: Final = 1.0
_TITLES: Final = {"brew": "Brewing"}


class SnakeOilPresenter(Presenter):
    """Each question comes with the part of the table that it is about."""

    _pots_shown = 0

    def introduce(self, view: View) -> None:
        """Give the gist and the legend. The rest is behind `?`."""
        glossary = guide().glossary
        self.screen.paragraph("", f"{glossary['bust']} {glossary['points']}")
        if self.people:
            legend = "W2 is a white 2. Spaces pay coins (c), points (p) and rubies (◆)."
            self.screen.paragraph("", (f"{legend} Type ? at any question for the rules.", "dim"))

    def tell(self, events: Iterable[Event]) -> None:
        """A line for each deed, and the race after each round."""
        screen, last_round = self.screen, len(guide().rounds)
        for event in events:
            if isinstance(event, RoundStarted):
                screen.heading((f"Round {event.round} of {last_round}", "yellow"))
                for news in event.news:
                    screen.paragraph(("  ★ ", "yellow"), news)
            elif isinstance(event, RoundEnded) and event.round < last_round:
                scores = [report.score for report in event.reports]
                screen.heading(f"Scores after round {event.round}")
                self.show_race(scores, max(*scores, 50), {})
                screen.pause(ROUND_PAUSE)
            elif isinstance(event, GameEnded) and event.tie_break:
                screen.paragraph("  ", "Level on points, so the longer last brew decides.")
            elif told := deed(event):
                seat, words = told
                screen.paragraph("  ", self.names[seat], " ", *words)

    def follow(self, view: View) -> None:
        """Those with no questions to answer see the pots once a round, when all are brewed."""
        brewed = all(seat.stood or seat.bust for seat in view.seats)
        if brewed and not self.people and view.round != self._pots_shown:
            self._pots_shown = view.round
            board.show_seats(self.screen, view, self.names, None)

    def pose(self, view: View, briefing: Briefing[Any]) -> Question[str]:
        """A kind of prompt with no drawing of its own gets the board and a plain menu."""

        def explain() -> None:
            show_rules(self.screen)
            show_ingredients(self.screen, view)
            self.screen.say()
            self._show_choices(view, briefing)

        self._show_table(view, briefing)
        self._show_choices(view, briefing)
        name = self.names[briefing.seat].plain
        return menu_question(self.screen, briefing, name, explain, _nicknames)

    def _show_table(self, view: View, briefing: Briefing[Any]) -> None:
        screen, me, kind = self.screen, view.seats[briefing.seat], briefing.kind
        title = _TITLES.get(kind, kind.capitalize())
        screen.heading(self.names[briefing.seat], f" · round {view.round} · {title}")
        board.show_seats(screen, view, self.names, briefing.seat)
        screen.say()
        if kind == "shop":
            board.show_owned(screen, me)
        if kind in ("shop", "bust", "rubies"):
            return
        draw = briefing.details.get("draw")
        board.show_pot(screen, me)
        board.show_bag(screen, me)
        board.show_risk(screen, me, draw.odds if draw else None)
        if view.peek:
            show_row(screen, "Peek", map(chip, view.peek))
        screen.say()

    def _show_choices(self, view: View, briefing: Briefing[Any]) -> None:
        self.screen.paragraph(" ", (briefing.question, "bold"))
        if briefing.kind == "shop":
            show_shop(self.screen, view, briefing)
        else:
            show_menu(self.screen, briefing)


def _nicknames(action: str) -> tuple[str, ...]:
    verb, _, tile = action.partition(":")
    if tile.partition("-")[0] not in guide().ingredients:
        return ()
    return code(tile), f"{verb} {code(tile)}"


PRESENTER: Final = SnakeOilPresenter
