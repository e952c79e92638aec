import json
from pathlib import Path

import pytest

from pushluck import rl
from pushluck.games import GAME_NAMES
from pushluck.rl.encoding import with_spares

# Never written again: agents were trained on these positions.
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/0.1.0/rl.json").read_text("utf-8"))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_name_is_used_once(game):
    env = rl.env(game)
    for names in (env.action_names, env.feature_names):
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("game", RELEASED)
def test_nothing_has_moved_since_the_first_release(game):
    env = rl.env(game)
    for attribute, names in RELEASED[game].items():
        for then, now in zip(names.split(), getattr(env, attribute), strict=True):
            assert now == then or "spare-" in then


def test_a_new_name_takes_the_first_spare_place_while_there_is_one():
    assert with_spares(3, "a") == ("a", "spare-1", "spare-2")
    assert with_spares(3, "a", "b") == ("a", "b", "spare-2")
    with pytest.raises(ValueError, match="do not fit"):
        with_spares(1, "a", "b")
