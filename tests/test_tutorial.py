"""The tutorial and the example bots, used as a reader would use them."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pushluck import Match, load_bot

ROOT = Path(__file__).parents[1]
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text("utf-8")


def run(command, folder, games=None):
    """The JSON report of a command, which is cut short if `games` is given."""
    shorter = ["--games", str(games), "--jobs", "1"] if games else []
    words = [sys.executable, "-m", *shlex.split(command), *shorter, "--json"]
    return json.loads(subprocess.check_output(words, cwd=folder))


def played(command, folder, games=None):
    report = run(command, folder, games)
    assert not report["unfinished"]
    assert not any(bot["forfeits"] for bot in report["bots"])
    return report["bots"][0]


def test_the_tutorial_leads_to_a_bot_that_beats_steady(tmp_path):
    file, results = tmp_path / "my_bot.py", []
    for language, text in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "python":
            before = file.read_text("utf-8") if text.startswith("# my_bot.py, continued") else ""
            file.write_text(before + text, "utf-8")
        else:
            in_full = "--bots my_bot.py:Shopper,steady" in text
            results.append(played(text, tmp_path, None if in_full else 30))
    timid, bolder, _, shopper, _ = results
    assert timid["mean_score"] < bolder["mean_score"]
    assert shopper["interval"][0] > 0.5
    assert f"`Shopper` wins {shopper['win_share']:.0%} of the games" in TUTORIAL
    assert list((tmp_path / "lost").glob("*.jsonl"))


def command_of(example):
    source = (ROOT / "examples" / example).read_text("utf-8")
    return re.search(r"pushluck simulate .*", source)[0] + " --seed 1"


def test_the_threshold_bot_beats_a_fixed_threshold():
    assert played(command_of("threshold_bot.py"), ROOT, games=2000)["interval"][0] > 0.5


@pytest.mark.parametrize("options", ["", "-o books=2 -o fortune_cards=on -o test_tubes=on"])
def test_the_monte_carlo_bot_plays_whole_games(options):
    assert played(f"{command_of('monte_carlo_bot.py')} {options}", ROOT, games=2)["mean_score"] > 20


def test_the_monte_carlo_bot_gambles_where_steady_would_stop_and_lose():
    steady = load_bot("snake-oil", "steady")
    searcher = load_bot("snake-oil", f"{ROOT / 'examples/monte_carlo_bot.py'}:MonteCarloBot", 1)
    answers = []
    for seed in range(20):
        match = Match("snake-oil", seed=seed)
        for prompt in match.turns():
            view = match.view(prompt.seat)
            match.act(prompt.seat, action := steady.choose(view, prompt))
        if action == "stop" and prompt.seat not in match.winners:
            answers.append(searcher.choose(view, prompt))
    assert "draw" in answers
