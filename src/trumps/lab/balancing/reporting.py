"""Before and after: measured and compared."""

from collections.abc import Iterator

from trumps.core.deck import Deck
from trumps.games.trumps.rules import Trumps
from trumps.lab.balancing.results import Change, Measures
from trumps.lab.checking import check
from trumps.lab.checking.course import first_caller_share
from trumps.lab.checking.findings import card_name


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
                name = str(card_name(before, place))
                yield Change(place, name, category.name, *figures, *shown)
