"""Snake Oil, as the engine sees it."""

from operator import attrgetter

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
from pushluck.games.snake_oil.state import State

GAME: Game[State, options.Options] = Game(
    name="snake-oil",
    title="Snake Oil",
    revision=1,
    players=range(2, 5),
    table_seats=4,
    parse_options=options.parse_options,
    start=rounds.start,
    chance=attrgetter("chance"),
    resolve=flow.resolve,
    awaited=lambda state: [me for me in state.order if state.agendas[me].prompt],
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
