"""Snake Oil's advisor: search over the real bag, on top of learned values for what lasts."""

from pushluck.advisors.snake_oil.advisor import SnakeOilAdvisor
from pushluck.advisors.snake_oil.holdings import trained_weights

ADVISOR = SnakeOilAdvisor(trained_weights())
