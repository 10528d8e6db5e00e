"""The house rules that can do nothing at this table."""

from collections import Counter
from collections.abc import Iterator

from trumps.core.comparison import MISSING
from trumps.core.messages import msg, plural
from trumps.core.options import Remark
from trumps.core.remarks import on_directions, on_extras
from trumps.games.trumps.rules import dealing
from trumps.games.trumps.rules.crowd import CROWD
from trumps.games.trumps.rules.options import PRESETS, TrumpsOptions
from trumps.games.trumps.rules.penalty_cards import PENALTY_CARDS
from trumps.games.trumps.rules.setup import Setup

_USUAL = TrumpsOptions()


def remarks(setup: Setup) -> list[Remark]:
    """What merely came with a preset was nobody's choice, so it draws no remark."""
    options = setup.options
    with_a_preset = {
        name
        for preset in PRESETS
        if all(getattr(options, name) == value for name, value in preset.values.items())
        for name in preset.values
    }
    parts = (_on_the_deal, _on_calling, _on_tricks, _on_crowds, _on_the_ending)
    return [each for part in parts for each in part(setup) if each.option not in with_a_preset]


def _on_the_deal(setup: Setup) -> Iterator[Remark]:
    options, size = setup.options, len(setup.deck.cards)
    if options.cards == size:
        yield Remark("cards", msg("Cards in play changes nothing, because that is the whole deck."))
    pack = (options.cards or size) + len(PENALTY_CARDS) * options.penalty_cards
    if options.leftovers == "deal" and (pack - sum(options.extra_cards)) % setup.seats == 0:
        yield Remark(
            "leftovers", msg("There are no leftover cards to deal: the cards divide equally.")
        )
    starts = options.extra_cards
    if any(starts) and len(starts) == setup.seats and len(set(starts)) == 1:
        yield Remark("extra_cards", msg("A head start changes nothing when everyone has the same."))


def _on_calling(setup: Setup) -> Iterator[Remark]:
    options, comparison = setup.options, setup.comparison
    yield from on_directions(
        [setup.deck], smallest=options.smallest, extras=options.extras, flip=options.flip
    )
    yield from on_extras([setup.deck], extras=options.extras)
    if options.missing != "lowest" and not any(MISSING in r for r in comparison.ranks.values()):
        yield Remark(
            "missing",
            msg("Missing values changes nothing, because every card has all its numbers."),
        )
    only_one = len(comparison.categories) == 1
    if only_one and options.repeat != "forbidden":
        yield Remark("repeat", msg("With only one category, repeating it is always free."))
    elif options.repeat == "penalty" and len(set(options.may_repeat)) == setup.seats:
        yield Remark(
            "repeat", msg("Repeating never costs a point, because everyone has free repeats.")
        )
    if options.may_repeat and (only_one or options.repeat == "allowed"):
        yield Remark(
            "may_repeat", msg("Free repeats changes nothing, because everyone may repeat.")
        )


def _on_tricks(setup: Setup) -> Iterator[Remark]:
    options = setup.options
    if options.tie == "playoff" and _most_alike(setup) < 2:
        yield Remark("tie", msg("There will be no playoff, because no two cards share a value."))
    if options.pickup == "shuffled" and options.won_cards == "score":
        yield Remark(
            "pickup", msg("Shuffling won cards changes nothing when they go to a score pile.")
        )


def _on_crowds(setup: Setup) -> Iterator[Remark]:
    options = setup.options
    if options.crowd == "off":
        if options.crowd_on == "any":
            yield Remark(
                "crowd_on", msg("What a crowd shares matters only with Three's a Crowd on.")
            )
    elif setup.seats < CROWD:
        yield Remark("crowd", msg("Three's a Crowd cannot happen with only two players."))
    elif _most_alike(setup) < CROWD:
        yield Remark("crowd", msg("Three's a Crowd cannot happen: no three cards share a value."))
    else:
        if options.crowd == "task" and not setup.deck.prompts:
            yield Remark(
                "crowd", msg("This deck has no spoken tasks, so a crowd gets a quiz question.")
            )
        if options.crowd_on == "any" and setup.seats == CROWD:
            yield Remark(
                "crowd_on", msg("With three players, a crowd always shares the best value.")
            )


def _on_the_ending(setup: Setup) -> Iterator[Remark]:
    options = setup.options
    if not options.bidding and options.bid_bonus != _USUAL.bid_bonus:
        yield Remark("bid_bonus", msg("The bid bonus changes nothing while Bidding is off."))
    if options.bidding and not options.bid_bonus:
        yield Remark("bid_bonus", msg("With a bid bonus of 0, the bids do not change the score."))
    # Penalty cards and a playoff between some of the players both make a hand last longer.
    steady = not options.penalty_cards and (options.tie == "middle" or setup.seats == 2)
    if options.rounds and options.won_cards == "score" and steady:
        tricks = min(dealing.hand_sizes(setup))
        if tricks < options.rounds:
            yield Remark(
                "rounds",
                plural(
                    "The round limit will not be reached: with score piles, "
                    "a hand is empty after {count} trick.",
                    "The round limit will not be reached: with score piles, "
                    "a hand is empty after {count} tricks.",
                    tricks,
                ),
            )


def _most_alike(setup: Setup) -> int:
    """The most cards that share a value in any one category."""
    return max(max(Counter(ranks).values()) for ranks in setup.comparison.ranks.values())
