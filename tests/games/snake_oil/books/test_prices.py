import pytest

from tests.games.snake_oil.scenario import (
    books,
    scenario,
)


@pytest.mark.rule("12.1")
@pytest.mark.parametrize(
    ("colour", "by_set"),
    [
        ("green", [(4, 8, 14), (6, 11, 18), (6, 11, 21), (4, 8, 14)]),
        ("blue", [(5, 10, 19), (5, 10, 19), (4, 8, 14), (5, 10, 20)]),
        ("red", [(6, 10, 16), (4, 8, 14), (5, 9, 15), (7, 11, 17)]),
        ("yellow", [(8, 12, 18), (9, 13, 19), (8, 12, 18), (8, 12, 18)]),
        ("purple", [(9,), (12,), (10,), (11,)]),
    ],
)
def test_a_colours_set_decides_its_prices_and_no_others(colour, by_set):
    base = dict(scenario().view.prices)
    tiles = [tile for tile in base if tile.startswith(colour)]
    for number, prices in enumerate(by_set, start=1):
        expected = base | dict(zip(tiles, prices, strict=True))
        assert dict(scenario(options=books(**{colour: number})).view.prices) == expected
