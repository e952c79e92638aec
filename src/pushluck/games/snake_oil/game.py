"""Snake Oil, as the engine sees it."""

from pushluck.engine.game import Game
from pushluck.games.snake_oil import (
    description,
    events,
    flow,
    options,
    rebuilding,
    rounds,
    tasks,
    view,
)
from pushluck.games.snake_oil.state import MOST_PLAYERS, State

GAME: Game[State, options.Options] = Game(
    name="snake-oil",
    title="Snake Oil",
    revision=1,
    players=range(2, MOST_PLAYERS + 1),
    table_seats=MOST_PLAYERS,
    parse_options=options.parse_options,
    start=rounds.start,
    chance=lambda state: state.chance,
    resolve=flow.resolve,
    awaited=flow.awaited,
    prompt=lambda state, seat: state.agendas[seat].prompt,
    act=flow.act,
    scores=lambda state: tuple(seat.score for seat in state.seats),
    winners=lambda state: state.winners,
    view=view.view,
    rebuild=rebuilding.rebuild,
    brief=flow.brief,
    stage=lambda state: f"Round {state.round}",
    describe=description.describe,
    view_type=view.View,
    detail_type=tasks.OilDetail,
    event_types=events.EVENT_TYPES,
)
