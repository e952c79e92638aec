"""The latest reviews. They live in memory only, since any of them can be made again."""

import asyncio
import hashlib
import logging
from typing import Final

from msgspec import Struct

from pushluck.engine.errors import PushluckError
from pushluck.server.limits import TooMany
from pushluck.server.thinking import jobs
from pushluck.server.thinking.workers import JobFailed, Worker
from pushluck.tables.table import Refusal

MAX_REVIEWS: Final = 64
MAX_KEPT_BYTES: Final = 64 * 1024 * 1024

logger = logging.getLogger(__name__)


class Kept(Struct):
    """A record, and its review as far as it has come."""

    game: str
    record: bytes
    progress: float = 0.0
    review: bytes | None = None
    failure: str | None = None


def id_of(record: bytes) -> str:
    """The same game always has the same id, and nobody without the record can guess it."""
    return hashlib.sha256(record).hexdigest()[:32]


class Reviews:
    """Grades records one after another, and forgets those least recently asked for."""

    def __init__(self, grader: Worker) -> None:
        self._grader = grader
        self._kept: dict[str, Kept] = {}
        self._grading: dict[str, asyncio.Task[None]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._kept

    def has(self, record: bytes) -> bool:
        """Whether this record is graded, or about to be."""
        kept = self._kept.get(id_of(record))
        return kept is not None and kept.failure is None

    def begin(self, game: str, record: bytes) -> str:
        """Have a checked record graded, unless it already is, and give the review's id."""
        key = id_of(record)
        if not self.has(record):
            self._kept[key] = kept = Kept(game, record)
            if not self._make_room(sparing=key):
                del self._kept[key]
                raise TooMany("reviews under way", 10)
            self._grading[key] = asyncio.create_task(self._grade(key, kept))
        return key

    def find(self, key: str) -> Kept:
        """The review with this id."""
        if key not in self._kept:
            raise Refusal("not_found", "The server no longer has that review. Open the game again.")
        self._kept[key] = self._kept.pop(key)
        return self._kept[key]

    def abandon(self) -> None:
        """Drop the work that is under way."""
        for task in self._grading.values():
            task.cancel()

    async def _grade(self, key: str, kept: Kept) -> None:
        def note(share: float) -> None:
            kept.progress = share

        try:
            kept.review = await self._grader.run(jobs.grade, kept.record, progress=note)
            kept.progress = 1.0
        except PushluckError as error:
            kept.failure = str(error)
            if isinstance(error, JobFailed):
                logger.error("A review failed: %s", error.cause)
        finally:
            del self._grading[key]
        self._make_room(sparing=key)

    def _make_room(self, sparing: str) -> bool:
        spare = [key for key in self._kept if key != sparing and key not in self._grading]
        while len(self._kept) > MAX_REVIEWS or self._size() > MAX_KEPT_BYTES:
            if not spare:
                return False
            del self._kept[spare.pop(0)]
        return True

    def _size(self) -> int:
        return sum(len(kept.record) + len(kept.review or b"") for kept in self._kept.values())
