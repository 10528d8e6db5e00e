"""A look-up: what each card's name stands for, with its picture and its figures."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from trumps.core.errors import DeckError
from trumps.core.messages import Message, msg
from trumps.decks.importing.limits import check_names
from trumps.decks.lookup.client import Client
from trumps.decks.lookup.columns import FoundColumn, Held, columns
from trumps.decks.lookup.free_pictures import FreePicture, free_pictures
from trumps.decks.lookup.items import ITEMS_AT_ONCE, Item, items
from trumps.decks.lookup.subjects import ITEM, Subject, articles, candidates

MOST_NAMES = 300


class Found(Struct):
    subject: Subject | None = None
    choices: list[Subject] = field(default_factory=list)
    picture: FreePicture | None = None
    lack: Message | None = None
    """What was not found."""


class Findings(Struct):
    cards: dict[str, Found]
    columns: list[FoundColumn]
    failures: list[Message]
    """Asking again may mend these."""


def find(
    client: Client,
    terms: Mapping[str, str],
    held: Sequence[Held] | None,
    doubted: Collection[str] = (),
) -> Findings:
    """`terms` is by card, and a `doubted` card gets choices. With no `held`, only pictures."""
    if len(terms) > MOST_NAMES:
        raise DeckError.coded(
            "lookup.too-many", "The limit for looking up is {limit} names.", limit=MOST_NAMES
        )
    check_names(terms.values())
    direct = client.each(articles, (term for term in terms.values() if not ITEM.fullmatch(term)))
    unsure = (term for card, term in terms.items() if card in doubted or direct.get(term) == [])
    others = client.each(candidates, unsure, size=1)
    cards = {card: _found(term, direct.get(term), others.get(term)) for card, term in terms.items()}
    subjects = {card: each.subject for card, each in cards.items() if each.subject}
    ids = (s.item for s in subjects.values() if s.item and (held is not None or not s.file))
    known = client.each(items, ids, ITEMS_AT_ONCE)
    for card, subject in subjects.items():
        cards[card].subject = subjects[card] = _completed(subject, known.get(subject.item))
    pictures = client.each(free_pictures, (each.file for each in subjects.values() if each.file))
    for card, subject in subjects.items():
        cards[card].picture = next(iter(pictures.get(subject.file, ())), None)
        if client.failures.keys() & {subject.item, subject.file}:
            cards[card].lack = msg("Only a part of it could be looked up.")
        elif not cards[card].picture:
            cards[card].lack = msg("No free picture was found.")
    with_items = {card: (s.item, known[s.item]) for card, s in subjects.items() if s.item in known}
    offered = [] if held is None else columns(client, with_items, held)
    failures = {str(each): each for each in client.failures.values()}
    return Findings(cards, offered, list(failures.values()))


def _found(term: str, direct: list[Subject] | None, others: list[Subject] | None) -> Found:
    """A guess is never taken for the person's choice."""
    if item := ITEM.fullmatch(term):
        direct = [Subject(term, "", item=item[1])]
    alike = [e for e in others or () if e.term.casefold() == term.casefold()]
    if sure := direct or (len(alike) == 1 and alike):
        return Found(sure[0], [each for each in others or () if each.term != sure[0].term])
    if others is None:
        return Found(lack=msg("It could not be looked up."))
    return Found(
        None, others, lack=msg("Which one is meant?") if others else msg("Nothing was found.")
    )


def _completed(subject: Subject, item: Item | None) -> Subject:
    item = item or Item("", "", "", {})
    return replace(
        subject,
        title=subject.title or item.label or subject.item,
        description=subject.description or item.description,
        file=subject.file or item.file,
    )
