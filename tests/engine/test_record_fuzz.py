"""Records as people keep them, and seeded damage to them."""

import gzip
import json
import random
import re
import tracemalloc

import pytest

from pushluck import Match, RecordError
from pushluck.engine.record import MAX_BYTES

JUNK = [None, True, -1, 99, 10**30, 0.5, "", "\ud800", "\0\x1b[2J", "x" * 5000, [], [[0]], {"a": 1}]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture(params=["pig", "snake-oil"])
def saved(request, path):
    match, chance = Match(request.param, seed=1, names=["Zoë", "李"]), random.Random(1)
    for _ in range(20):
        for prompt in match.prompts()[:1]:
            match.act(prompt.seat, chance.choice(prompt.actions))
    match.save(path)
    return path.read_bytes()


def refusal(path, data):
    """Why the file is refused, or None if it loads. A refusal is one clean line."""
    path.write_bytes(data)
    try:
        Match.load(path)
    except RecordError as error:
        message = str(error)
    else:
        return None
    assert re.match(r"Line \d+\b.{20}|The file is empty", message), message
    assert message.isprintable(), message
    assert len(message) < 400, message
    assert path.read_bytes() == data
    return message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_every_encoding_and_line_ending_loads_the_same(path, saved, encoding):
    for mark in ("", "\ufeff"):
        for ending in ("\n", "\r\n", "\r", " \t\n\n"):
            text = mark + ending + saved.decode().strip().replace("\n", ending)
            path.write_bytes(text.encode(encoding))
            Match.load(path).save(path)
            assert path.read_bytes() == saved


def test_junk_in_any_field_is_refused_with_a_line_or_is_harmless(path, saved):
    lines, scores = saved.splitlines(), Match.load(path).scores
    for index in (0, 1, 2, 3, len(lines) - 1):
        item = json.loads(lines[index])
        edits = [{field: junk} for field in item for junk in JUNK]
        for option in item.get("options", ()):
            edits += [{"options": {option: junk}} for junk in JUNK]
        for edit in edits:
            edited = [*lines[:index], json.dumps(item | edit).encode(), *lines[index + 1 :]]
            if refusal(path, b"\n".join(edited)) is None:
                assert Match.load(path).scores == scores, edit


def test_shuffled_and_garbled_records_are_refused_with_a_line_or_are_harmless(path, saved):
    chance, scores, refused = random.Random(2), Match.load(path).scores, 0
    for _ in range(100):
        lines, cut = saved.splitlines(), chance.randrange(len(saved))
        line = lines.pop(chance.randrange(len(lines)))
        dropped = b"\n".join(lines)
        lines.insert(chance.randrange(len(lines)), line)
        garbled = saved[:cut] + chance.randbytes(chance.randint(1, 4)) + saved[cut + 1 :]
        for data in (dropped, b"\n".join(lines), garbled, saved[: cut - 1 if cut else 0]):
            if refusal(path, data) is None:
                assert Match.load(path).scores == scores
            else:
                refused += 1
    assert refused > 300


def test_foreign_files_are_told_from_records(path, saved):
    foreign = [b"\x89PNG\r\n\x1a\n\0", b"SQLite format 3\0", b"a,b\n1,2", b"[]", b"\0" * 99]
    for data in (*foreign, gzip.compress(saved, mtime=0), random.Random(3).randbytes(999)):
        assert "not the header" in refusal(path, data)


@pytest.mark.parametrize("field", ["game", "revision", "options", "names"])
def test_blank_lines_before_a_bad_header_count(path, saved, field):
    header, rest = saved.split(b"\n", 1)
    wrong = {"game": "go", "revision": 99, "options": {"colour": 1}, "names": []}[field]
    edited = json.dumps(json.loads(header) | {field: wrong}).encode()
    assert refusal(path, b"\n\r\n" + edited + b"\n" + rest).startswith("Line 3:")


def test_a_file_at_the_size_limit_is_refused_at_its_first_bad_line(path):
    path.write_bytes(b"xy\n" * (MAX_BYTES // 3))
    tracemalloc.start()
    try:
        with pytest.raises(RecordError, match="Line 1 is not the header"):
            Match.load(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5 * MAX_BYTES  # Splitting it into lines first would take ten times this.
