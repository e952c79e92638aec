"""Learn Pig from nothing but wins and losses, with a table of action values (Q-learning).

    python examples/learn_pig.py [--games 2000] [--trials 1000] [--seed 0]

It needs the `rl` extra: pip install ".[rl]"
"""

import argparse
import sys
from collections import defaultdict

try:
    from pushluck.rl import gym_env  # First, since its error says how to add the extra.
except ModuleNotFoundError as missing:
    if missing.name == "pushluck":
        sys.exit('This Python lacks pushluck. In its folder, run: python -m pip install ".[rl]"')
    sys.exit(str(missing))

import numpy as np

OPPONENT = "hold-at-20"
OPTIONS = {"rules": "classic", "target": 40}
EXPLORATION = 0.1


class Agent:
    """Keeps a value for rolling and for holding in each situation, and picks the higher."""

    def __init__(self, env, seed):
        self.values = defaultdict(lambda: np.zeros(env.action_space.n))
        self.visits = defaultdict(int)
        self.rng = np.random.default_rng(seed)
        names = ("me.score", "rival1.score", "turn_total")
        self.features = [env.feature_names.index(name) for name in names]

    def situation(self, observation):
        """Lump like positions together, so that each comes up often enough to be learned."""
        mine, theirs, turn_total = observation[self.features].tolist()
        return mine // 8, theirs // 20, (turn_total + 3) // 4

    def choose(self, situation, legal, exploration):
        """The best legal action, or now and then any. Ties are settled by lot."""
        if self.rng.random() >= exploration:
            values = self.values[situation][legal]
            legal = legal[values == values.max()]
        return legal[self.rng.integers(len(legal))]

    def learn(self, situation, action, outcome):
        """Move the action's value toward what came of it, by less and less."""
        self.visits[situation, action] += 1
        rate = self.visits[situation, action] ** -0.6
        self.values[situation][action] += rate * (outcome - self.values[situation][action])


def play(env, agent, games, learning):
    """Play that many games, and return the share that the agent won."""
    wins = played = 0
    while played < games:
        observation, info = env.reset()
        played += 1 + info["skipped"]  # Games lost before the agent's first turn count too.
        situation, legal = agent.situation(observation), info["action_mask"].nonzero()[0]
        over = False
        while not over:
            action = agent.choose(situation, legal, EXPLORATION if learning else 0)
            observation, reward, terminated, truncated, info = env.step(action)
            following, legal = agent.situation(observation), info["action_mask"].nonzero()[0]
            if learning:
                outcome = reward if terminated else agent.values[following][legal].max()
                agent.learn(situation, action, outcome)
            situation, over = following, terminated or truncated
        wins += reward > 0
    return wins / played


def report(when, share, games):
    """Print a win share with its 95% margin."""
    margin = 1.96 * (share * (1 - share) / games) ** 0.5
    print(f"{when}: wins {share:.1%} (+/- {margin:.1%}) against {OPPONENT}")


def main():
    """Try the agent, train it, and try it again."""
    parser = argparse.ArgumentParser(description="Learn Pig with a table of action values.")
    parser.add_argument("--games", type=int, default=2000, help="games to learn from")
    parser.add_argument("--trials", type=int, default=1000, help="games to measure by")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if min(args.games, args.trials) < 1 or args.seed < 0:
        parser.error("--games and --trials must be at least 1, and --seed at least 0")

    env = gym_env("pig", opponents=[OPPONENT], options=OPTIONS)
    env.reset(seed=args.seed)
    agent = Agent(env, args.seed)
    report("Before", play(env, agent, args.trials, learning=False), args.trials)
    play(env, agent, args.games, learning=True)
    report(f"After {args.games} games", play(env, agent, args.trials, learning=False), args.trials)


if __name__ == "__main__":
    main()
