"""Advisors: a view and a prompt in, a value for each action out."""

from importlib import import_module

from pushluck.advisors.advisor import Advice, Advisor, advise, best_of

__all__ = ["Advice", "Advisor", "advise", "advisor_for", "best_of"]


def advisor_for(game: str) -> Advisor:
    """A game's advisor. It lives in the package of the game's name, as `ADVISOR`."""
    advisor: Advisor = import_module(f"{__name__}.{game.replace('-', '_')}").ADVISOR
    return advisor
