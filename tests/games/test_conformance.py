"""What holds for every game. To cover another mix of options, add a line to `TABLES`."""

import os
import subprocess
import sys
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import msgspec
import pytest

from pushluck import IllegalAction, Match
from pushluck.engine import fold
from pushluck.engine import record as records
from pushluck.engine.chance import scripted, seeded
from pushluck.engine.events import seen_by
from pushluck.engine.replay import replay
from pushluck.games import GAME_NAMES
from pushluck.games.snake_oil.events import Busted, Revealed, Sealed
from tests.drills.mixes import check_tiles, prompt_kinds, random_mix
from tests.games.playout import Setup, decisions, playout

TABLES = [
    Setup("pig", 1),
    Setup("pig", 3, "target=30"),
    Setup("pig", 2, "rules=classic"),
    Setup("snake-oil", 2),
    Setup("snake-oil", 3),
    Setup("snake-oil", 4),
]
SETUPS = [table._replace(seed=10 * table.players + seed) for table in TABLES for seed in range(3)]
MIXES = [
    Setup(
        "snake-oil",
        2 + seed % 3,
        " ".join(f"{name}={value}" for name, value in random_mix(Random(seed)).items()),
        seed,
    )
    for seed in (0, 1, 12, 15, 16, 34)  # Between them, these ask every kind of question.
]
# Shields and moving limits meet here, whatever the random mixes hold.
MIXES.append(Setup("snake-oil", 3, "books.blue=2 books.yellow=3 books.red=2 fortune_cards=on", 1))
SETUPS += MIXES
PEEKS = ("peek", "pinch")
JUNK = ["", "DRAW", "buy:white-1", "place:", None, ["roll"]]

every_game = pytest.mark.parametrize("setup", SETUPS, ids=str)
snake_oil = pytest.mark.parametrize("setup", [s for s in SETUPS if s.game == "snake-oil"], ids=str)


def told(position, seat):
    """All that a seat, or a spectator, is sent."""
    briefing = None if seat is None else position.briefing(seat)
    view = position.game.view(position.state, seat)
    return msgspec.json.encode([view, briefing, seen_by(position.events, seat)])


def everyone(position):
    return [*range(position.players), None]


def happened(position, event_type):
    return any(isinstance(event, event_type) for event in position.events)


def ran_out(before, after):
    supplies = [getattr(position.state, "supply", {}) for position in (before, after)]
    return any(count and not supplies[1][tile] for tile, count in supplies[0].items())


def kinds_asked(setup):
    return {prompt.kind for position in playout(setup) for prompt in position.prompts()}


def test_the_mixes_reach_every_kind_of_prompt():
    assert set().union(*map(kinds_asked, MIXES)) == prompt_kinds()


def test_every_game_is_covered():
    assert {table.game for table in TABLES} == set(GAME_NAMES)


@every_game
def test_there_is_a_prompt_until_the_game_ends_with_a_top_scorer_winning(setup):
    *earlier, last = playout(setup)
    assert not any(position.result for position in earlier)
    assert {last.result.scores[seat] for seat in last.result.winners} == {max(last.result.scores)}


@every_game
def test_every_offered_action_is_briefed_and_works(setup):
    source = seeded(setup.seed)
    for position in playout(setup):
        assert all(isinstance(event, position.game.event_types) for event in position.events)
        for prompt in position.prompts():
            briefing = position.briefing(prompt.seat)
            assert list(briefing.details) == list(prompt.actions)
            assert not set(briefing.blocked) & set(prompt.actions)
            for action in prompt.actions:
                after = fold.advance(position, prompt.seat, action, source)
                assert bool(after.prompts()) != bool(after.result)


@every_game
@pytest.mark.rule("10.1")
@pytest.mark.scenario(4)
def test_every_other_action_is_refused_and_leaves_no_trace_even_on_chance(setup):
    positions, pestered = playout(setup), setup.match()
    known = sorted({action for at in positions for p in at.prompts() for action in p.actions})
    for number, (move, after) in enumerate(zip(decisions(setup), positions[1:], strict=True)):
        legal = {prompt.seat: prompt.actions for prompt in pestered.prompts()}
        seat = number % (setup.players + 2) - 1
        for action in [*known, *JUNK]:
            if action not in legal.get(seat, ()):
                with pytest.raises(IllegalAction):
                    pestered.act(seat, action)
        pestered.act(*move)
        assert pestered.view(move[0]) == after.game.view(after.state, move[0])
        assert pestered.prompts() == after.prompts()


@snake_oil
@pytest.mark.rule("2.1")
def test_tiles_are_conserved(setup):
    for position in playout(setup):
        check_tiles(position.game.view(position.state, None))


def bust_by(position, seat, tile):
    """The bust, if there is one, when the seat draws `tile` and any rivals in the beat stop."""
    luck = seeded(0)
    source = scripted(
        lambda step: tile if (step.kind, step.seat) == ("draw", seat) else luck(step, 0)
    )
    position = fold.advance(position, seat, "draw", source)
    while position.state.agendas[seat].seal:
        position = fold.advance(position, position.prompts()[0].seat, "stop", source)
    return next((e for e in position.events if isinstance(e, Busted) and e.seat == seat), None)


@pytest.mark.rule("11.4")
def test_the_stated_odds_and_shield_are_what_happens_for_every_tile_in_the_bag():
    met = set()
    for setup in MIXES:
        for position, (seat, _) in zip(playout(setup), decisions(setup), strict=False):
            if not (stated := position.briefing(seat).details.get("draw")):
                continue
            me = position.state.seats[seat]
            busts = {tile: bust for tile in me.bag if (bust := bust_by(position, seat, tile))}
            assert stated.odds == (sum(me.bag[tile] for tile in busts), sum(me.bag.values()))
            assert all(bust.shielded == stated.shielded for bust in busts.values())
            met |= {(bust.limit, bust.shielded) for bust in busts.values()}
    assert met >= {(7, False), (7, True), (8, False), (9, False)}


@every_game
def test_a_replay_passes_through_the_same_positions(setup, tmp_path):
    match, positions = setup.match(), playout(setup)
    for move in decisions(setup):
        match.act(*move)
    match.save(tmp_path / "game.jsonl")
    assert list(replay(positions[0].game, records.read(tmp_path / "game.jsonl"))) == positions
    assert Match.load(tmp_path / "game.jsonl").view(0) == match.view(0)


def assert_alike_to_others(one, other, owner, source):
    """Let the rivals play on in both games, and compare all they are told until a reveal."""
    while not happened(one, Revealed):
        for seat in everyone(one):
            assert seat == owner or told(one, seat) == told(other, seat)
        rivals = [prompt for prompt in one.prompts() if prompt.seat != owner]
        if not rivals:
            break
        move = rivals[0].seat, rivals[0].actions[-1]
        one, other = (fold.advance(game, *move, source) for game in (one, other))
    return one, other


@snake_oil
@pytest.mark.rule("10.5")
@pytest.mark.scenario(9)
def test_games_that_differ_only_in_a_seal_look_alike_until_the_reveal(setup):
    source, compared = seeded(setup.seed), 0
    for position in playout(setup):
        for prompt in position.prompts():
            games = [fold.advance(position, prompt.seat, each, source) for each in prompt.actions]
            sealed = [at for at in games if happened(at, Sealed) and not happened(at, Revealed)]
            for one, other in combinations(sealed, 2):
                assert told(one, prompt.seat) != told(other, prompt.seat)
                assert_alike_to_others(one, other, prompt.seat, source)
                compared += 1
    assert compared


@snake_oil
@pytest.mark.rule("10.6")
@pytest.mark.scenario(9)
def test_games_that_differ_only_in_a_peek_look_alike_even_after_it_is_declined(setup):
    source, other_luck, compared = seeded(setup.seed), seeded(-1), 0
    for (before, one), move in zip(pairwise(playout(setup)), decisions(setup), strict=True):
        for owner in {prompt.seat for prompt in one.prompts() if prompt.kind in PEEKS}:

            def other_peek(step, count, owner=owner):
                theirs = (step.kind, step.seat) == ("peek", owner)
                return (other_luck if theirs else source)(step, count)

            other = fold.advance(before, *move, other_peek)
            if told(one, owner) == told(other, owner):
                continue
            games = assert_alike_to_others(one, other, owner, source)
            declined = [fold.advance(game, owner, "decline", source) for game in games]
            for seat in everyone(one):
                assert seat == owner or told(games[0], seat) == told(games[1], seat)
                assert told(declined[0], seat) == told(declined[1], seat)
            compared += 1
    assert compared or not kinds_asked(setup) & set(PEEKS)


@every_game
@pytest.mark.scenario(3)
def test_a_prompts_id_is_new_for_each_question_and_unmoved_by_rivals(setup):
    answered = set()
    for (before, after), (mover, _) in zip(pairwise(playout(setup)), decisions(setup), strict=True):
        now = {prompt.seat: prompt for prompt in after.prompts()}
        for prompt in before.prompts():
            assert prompt.id not in answered
            if prompt.seat == mover:
                answered.add(prompt.id)
            elif ran_out(before, after) and prompt.id not in {each.id for each in now.values()}:
                # Left with one answer, an option's question settles itself (§11.2).
                assert prompt.kind in ("fortune", "gift", "upgrade")
                answered.add(prompt.id)
            else:
                assert (now[prompt.seat].id, now[prompt.seat].kind) == (prompt.id, prompt.kind)


def assert_read_only(value):
    if isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            assert_read_only(getattr(value, name))
    elif isinstance(value, dict):
        with pytest.raises(TypeError):
            value["white-1"] = 0
        assert_read_only(tuple(value.values()))
    elif isinstance(value, tuple):
        for item in value:
            assert_read_only(item)
    else:
        assert isinstance(value, str | int | None)


@every_game
def test_views_prompts_and_events_are_read_only_all_the_way_down(setup):
    for position in playout(setup)[::-20]:
        view = position.game.view(position.state, 0)
        assert_read_only((view, *position.prompts(), *position.events))


@snake_oil
@pytest.mark.scenario(1)
@pytest.mark.parametrize("first", [min, max])
def test_arrival_order_changes_nobodys_tiles(setup, first):
    positions, moves, source = playout(setup), decisions(setup), seeded(setup.seed)
    # Each brew is played again with one seat after another. Shopping may depend on order (§7.4).
    brews = {}
    for number, position in enumerate(positions):
        if position.state.phase in ("NormalRound", "FinalRound"):
            brews.setdefault(position.state.round, []).append(number)
    assert len(brews) == 9
    for numbers in brews.values():
        position, waiting = positions[numbers[0]], [moves[number] for number in numbers]
        while waiting:
            seat = first(prompt.seat for prompt in position.prompts())
            move = next(move for move in waiting if move[0] == seat)
            waiting.remove(move)
            position = fold.advance(position, *move, source)
        expected = positions[numbers[-1] + 1]
        assert position.state.seats == expected.state.seats
        assert position.prompts() == expected.prompts()


def test_the_same_seed_gives_the_same_game_under_any_hash_seed():
    program = (
        "from tests.games.playout import Setup, playout\n"
        f"for setup in {SETUPS[::3]}:\n"
        "    for position in playout(setup): print(position.steps)"
    )
    expected = [str(position.steps) for setup in SETUPS[::3] for position in playout(setup)]
    for hash_seed in ("1", "2"):
        printed = subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert printed.splitlines() == expected
