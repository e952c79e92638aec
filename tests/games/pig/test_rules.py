from random import Random

import pyspiel
import pytest

from pushluck import IllegalAction, Match, SetupError


def play(moves, players=2, **options):
    """Play faces and holds, such as "6 5 hold 1"."""
    faces = (move for move in moves.split() if move != "hold")
    match = Match("pig", players, options, chance=lambda step: next(faces))
    for move in moves.split():
        match.act(match.view(None).current, "hold" if move == "hold" else "roll")
    return match


def test_a_turn_opens_with_a_roll():
    with pytest.raises(IllegalAction, match="opens with a roll"):
        play("hold")
    assert play("2").prompts()[0].actions == ("roll", "hold")


def test_rolls_add_up_and_holding_banks_them():
    match = play("6 5")
    assert (match.view(0).turn_total, match.scores) == (11, [0, 0])
    match.act(0, "hold")
    assert (match.view(0).turn_total, match.scores, match.view(0).current) == (0, [11, 0], 1)


@pytest.mark.parametrize(("rules", "left", "lost"), [("wipeout", 0, 10), ("classic", 6, 4)])
def test_a_one_ends_the_turn_and_costs_what_the_rules_say(rules, left, lost):
    match = play("6 hold 3 hold 4 1", rules=rules)
    assert (match.scores, match.view(0).current) == ([left, 3], 1)
    assert (match.view(0).last_turn.how, match.view(0).last_turn.points) == ("lost", lost)


@pytest.mark.parametrize(("last", "score"), [(4, 10), (6, 12)])
def test_reaching_the_target_wins_at_once(last, score):
    match = play(f"6 hold 5 hold {last}", target=10)
    assert (match.scores, match.winners, match.prompts()) == ([score, 5], [0], [])


@pytest.mark.parametrize("players", [1, 3, 30])
def test_the_turn_goes_round_the_table(players):
    assert play("1 " * (players - 1), players).view(0).current == players - 1
    assert play("1 " * players, players).view(0).current == 0


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ("wipeout", 50)),
        ({"rules": " Classic "}, ("classic", 100)),
        ({"target": "2"}, ("wipeout", 2)),
        ({"target": 100}, ("wipeout", 100)),
        ({"rules": "classic", "target": 1000}, ("classic", 1000)),
    ],
)
def test_options_and_their_defaults(options, expected):
    view = play("", **options).view(None)
    assert (view.rules, view.target) == expected


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"target": 1}, "2 to 100,"),
        ({"target": 101}, "2 to 100,"),
        ({"target": 20.5}, "whole number"),
        ({"rules": "classic", "target": 1001}, "2 to 1000"),
        ({"rules": "hog"}, "wipeout, classic"),
        ({"goal": 5}, "rules, target"),
    ],
)
def test_a_wrong_option_is_refused_with_the_choices(options, advice):
    with pytest.raises(SetupError, match=advice):
        play("", **options)


@pytest.mark.parametrize(("players", "target"), [(2, 100), (3, 40), (4, 10)])
def test_classic_agrees_with_openspiel_on_the_same_dice(players, target):
    roll, hold, rng = 0, 1, Random(players)
    game = pyspiel.load_game("pig", {"players": players, "winscore": target, "horizon": 100_000})
    for seed in range(30):
        ours = Match("pig", players, {"rules": "classic", "target": target}, seed=seed)
        theirs = game.new_initial_state()
        while not ours.finished:
            (prompt,) = ours.prompts()
            assert theirs.current_player() == prompt.seat
            assert roll in theirs.legal_actions()
            if "hold" in prompt.actions and rng.random() < 0.25:
                ours.act(prompt.seat, "hold")
                theirs.apply_action(hold)
            else:
                ours.act(prompt.seat, "roll")
                theirs.apply_action(roll)
                theirs.apply_action(ours.events(None)[0].face - 1)
            if ours.finished:
                # There, a win still has to be banked.
                assert theirs.legal_actions() == [hold]
                theirs.apply_action(hold)
            scores = " ".join(map(str, ours.scores))
            assert f"Scores: {scores}, Turn total: {ours.view(0).turn_total}\n" in str(theirs)
        assert [seat for seat, paid in enumerate(theirs.returns()) if paid > 0] == ours.winners
