"""A Snake Oil bot that plays the last round by trying each action in many imagined games.

pushluck simulate snake-oil --bots examples/monte_carlo_bot.py,steady --games 200
"""

from pushluck import Match, load_bot
from pushluck.snake_oil import bust_chance

LAST_ROUND = 9
ROLLOUTS = 30
RIVALS_NERVE = 0.25


class MonteCarloBot:
    """Plays like `steady` until the end is near and something is at risk."""

    def __init__(self, rng):
        self.rng = rng
        self.steady = load_bot("snake-oil", "steady")

    def choose(self, view, prompt):
        """The action that wins the most rollouts. In a tie, habit decides."""
        habit = self.steady.choose(view, prompt)
        if view.round < LAST_ROUND or not bust_chance(view.seats[prompt.seat]):
            return habit
        wins = dict.fromkeys(prompt.actions, 0.0)
        for _ in range(ROLLOUTS):
            # Every action meets the same secrets and the same luck, so that less is left to noise.
            world = Match.from_view(view, prompt, chance=lambda step: self.guess(view, step))
            luck = self.rng.getrandbits(64)
            for action in prompt.actions:
                wins[action] += self.roll_out(world.copy(seed=luck), prompt.seat, action)
        return max(wins, key=lambda action: (wins[action], action == habit))

    def guess(self, view, step):
        """A rival's secret. Left to `from_view`, a sealed choice would be the toss of a coin."""
        if step.kind == "seal":
            dares = bust_chance(view.seats[step.seat]) <= RIVALS_NERVE
            return "draw" if dares and "draw" in step.outcomes else "stop"
        return self.rng.choices(list(step.outcomes), list(step.outcomes.values()))[0]

    def roll_out(self, match, seat, action):
        """The seat's share of the win, if it takes the action and `steady` then plays for all."""
        match.act(seat, action)
        for prompt in match.turns():
            match.act(prompt.seat, self.steady.choose(match.view(prompt.seat), prompt))
        return match.winners.count(seat) / len(match.winners)
