import re

from tests.terminal.driver import run

PIG = ("pig", "--players", 2, "--rules", "classic", "--target", 20, "--seed", 1)


def test_the_coach_is_announced_and_gives_the_best_action_its_reason_and_every_value():
    shown = run(*PIG, "--coach", typed="\n C \n").stdout
    assert "The coach is on" in shown
    advice = shown.split("Roll again? [y/n, c]")[1]
    assert re.search(r"(?s)Coach  Roll\. \w.*exact.*Roll +[\d.]+%.*Hold \+\d +[\d.]+%", advice)


def test_there_is_no_advice_unless_the_coach_is_on():
    shown = run(*PIG, typed="\nc\n").stdout
    assert "Please answer y" in shown
    assert "coach" not in shown.lower()
