"""The measurement of a deck before and after balancing, and what changed."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from trumps.core.comparison import words_on_cards
from trumps.core.deck import Deck
from trumps.games.trumps.kernel import routing
from trumps.games.trumps.kernel.plan import Plan
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing import merits
from trumps.lab.balancing.results import Balance, Change, Measures, Merit
from trumps.lab.checking import check
from trumps.lab.checking.findings import card_name
from trumps.lab.checking.play_faults import first_caller_share
from trumps.lab.results import Share

_MEMORY_TRICKS, _READABLE_TRICKS = 400_000, 5000


def measure(table: Trumps, seed: int) -> Measures:
    played, plan = check.trial(table, seed), Plan.of(table)
    skill = _skill(table, plan, played.tricks.mean, seed)
    return Measures(
        cards=len(table.decks[0].cards),
        games=played.games,
        minutes=played.minutes.median,
        first_caller_wins=first_caller_share(played.wins, played.rules["first"]).share,
        unfinished=played.unfinished_share.share,
        lead_changes=played.lead_changes.mean,
        rarest_call=min(each.called.share if each.called else 0 for each in played.categories),
        skill=skill.share,
        skill_interval=skill.interval,
        closeness=merits.closeness(Plan.of(routing.timed(table)), played.lengths),
        findings=check.findings(table, played),
    )


def _skill(table: Trumps, plan: Plan, tricks_a_game: float, seed: int) -> Share:
    bots = ("odds",) * (table.seats - 1) + ("memory",)
    tricks = _MEMORY_TRICKS if routing.kernel_plays(table.options, bots) else _READABLE_TRICKS
    games = min(merits.skill_games(plan, tricks_a_game, tricks), 10_000)
    played = check.played_out(table, "random", games=games, bots=bots, seed=seed)
    return first_caller_share(played.wins, table.seats - 1)


def with_deck(table: Trumps, deck: Deck) -> Trumps:
    """A word or a category that the rules name may have been left out."""
    options, names = table.options, {each.name for each in deck.categories}
    written = words_on_cards(deck)
    words = {w: n for w, n in options.words.items() if w.strip().casefold() in written}
    flip = tuple(name for name in options.flip if name in names)
    return Trumps(replace(options, words=words, flip=flip), [deck], table.seats)


def changes(before: Deck, after: Deck) -> Iterator[Change]:
    for place, (old, new) in enumerate(zip(before.cards, after.cards, strict=True)):
        for category in after.categories:
            figures = old.values.get(category.name), new.values.get(category.name)
            if figures[0] != figures[1]:
                shown = str(old.figure(category)), str(new.figure(category))
                name = str(card_name(before, place))
                yield Change(place, name, category.name, *figures, *shown)


def offered(balances: Sequence[Balance]) -> Balance:
    """The first, and as its alternatives those of the rest that miss no more goals."""
    balances = [each for each in balances if len(each.missed) <= len(balances[0].missed)]
    if len(balances) == 1:
        return balances[0]
    leaders: dict[Merit, int] = {}
    for merit in get_args(Merit):
        values = [getattr(each if merit == "objective" else each.after, merit) for each in balances]
        if len(set(values)) > 1:
            leaders[merit] = values.index(max(values))
    first, *rest = (
        replace(each, best_for=tuple(merit for merit in leaders if leaders[merit] == place))
        for place, each in enumerate(balances)
    )
    return replace(first, alternatives=tuple(rest))
