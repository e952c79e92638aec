"""What workers are asked to do. Slow imports wait until then, so the server never pays for them."""

from collections.abc import Callable
from itertools import islice

import msgspec

from pushluck import protocol
from pushluck.bots import load_bot
from pushluck.engine import record
from pushluck.engine.fold import Decision
from pushluck.engine.prompts import Prompt
from pushluck.engine.replay import replay
from pushluck.games import game_of


def choose(game: str, bot: str, view: object, prompt: Prompt) -> str:
    """A built-in bot's answer."""
    return load_bot(game, bot).choose(view, prompt)


def coach(game: str, view: object, prompt: Prompt) -> protocol.Advice:
    """The coach's answer."""
    from pushluck.advisors import advise, advisor_for

    advice = advise(advisor_for(game), view, prompt)
    return protocol.Advice(prompt.id, **msgspec.structs.asdict(advice))


def check(data: bytes) -> tuple[str, bytes]:
    """A record's game, and the record as pushluck would save it. Raises if it does not replay."""
    from pushluck.review.grading import positions_of

    saved = record.from_bytes(data)
    return positions_of(saved)[0].game.name, record.encode(saved)


def grade(data: bytes, progress: Callable[[float], None]) -> bytes:
    """A checked record's review, as JSON."""
    from pushluck.review.grading import review

    return msgspec.json.encode(review(record.from_bytes(data), progress))


def moment(data: bytes, number: int, seat: int | None) -> bytes | None:
    """What a seat saw before a checked record's decision, as JSON, if both of them exist."""
    saved = record.from_bytes(data)
    game, decisions = game_of(saved), _decisions(saved)
    if seat is None:
        seat = decisions[number].seat if number < len(decisions) else 0
    if number > len(decisions) or seat >= len(saved.header.names):
        return None
    position = next(islice(replay(game, saved), number, None))
    view = game.view(position.state, seat)
    return msgspec.json.encode({"view": view, "prompt": position.briefing(seat)})


def _decisions(saved: record.Record) -> list[Decision]:
    return [step for step in saved.steps if isinstance(step, Decision)]
