import re
import runpy
import sys

from tests.rl.manual import GENERATED, PAGE, refreshed, tables


def test_the_manuals_tables_are_the_encodings_own():
    page = PAGE.read_text("utf-8")
    assert {found[2] for found in GENERATED.finditer(page)} == tables().keys()
    assert page == refreshed(page), "Run: python -m tests.rl.manual"


def test_the_example_learns_pig(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn_pig.py", "--games", "600", "--trials", "200"])
    runpy.run_path(str(PAGE.parents[1] / "examples/learn_pig.py"), run_name="__main__")
    before, after = map(float, re.findall(r"wins ([\d.]+)%", capsys.readouterr().out))
    assert before < 25
    assert after > 40
