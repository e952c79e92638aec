"""The general flow: count the players, play, announce the winner, and offer another game."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from pushluck.engine import record as records
from pushluck.engine.errors import RecordError
from pushluck.terminal.coach import announce_coach
from pushluck.terminal.questions import YES_OR_NO, ask, one_word, player_count, yes_or_no
from pushluck.terminal.recording import Recorder
from pushluck.terminal.screen import Screen, farewell
from pushluck.terminal.setup import Setup
from pushluck.terminal.table import Table

_REVIEW: Final = "review"


def play_games(setup: Setup, play: Callable[[Table], None]) -> None:
    """Run games until the players have had enough. `play` takes one from start to finish."""
    screen = Screen()
    with farewell(screen):
        screen.heading(setup.game.title)
        screen.paragraph("", str(setup.game.describe()["pitch"]))
        while _wants_another(screen, saved=_play_game(screen, setup, play)):
            setup = setup.again()


def _play_game(screen: Screen, setup: Setup, play: Callable[[Table], None]) -> Path | None:
    """Returns where the game is saved, if it is."""
    people = setup.people
    if people is None:
        screen.say(("To play against the computer, start with --bot. See --help.", "dim"))
        people = ask(screen, player_count(screen, setup.game.players))
    match, bots = setup.deal(people)
    recorder = Recorder(match, screen, setup.record)

    def save() -> None:
        if table.begun or setup.record:
            recorder.save()

    # Saving before each wait keeps the game even if the window is closed.
    table: Table = Table(match, screen, bots, before_asking=save, coach=setup.coach)
    try:
        table.presenter.introduce(match.view(None))
        if setup.coach:
            announce_coach(screen)
        table.presenter.tell(match.events(None))
        play(table)
        table.presenter.announce(match.scores, match.winners)
    finally:
        save()
        recorder.say_where()
    return recorder.path


def _wants_another(screen: Screen, saved: Path | None) -> bool:
    question = yes_or_no(screen, "Play again?")
    if not (saved and screen.interactive):
        return ask(screen, question)
    screen.say("Was it luck or skill? Type ", ("r", "bold cyan"), " for the review.")
    meanings: dict[str, bool | str] = {**YES_OR_NO, "r": _REVIEW, _REVIEW: _REVIEW}
    offer = one_word(screen, question.prompt, meanings, "Please answer y or n, or r to review.")
    while (answer := ask(screen, offer)) == _REVIEW:
        from pushluck.terminal.review.flow import show_review

        try:
            show_review(screen, records.read(saved))
        except RecordError as error:
            screen.hint(str(error))
    return bool(answer)
