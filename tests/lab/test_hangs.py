import faulthandler
import runpy
from pathlib import Path

import pytest

from pushluck.lab import simulate
from pushluck.lab.hangs import stuck_at
from pushluck.lab.tally import Fault, Tally
from tests.lab.authors import write_bot

SOURCE = """\
def weigh(look):
    look()
    look()

def waits(look):
    weigh(look)

def loops(look):
    while look:
        look()
        for _ in range(2):
            weigh(look)
        break

def recurses(look, depth=0):
    if depth < 150:
        recurses(look, depth + 1)
        if depth in (5, 140):
            weigh(look)

def compares(look):
    max("ab", key=lambda action: weigh(look) or 0)
"""


@pytest.mark.parametrize(
    ("function", "places"),
    [
        ("waits", {"2: look()", "3: look()"}),
        ("loops", {"9: while look:"}),
        ("recurses", {"15: def recurses(look, depth=0):"}),
        ("compares", {'22: max("ab", key=lambda action: weigh(look) or 0)'}),
    ],
)
def test_a_loop_or_a_recursion_is_one_place_whenever_it_is_caught(function, places, monkeypatch):
    def look():
        with Path("stacks").open("w") as file:
            faulthandler.dump_traceback(file, all_threads=False)
        found.add(stuck_at(Path("stacks").read_text()))

    found = set()
    monkeypatch.setattr("pushluck.lab.hangs.is_the_bots", lambda file: file == "zoë 李.py")
    Path("zoë 李.py").write_text(SOURCE)
    runpy.run_path("zoë 李.py")[function](look)
    assert found == {f"zoë 李.py, line {place}" for place in places}


def test_a_bot_that_freezes_the_interpreter_is_found_too_even_as_notepad_saves_it():
    write_bot("frozen.py", "sum(range(10**15))")
    Path("frozen.py").write_text(Path("frozen.py").read_text(), encoding="utf-16")
    (forfeit,) = simulate("pig", "frozen.py,random", games=1, seed=1, timeout=1).forfeits
    assert forfeit.reason == "gave no answer within 1 s"
    assert forfeit.where == "frozen.py, line 6: sum(range(10**15))"


def test_a_bots_hangs_are_counted_together_wherever_it_was_caught():
    tally = Tally()
    for game in (1, 2):
        tally.add_fault(Fault(0, game, "hung", "gave no answer", f"slow.py, line {game}"))
    assert [(fault.game, fault.count) for fault in tally.faults.values()] == [(1, 2)]
