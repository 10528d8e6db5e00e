"""A balancing in words. The server imports this, so it loads nothing heavy."""

from collections.abc import Iterator

from msgspec.structs import replace

from trumps.core.deck import Deck
from trumps.core.language import Language
from trumps.core.messages import Message, msg, number, percent, plural, sentences
from trumps.lab.balancing.results import Balance, Change, Measures
from trumps.lab.checking import findings
from trumps.lab.figures import careful_percent, tenths

_LENGTH_MISSED, _START_MISSED = 0.1, 0.05


def shortfalls(after: Measures, minutes: float, players: int) -> Iterator[Message]:
    if abs(after.minutes / minutes - 1) > _LENGTH_MISSED:
        takes = plural(
            "A game takes {count} minute, not {wanted}.",
            "A game takes {count} minutes, not {wanted}.",
            round(after.minutes, 1),
            wanted=tenths(minutes),
        )
        if after.minutes < minutes:
            yield sentences(takes, msg("Try a longer search, or more cards."))
        else:
            yield sentences(takes, msg("Try a longer search, or fewer cards."))
    if after.first_caller_wins > 1 / players + _START_MISSED:
        yield msg(
            "The first caller still has {share} of the wins. "
            "Try a longer search, or a longer game.",
            share=percent(after.first_caller_wins),
        )


def comparison(balance: Balance) -> list[tuple[Message, Message, Message]]:
    """Rows of a title, before and after."""
    before, after = _in_words(balance.before), _in_words(balance.after)
    return [(title, before[title], after[title]) for title in before]


def _in_words(measures: Measures) -> dict[Message, Message]:
    return {
        msg("Cards"): number(measures.cards),
        msg("Minutes (median)"): tenths(measures.minutes),
        msg("First caller wins"): careful_percent(measures.first_caller_wins),
        msg("Never end"): careful_percent(measures.unfinished),
        msg("Lead changes"): tenths(measures.lead_changes),
        msg("Rarest category called"): careful_percent(measures.rarest_call),
        msg("Skill beats guessing"): careful_percent(measures.skill),
        msg("Faults"): number(len(measures.findings)),
    }


def translated(balance: Balance, source: Deck, language: Language) -> Balance:
    """`source` is the deck that was balanced."""

    def measured(measures: Measures) -> Measures:
        return replace(measures, findings=findings.translated(measures.findings, language))

    def named(change: Change) -> Change:
        name = findings.card_name(source, change.card)
        return replace(change, name=name.to(language)) if isinstance(name, Message) else change

    missed = shortfalls(balance.after, balance.minutes, balance.players)
    return replace(
        balance,
        before=measured(balance.before),
        after=measured(balance.after),
        shortfalls=tuple(each.to(language) for each in missed),
        changes=tuple(map(named, balance.changes)),
    )
