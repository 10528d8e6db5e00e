"""The games that have a coach."""

from trumps.bots.coach import Coach
from trumps.bots.trumps_coach.coach import TrumpsCoach

COACHES: dict[str, type[Coach]] = {"trumps": TrumpsCoach}
