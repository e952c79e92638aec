"""What a reader should know about a game's rules before reading its grades."""

from pushluck.games.pig.options import WIPEOUT, Options


def note_on(options: object) -> str:
    """Why these rules leave little to grade, and which do better. Empty for most."""
    if isinstance(options, Options) and options.rules == WIPEOUT:
        return (
            "Wipeout is a game of luck: a 1 takes banked points too, so holding never helps "
            "and there is little to grade. For real choices, play the classic rules."
        )
    return ""
