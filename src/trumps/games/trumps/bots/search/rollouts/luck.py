"""The rollouts' random numbers."""

from typing import Any

from trumps.core.compiling import routine


@routine
def mixed(seed: int) -> int:
    seed = (seed ^ (seed >> 30)) * 0x2545F4914F6CDD1D
    return ((seed ^ (seed >> 27)) * 0x5851F42D4C957F2D >> 33) & 0x3FFFFFFF


@routine
def below(game: Any, count: int) -> int:
    game.luck += 0x1E3779B97F4A7C15
    return mixed(game.luck) * count >> 30
