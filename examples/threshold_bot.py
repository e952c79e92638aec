"""A Pig bot that holds at a threshold, which it moves by the state of the race.

pushluck simulate pig --bots examples/threshold_bot.py,hold-at-20 -o rules=classic --games 10000
"""

EVEN_RACE = 21
POINTS_BEHIND_PER_STEP = 8
HOME_STRAIGHT = 30


class ThresholdBot:
    """Bolder when behind and safer when ahead. It suits classic rules, where a 1 costs the turn."""

    def choose(self, view, prompt):
        """Roll until the turn total reaches the threshold."""
        mine = view.seats[prompt.seat].score
        rivals = [seat.score for number, seat in enumerate(view.seats) if number != prompt.seat]
        best = max(rivals, default=0)
        if "hold" not in prompt.actions or view.target - max(mine, best) < HOME_STRAIGHT:
            return "roll"  # With anyone this close to the line, there may be no next turn.
        threshold = EVEN_RACE + (best - mine) / POINTS_BEHIND_PER_STEP
        return "hold" if view.turn_total >= threshold else "roll"
