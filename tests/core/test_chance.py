import pytest

from trumps.core.chance import RandomChance, RecordedChance
from trumps.core.errors import RecordError


def luck(chance):
    return chance.pick("abcdef"), chance.shuffled(range(30))


def test_a_seed_repeats_and_no_seed_does_not():
    assert luck(RandomChance(1)) == luck(RandomChance(1)) != luck(RandomChance(2))
    assert luck(RandomChance()) != luck(RandomChance())


def test_recorded_draws_give_the_same_luck_again():
    chance = RandomChance()
    assert luck(chance) == luck(RecordedChance(chance.take_draws()))
    assert chance.take_draws() == ()


@pytest.mark.parametrize("draws", [[], [6], [-1], [(0,)], [0], [0, 0], [0, (0,) * 30]])
def test_a_missing_or_impossible_draw_is_refused(draws):
    with pytest.raises(RecordError, match="chance"):
        luck(RecordedChance(draws))
