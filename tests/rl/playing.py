"""Option mixes, and small ways to drive an environment."""

import pytest

EXTRAS = {"fortune_cards": True, "test_tubes": True}
MIXES = pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("pig", 1, {"target": 10}),
        ("pig", 2, {"target": 20}),
        ("pig", 30, {"rules": "classic", "target": 30}),
        ("snake-oil", 2, None),
        ("snake-oil", 3, {"books": 2, **EXTRAS}),
        ("snake-oil", 2, {"books": 3, "books.yellow": 1, "fortune_cards": True}),
        ("snake-oil", 4, {"books": 4, "books.blue": 1, **EXTRAS}),
    ],
)


def allowed(env, mask):
    return {env.action_names[number] for number in mask.nonzero()[0]}


def features(env, observation):
    return dict(zip(env.feature_names, observation.tolist(), strict=True))


def act(env, action):
    return env.step(env.action_names.index(action))
