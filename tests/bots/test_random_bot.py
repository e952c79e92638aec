from collections import Counter

import pytest

from pushluck import load_bot
from pushluck.engine.prompts import Prompt


def test_random_picks_evenly():
    bot, prompt = load_bot("pig", "random", seed=1), Prompt(0, "1", "brew", ("a", "b", "c"))
    picks = Counter(bot.choose(None, prompt) for _ in range(3000))
    assert picks == pytest.approx({"a": 1000, "b": 1000, "c": 1000}, abs=100)
