"""One game between bots, as fast as the rules allow.

This is `engine.fold` with nothing kept but the actions. `Match(seed=seed)`, given those actions
in the order of its `turns()`, plays the same game.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from pushluck.engine import fold
from pushluck.engine.chance import in_turn, scripted
from pushluck.engine.errors import quoted
from pushluck.engine.game import AnyGame
from pushluck.engine.prompts import Prompt, legal_action
from pushluck.lab.pulse import MOVE, SEAT

Chooser: TypeAlias = Callable[[Any, Prompt], str]


class Foul(Exception):
    """A forfeit that the lab calls, not an error in the bot: its kind, why, and perhaps where."""


def play(
    game: AnyGame,
    options: object,
    seed: int,
    choosers: list[Chooser],
    forfeit: Callable[[int, BaseException], Chooser],
    max_moves: int,
    pulse: memoryview | list[int],
) -> tuple[Any, list[str]]:
    """The last state, and the actions that led to it. `forfeit` names a failed seat's stand-in."""
    awaited, prompt_for, view, act = game.awaited, game.prompt, game.view, game.act
    chance, resolve, luck = game.chance, game.resolve, in_turn(seed)
    state, move = fold.start(game, len(choosers), options, scripted(luck)).state, 0
    actions: list[str] = []
    while seats := awaited(state):
        for seat in seats:
            if (prompt := prompt_for(state, seat)) is None:
                continue
            if move == max_moves:
                return state, actions
            pulse[MOVE], pulse[SEAT] = move, seat
            seen = view(state, seat)
            try:
                action = choosers[seat](seen, prompt)
                if type(action) is not str or action not in prompt.actions:
                    action = _legal_or_foul(action, prompt)
            except BaseException as error:
                choosers[seat] = forfeit(seat, error)
                action = choosers[seat](seen, prompt)
            state = act(state, seat, action)[0]
            while (due := chance(state)) is not None:
                state = resolve(state, luck(due))[0]
            actions.append(action)
            move += 1
    return state, actions


def _legal_or_foul(answer: object, prompt: Prompt) -> str:
    if action := legal_action(prompt, answer):
        return action
    legal = ", ".join(prompt.actions)
    said = "None (is a return missing?)" if answer is None else quoted(answer)
    raise Foul("illegal", f"answered {said} when the legal actions were: {legal}")
