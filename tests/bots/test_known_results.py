"""The baseline bots score as they do in an independent simulator of the same rules."""

from math import hypot, sqrt
from statistics import fmean, stdev

import pytest

from pushluck import Match, load_bot

GAMES = 250

# A mean over 12,000 games and its standard error.
KNOWN = {
    "steady steady steady steady": {"points": (41.97, 0.03), "busts": (2.652, 0.006)},
    "cautious cautious cautious cautious": {"points": (36.52, 0.03), "busts": (0, 0)},
    "random random random random": {"points": (3.88, 0.01), "busts": (0.063, 0.001)},
    "steady cautious cautious cautious": {
        "points": (43.97, 0.07),
        "busts": (2.694, 0.012),
        "win share": (0.644, 0.004),
    },
}


def play(lineup, seed):
    """One game's figures, averaged over the seats of the lineup's first bot."""
    names = lineup[seed % 4 :] + lineup[: seed % 4]
    bots = [load_bot("snake-oil", name, seed=4 * seed + seat) for seat, name in enumerate(names)]
    match, busts = Match("snake-oil", players=4, seed=seed), set()
    while prompts := match.prompts():
        # One action each in rotation, so that no seat always shops first.
        for seat in [prompt.seat for prompt in prompts]:
            prompt = next(prompt for prompt in match.prompts() if prompt.seat == seat)
            match.act(seat, bots[seat].choose(match.view(seat), prompt))
        view = match.view(None)
        busts |= {(view.round, seat) for seat in range(4) if view.seats[seat].bust}
    seats = [seat for seat, name in enumerate(names) if name == lineup[0]]
    return {
        "points": fmean(match.scores[seat] for seat in seats),
        "busts": sum(seat in seats for _, seat in busts) / len(seats),
        "win share": fmean((seat in match.winners) / len(match.winners) for seat in seats),
    }


@pytest.mark.parametrize("lineup", KNOWN)
def test_results_are_within_four_standard_errors(lineup):
    games = [play(lineup.split(), seed) for seed in range(GAMES)]
    for figure, (known, known_error) in KNOWN[lineup].items():
        values = [game[figure] for game in games]
        error = hypot(known_error, stdev(values) / sqrt(GAMES))
        assert fmean(values) == pytest.approx(known, abs=4 * error), figure
