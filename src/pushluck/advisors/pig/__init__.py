"""Pig's advisor: solved for two players, and estimated for the rest."""

from typing import Final

from pushluck.advisors.advisor import Advisor
from pushluck.advisors.pig.advisor import PigAdvisor

ADVISOR: Final[Advisor] = PigAdvisor()
