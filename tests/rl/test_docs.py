import re
import runpy
import sys

from pushluck import Match
from tests.rl.manual import GENERATED, PAGE, refreshed, tables


def test_the_manuals_tables_are_the_encodings_own():
    page = PAGE.read_text("utf-8")
    assert {found[2] for found in GENERATED.finditer(page)} == tables().keys()
    assert page == refreshed(page), "Run: python -m tests.rl.manual"


def test_the_manuals_code_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for code in re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL):
        exec(code, {})
    printed = capsys.readouterr().out
    assert Match.load("episode.jsonl").finished
    assert sorted(re.findall(r"^player_\d (\S+)$", printed, re.MULTILINE)) == ["-1.0"] * 2 + ["1.0"]
    assert "'target': 50.0" in printed
    assert "player_0 to act (turn): 0=roll" in printed


def test_the_example_learns_pig(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn_pig.py", "--games", "600", "--trials", "200"])
    runpy.run_path(str(PAGE.parents[1] / "examples/learn_pig.py"), run_name="__main__")
    before, after = map(float, re.findall(r"wins ([\d.]+)%", capsys.readouterr().out))
    assert before < 25
    assert after > 40
