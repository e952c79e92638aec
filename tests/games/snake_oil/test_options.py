import pytest

from pushluck import Match, SetupError

pytestmark = pytest.mark.rule("11.1")


@pytest.mark.parametrize(
    "options",
    [
        {"books": 1},
        {"Books": " 1 "},
        {"books": {"red": 1}},
        {"books.red": "1"},
        {"test-tubes": "Off"},
    ],
)
def test_the_base_game_can_be_spelled_out(options):
    assert Match("snake-oil", options=options).view(0) == Match("snake-oil").view(0)


@pytest.mark.parametrize(
    "options", [{"books": 5}, {"books": True}, {"books.black": 1}, {"fortune_cards": "maybe"}]
)
def test_a_wrong_option_is_named(options):
    with pytest.raises(SetupError, match=next(iter(options))):
        Match("snake-oil", options=options)
