"""Before and after: measured, compared and put into words."""

from collections.abc import Iterator

from trumps.core.deck import Deck
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing.results import Balance, Change, Measures
from trumps.lab.checking import check
from trumps.lab.checking.course import first_caller_share
from trumps.lab.checking.findings import card_name
from trumps.lab.wording import number, percent

_LENGTH_MISSED, _START_MISSED = 0.1, 0.05


def measure(table: Trumps, seed: int) -> Measures:
    played = check.trial(table, seed)
    skilled = check.trial(table, seed, bots=("random",) * (table.seats - 1) + ("odds",))
    return Measures(
        cards=len(table.decks[0].cards),
        games=played.games,
        minutes=played.minutes.median,
        first_caller_wins=first_caller_share(played.wins, played.rules["first"]).share,
        unfinished=played.unfinished_share.share,
        lead_changes=played.lead_changes.mean,
        rarest_call=min(each.called.share if each.called else 0 for each in played.categories),
        skill=skilled.wins[-1] / max(sum(skilled.wins), 1),
        findings=check.findings(table, played),
    )


def changes(before: Deck, after: Deck) -> Iterator[Change]:
    for place, (old, new) in enumerate(zip(before.cards, after.cards, strict=True)):
        for category in before.categories:
            figures = old.values.get(category.name), new.values.get(category.name)
            if figures[0] != figures[1]:
                shown = str(old.figure(category)), str(new.figure(category))
                yield Change(place, card_name(before, place), category.name, *figures, *shown)


def shortfalls(after: Measures, minutes: float, players: int) -> Iterator[str]:
    if abs(after.minutes / minutes - 1) > _LENGTH_MISSED:
        size = "more" if after.minutes < minutes else "fewer"
        yield (
            f"A game takes {number(after.minutes)} minutes, not {number(minutes)}. "
            f"Try a longer search, or {size} cards."
        )
    if after.first_caller_wins > 1 / players + _START_MISSED:
        yield (
            f"The first caller still has {after.first_caller_wins:.0%} of the wins. "
            "Try a longer search, or a longer game."
        )


def comparison(balance: Balance) -> list[tuple[str, str, str]]:
    """Rows of a title, before and after."""
    before, after = _in_words(balance.before), _in_words(balance.after)
    return [(title, before[title], after[title]) for title in before]


def _in_words(measures: Measures) -> dict[str, str]:
    return {
        "Cards": f"{measures.cards:,}",
        "Minutes (median)": number(measures.minutes),
        "First caller wins": percent(measures.first_caller_wins),
        "Never end": percent(measures.unfinished),
        "Lead changes": number(measures.lead_changes),
        "Rarest category called": percent(measures.rarest_call),
        "Skill beats guessing": percent(measures.skill),
        "Faults": f"{len(measures.findings):,}",
    }
