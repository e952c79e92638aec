"""The general flow: count the players, play, announce the winner, and offer another game."""

from collections.abc import Callable

from pushluck.names import printable
from pushluck.terminal.questions import ask, player_count, yes_or_no
from pushluck.terminal.screen import Screen, farewell
from pushluck.terminal.setup import Setup
from pushluck.terminal.table import Table


def play_games(setup: Setup, play: Callable[[Table], None]) -> None:
    """Run games until the players have had enough. `play` takes one from start to finish."""
    screen = Screen()
    with farewell(screen):
        screen.heading(setup.game.title)
        screen.paragraph("", str(setup.game.describe()["pitch"]))
        while True:
            _play_game(screen, setup, play)
            if not ask(screen, yes_or_no(screen, "Play again?")):
                return
            setup = setup.again()


def _play_game(screen: Screen, setup: Setup, play: Callable[[Table], None]) -> None:
    people = setup.people
    if people is None:
        screen.say(("To play against the computer, start with --bot. See --help.", "dim"))
        people = ask(screen, player_count(screen, setup.game.players))
    match, bots = setup.deal(people)

    def save() -> None:
        if setup.record:
            match.save(setup.record)

    # Saving before each wait keeps the game even if the window is closed.
    table = Table(match, screen, bots, before_asking=save)
    try:
        table.presenter.introduce(match.view(None))
        table.presenter.tell(match.events(None))
        play(table)
        table.presenter.announce(match.scores, match.winners)
    finally:
        save()
        if setup.record:
            screen.say((f"\nSaved to {printable(str(setup.record))}", "dim"))
