"""The figures that most of the cards have, as categories in one unit each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from trumps.core.deck import Category, Number
from trumps.core.messages import Message, msg
from trumps.decks.drafts.read_draft import ReadDraft
from trumps.decks.importing.corrections import Better
from trumps.decks.importing.report import exactly
from trumps.decks.importing.table import simplest
from trumps.decks.importing.values.units import converted, known_unit
from trumps.decks.importing.vocabulary import plain
from trumps.decks.lookup.client import WIKIDATA, Client
from trumps.decks.lookup.items import Fact, Item, labels

_MOST_OFFERED = 15
_MOST_TICKED = 5
_FAVOURITES = "P1082 P2046 P2048 P2044 P2043 P2067 P2052 P2250 P1101 P571 P569"
"""Population, area, height, elevation, length, mass, speed, lifespan, floors, start and birth."""
_UNITS = (
    "1= date= Q11573=m Q174728=cm Q174789=mm Q828224=km Q3710=ft Q218593=in Q482798=yd Q253276=mi"
    " Q1811=au Q531=ly Q11570=kg Q41803=g Q3241121=mg Q191118=t Q100995=lb Q48013=oz Q11574=s"
    " Q7727=min Q25235=h Q573=day Q23387=week Q5151=month Q577=year Q1092296=year Q24564698=year"
    " Q180154=km/h Q211256=mph Q182429=m/s Q3674704=km/s Q128822=knot Q25236=W Q3320608=kW"
    " Q6982035=MW Q2276380=hp Q160857=PS Q25343=m² Q712226=km² Q35852=ha Q81292=acre Q232291=mi²"
    " Q857027=ft² Q25517=m³ Q11582=l Q25267=°C Q42289=°F Q11579=K Q11229=% Q4917=$ Q4916=€"
)
_SYMBOLS = dict(each.split("=") for each in _UNITS.split())
_METRIC = {"ft": "m", "in": "cm", "yd": "m", "mi": "km", "lb": "kg", "oz": "g", "°F": "°C"}
_METRIC |= {"mph": "km/h", "knot": "km/h", "acre": "ha", "mi²": "km²", "ft²": "m²"}
_WORDS = {"day": msg("days"), "week": msg("weeks"), "month": msg("months"), "year": msg("years")}
_PLAINER = {"P571": msg("Dates from"), "P569": msg("Born"), "P2044": msg("Elevation")}
_PLAINER |= {"P1101": msg("Floors"), "P1301": msg("Lifts")}


class Held(NamedTuple):
    """A category that the deck has already."""

    key: str
    label: str
    unit: str | None
    """`None` while it has neither a unit nor a figure."""


class FoundFigure(Struct):
    value: Number
    source: str
    shown: Message
    is_doubtful: bool
    """It is one of several."""


class FoundColumn(Struct):
    key: str
    """That of the deck's own category, or else the property's id."""
    name: str
    unit: str
    better: Better
    figures: dict[str, FoundFigure]
    """By card."""
    ticked: bool = False


def held_by(draft: ReadDraft) -> list[Held]:
    held = []
    for key, reading in draft.columns.items():
        has_cells = any(card.cells.get(key, "") != "" for card in draft.cards.values())
        if has_cells or draft.draft.categories[key].name.strip():
            label = Category(reading.heading, reading.unit).label
            held.append(Held(key, label, reading.unit or ("" if has_cells else None)))
    return held


def columns(
    client: Client, cards: Mapping[str, tuple[str, Item]], held: Sequence[Held]
) -> list[FoundColumn]:
    """Each card comes with its item's id. Those that fill the deck's own categories are first."""
    counts = Counter(key for _, item in cards.values() for key in item.facts)
    common = [key for key, count in counts.most_common() if 2 * count >= len(cards)]
    common.sort(key=lambda key: key not in _FAVOURITES.split())
    units = {fact.unit for _, it in cards.values() for k in common for fact in it.facts.get(k, ())}
    named = client.each(labels, [*common, *sorted(units - _SYMBOLS.keys())])
    names = {key: each.label[:100] for key, each in named.items() if each.label} | _SYMBOLS
    by_name = {plain(each.label): each for each in held}
    found: dict[str, FoundColumn] = {}
    for key in filter(names.__contains__, common):
        own = by_name.get(plain(names[key]))
        names[key] = _PLAINER[key].to(client.language) if key in _PLAINER else names[key]
        own = next((it for it in held if it.key == key), own or by_name.get(plain(names[key])))
        column = _column(client, key, cards, names, own or Held(key, "", None))
        values = [figure.value for figure in column.figures.values()]
        is_playable = 2 * len(values) >= len(cards) and len(set(values)) >= min(2, len(cards))
        if column.ticked or is_playable:
            found.setdefault(column.key, column)
    offered = sorted(found.values(), key=lambda each: not each.ticked)[:_MOST_OFFERED]
    for column in offered[: max(0, _MOST_TICKED - len(held) + sum(c.ticked for c in offered))]:
        column.ticked = True
    return offered


def _column(
    client: Client,
    key: str,
    cards: Mapping[str, tuple[str, Item]],
    names: Mapping[str, str],
    own: Held,
) -> FoundColumn:
    facts = {card: item.facts.get(key, []) for card, (_, item) in cards.items()}
    given = [names.get(fact.unit, fact.unit) for each in facts.values() for fact in each]
    usual = Counter(_METRIC.get(unit, unit) for unit in given).most_common(1)[0][0]
    unit = usual if own.unit is None else own.unit
    shown = _WORDS[unit].to(client.language) if own.unit is None and unit in _WORDS else unit
    is_date = any(fact.unit == "date" for each in facts.values() for fact in each)
    figures = {}
    for card, each in facts.items():
        amounts = (_in_unit(fact, names.get(fact.unit), unit) for fact in each)
        if values := {amount for amount in amounts if amount is not None}:
            value = min(values) if is_date else max(values)
            said = msg("{number} {unit}", number=exactly(value), unit=shown)
            if each[0].year is not None:
                said = msg("{figure} (in {year})", figure=said, year=str(each[0].year))
            source = f"https://{WIKIDATA}/wiki/{cards[card][0]}"
            figures[card] = FoundFigure(value, source, said, len(values) > 1)
    name = own.label or names[key][:1].upper() + names[key][1:]
    better: Better = "lower" if is_date else "higher"
    return FoundColumn(own.key, name, shown, better, figures, ticked=bool(own.label))


def _in_unit(fact: Fact, given: str | None, wanted: str) -> Number | None:
    if given == wanted:
        return simplest(fact.amount)
    source, target = known_unit(_SYMBOLS.get(fact.unit, "")), known_unit(wanted)
    if not (source and target and source.measures == target.measures):
        return None
    exact = converted(fact.amount, source, target)
    return simplest(round(exact) if abs(exact) >= 1000 else float(f"{exact:.4g}"))
