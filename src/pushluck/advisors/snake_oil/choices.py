"""Decisions with no draw to follow. Each function gives what every action adds, in points."""

from pushluck.advisors.snake_oil.market import best_tile
from pushluck.advisors.snake_oil.outlook import Outlook, reserved_moves
from pushluck.engine.prompts import DECLINE, Prompt
from pushluck.games.snake_oil.books.green import Green3
from pushluck.games.snake_oil.books.red import UseReserve
from pushluck.games.snake_oil.cards.last_pinch import Pinch
from pushluck.games.snake_oil.evaluation import BUY, SCORE
from pushluck.games.snake_oil.shop import MAX_BUYS
from pushluck.games.snake_oil.state import State, assign, update_agenda
from pushluck.games.snake_oil.tasks import Question, argument
from pushluck.games.snake_oil.tiles import COLOUR
from pushluck.games.snake_oil.tubes import ChooseStep

# A sold rat tail is one space less, which costs about this much.
_POINTS_PER_SPACE = 0.4
_MAX_ANSWERS_AHEAD = 3


def gains(outlook: Outlook, prompt: Prompt) -> dict[str, float]:
    """What the rest of the round pays after each action."""
    me, state = outlook.me, outlook.state
    match prompt.kind:
        case "shop":
            return _shop(outlook, prompt)
        case "bust":
            points, coins = outlook.points_and_coins(state.seats[me].position)
            return {SCORE: points, BUY: coins}
        case "rubies":
            state = assign(state, me, outlook.view.tasks[me][0])
        case "step":
            state = assign(state, me, ChooseStep(source=""))
        case "reserve":
            state = assign(state, me, UseReserve())
        case "pinch":
            state = assign(state, me, Pinch())
        case "advance":
            state = Green3().tile_action(state, me)
        case _:
            return _offer(outlook, prompt)
    return _answers(outlook, state, prompt.kind, _MAX_ANSWERS_AHEAD)


def _shop(outlook: Outlook, prompt: Prompt) -> dict[str, float]:
    seat, prices = outlook.view.seats[outlook.me], outlook.view.prices
    tiles = [argument(action) for action in prompt.actions if action != DECLINE]
    values = {}
    for tile in tiles:
        left = seat.coins - prices[tile] if len(seat.bought) + 1 < MAX_BUYS else 0
        seconds = (t for t in tiles if COLOUR[t] != COLOUR[tile] and prices[t] <= left)
        values[f"buy:{tile}"] = outlook.tiles[tile] + best_tile(seconds, outlook.tiles)
    return {**values, DECLINE: 0.0}


def _offer(outlook: Outlook, prompt: Prompt) -> dict[str, float]:
    rewards = {deal.action: deal.reward for deal in outlook.view.deals}
    values = dict.fromkeys(prompt.actions, outlook.still_due(outlook.me))
    for action in values.keys() & rewards.keys():
        values[action] += outlook.price(rewards[action])
        if action.startswith("sell:"):
            values[action] -= int(argument(action)) * _POINTS_PER_SPACE
    return values


def _answers(outlook: Outlook, state: State, kind: str, depth: int) -> dict[str, float]:
    """Answer the seat's first question each way by the rules, and any that follow as best."""
    me = outlook.me
    question, *later = state.agendas[me].tasks
    assert isinstance(question, Question)
    state = update_agenda(state, me, tasks=tuple(later))
    values = {}
    for action in question.actions(state, me):
        after = question.answer(state, me, action)
        if after.agendas[me].tasks and depth > 1:
            values[action] = max(_answers(outlook, after, kind, depth - 1).values())
        else:
            values[action] = _settled(outlook, update_agenda(after, me, tasks=()), kind)
    return values


def _settled(outlook: Outlook, state: State, kind: str) -> float:
    me, seat = outlook.me, state.seats[outlook.me]
    if kind in ("rubies", "step"):
        return outlook.gained_since(state, me) + outlook.still_due(me)
    if kind == "advance":  # The die and the other tiles have had their say.
        return outlook.pay(seat.position, seat) + outlook.ruby_at(seat.position)
    kept = (reserved_moves(seat) - reserved_moves(outlook.view.seats[me])) * outlook.kept_move
    return outlook.pot(seat.position, seat) + outlook.tile_actions(state, me) + kept
