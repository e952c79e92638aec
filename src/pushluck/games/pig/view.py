"""What players see of Pig: the view, the wording of its prompt, and its description."""

from msgspec import Struct

from pushluck.engine.prompts import Briefing, Detail, Prompt
from pushluck.games.pig.events import TurnEnded
from pushluck.games.pig.options import LOWEST_TARGET, RULE_SETS
from pushluck.games.pig.rules import HOLD, ROLL, Seat, State, at_stake


class View(Struct, frozen=True, gc=False):
    """Pig has no secrets, so every seat gets the same view."""

    rules: str
    target: int
    seats: tuple[Seat, ...]
    current: int
    turn: int
    """Counts every player's turns, from 1."""
    turn_total: int
    rolls: tuple[int, ...]
    last_turn: TurnEnded | None


class PigDetail(Detail, frozen=True):
    """`points` is what holding banks, or what a 1 would cost."""

    points: int = 0


def view(state: State, _seat: int | None) -> View:
    """The game as anyone may see it."""
    return View(
        state.options.rules,
        state.options.target,
        state.seats,
        state.current,
        state.turn,
        state.turn_total,
        state.rolls,
        state.last_turn,
    )


def brief(state: State, prompt: Prompt) -> Briefing[PigDetail]:
    """Word the turn's question, with what each answer stands to win or lose."""
    stake, total = at_stake(state), state.turn_total
    risk = f"A 1 costs you {stake}." if stake else "Nothing to lose yet."
    details = {ROLL: PigDetail("Roll", risk, stake)}
    if HOLD in prompt.actions:
        score = state.seats[prompt.seat].score + total
        details[HOLD] = PigDetail(f"Hold +{total}", f"Your score becomes {score}.", total)
        question, blocked = "Roll again or hold?", {}
    else:
        question, blocked = "Your turn: roll the die.", {HOLD: "A turn opens with a roll."}
    return Briefing(prompt.seat, prompt.id, prompt.kind, prompt.actions, question, details, blocked)


def describe() -> dict[str, object]:
    """Pig's pitch and rule sets."""
    return {
        "pitch": "Roll to race your hog to the line, and pray that you never see a 1.",
        "minutes": 5,
        "rule_sets": RULE_SETS,
        "lowest_target": LOWEST_TARGET,
    }
