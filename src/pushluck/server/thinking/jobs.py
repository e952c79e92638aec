"""What workers are asked to do. Slow imports wait until then, so the server never pays for them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

import msgspec

from pushluck import protocol
from pushluck.bots import load_bot
from pushluck.engine import record
from pushluck.engine.fold import Decision, Position
from pushluck.engine.prompts import Prompt

KEPT_REPLAYS: Final = 4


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
    checked = record.encode(saved)
    # No moment is ever asked of a resaved copy, which may be padded to the size limit too.
    positions = _positions(checked) if checked == data else positions_of(saved)
    return positions[0].game.name, checked


def grade(data: bytes, progress: Callable[[float], None]) -> bytes:
    """A checked record's review, as JSON."""
    from pushluck.review.grading import review

    return msgspec.json.encode(review(record.from_bytes(data), progress))


def moment(data: bytes, number: int, seat: int | None) -> bytes | None:
    """What a seat saw before a checked record's decision, as JSON, if both of them exist."""
    positions = _positions(data)
    if number >= len(positions):
        return None
    if seat is None:
        seat = _decider(positions[number + 1]) if number + 1 < len(positions) else 0
    position = positions[number]
    if seat >= position.players:
        return None
    view = position.game.view(position.state, seat)
    return msgspec.json.encode({"view": view, "prompt": position.briefing(seat)})


@lru_cache(maxsize=KEPT_REPLAYS)
def _positions(data: bytes) -> list[Position]:
    """One replay serves a record's check, and then every step through its review."""
    from pushluck.review.grading import positions_of

    return positions_of(record.from_bytes(data))


def _decider(after: Position) -> int:
    decision = after.steps[0]
    assert isinstance(decision, Decision)
    return decision.seat
