"""The black book."""

from pushluck.games.snake_oil.moments import Book
from pushluck.games.snake_oil.rewards import Reward, grant
from pushluck.games.snake_oil.seat import count_colour
from pushluck.games.snake_oil.state import State


class Black(Book):
    """§6.2: outdo your neighbours."""

    colour = "black"
    prices = (10,)
    text = (
        "After the brew, more blacks than one neighbour earns a droplet step; more than both, "
        "a ruby too. With two players, a tie earns the step and a lead earns both."
    )

    def tile_action(self, state: State, me: int) -> State:
        """With two players, the one opponent is both neighbours."""
        seats = state.seats
        mine = count_colour(seats[me].pot, "black")
        if not mine:
            return state
        left = count_colour(seats[me - 1].pot, "black")
        right = count_colour(seats[(me + 1) % len(seats)].pot, "black")
        if mine > left and mine > right:
            return grant(state, me, "black", Reward(droplet=1, rubies=1))
        if mine > left or mine > right or (len(seats) == 2 and mine == left):
            return grant(state, me, "black", Reward(droplet=1))
        return state
