"""Pairs of a file's columns and rows with a draft's categories and cards."""

from collections import defaultdict, deque
from collections.abc import Hashable, Mapping
from operator import eq

from msgspec import Struct

from trumps.decks.drafts.draft import Draft, DraftCard, DraftCategory, Part
from trumps.decks.drafts.likeness import Rows, alike, fold, renumbered
from trumps.decks.drafts.origin import Origin, relabelled

Marks = Mapping[str, Hashable]
"""Something to know each card or category by, by its id. An empty mark matches nothing."""

Answers = dict[Part, dict[str, str]]
"""By a name in the file, the id that it stands for, or "" for a new one."""


class Doubts(Struct):
    """The file has names that the deck has not, and the deck has some that the file has not."""

    ids: dict[str, str]
    """As in `Answers`."""
    choices: dict[str, str]
    """The deck's names, by id."""


class Pairing:
    """`draft` is the file's, with the ids that its cards and categories have or had in `mine`."""

    def __init__(self, mine: Draft, origin: Origin, file: Origin, answers: Answers) -> None:
        self.doubts: dict[Part, Doubts] = {}
        self._base, self._mine, self._answers = origin.draft, mine, answers
        # One figure in common is no sign of one card, unless this is the same file read again.
        self._enough = 1 if file.source.data == origin.source.data else 2
        new, headings, old_headings = file.draft, file.headings(), origin.headings()
        had = self._remembered("categories")
        columns = _paired(
            (_folded(headings), _folded({key: old_headings[key] for key in had})),
            (_names(new.categories), _names(mine.categories)),
            (_folded(headings), _names(mine.categories)),
        )
        known = relabelled(new, {}, columns)
        rows, were = known.ordered_cards(), self._remembered("cards")
        shared = [key for key in columns.values() if key in had]
        now, before = _rows(rows, shared), _rows(were, shared)
        self._renumbered = renumbered(now, before)
        cards = _paired(
            (now, before),
            (self._renumbered, {key: key for key in before}),
            (_names(rows), _names(were)),
            (_names(rows), _names(mine.ordered_cards())),
        )
        weak = self._part_shifted(cards, known)
        if renamed := self._rest("categories", relabelled(new, cards, {}), columns, headings, {}):
            columns |= renamed
            known = relabelled(new, {}, columns)
            weak = self._part_shifted(cards, known)
        names = {key: card.name for key, card in rows.items()}
        cards = {key: old for key, old in cards.items() if key not in self._renumbered}
        cards |= self._rest("cards", known, cards, names, weak)
        self.draft = relabelled(new, cards, columns)

    def _part_shifted(self, pairs: dict[str, str], new: Draft) -> dict[str, str]:
        """Parts Mk 2 from Mk 2 if it has become Mk 3. Returns the `weak` pairs that are left."""
        shared = [key for key in new.categories if key in self._base.categories]
        now, before = _rows(new.cards, shared), _rows(self._base.cards, shared)
        weak = {
            old: key
            for key, old in pairs.items()
            if old in before and 2 * sum(map(eq, now[key], before[old])) <= len(now[key])
        }
        if weak and (loose := [key for key in now if key not in pairs]):
            free = before.keys() - pairs.values() | weak.keys()
            found = alike("cards", new, [*loose, *weak.values()], [self._base], free, self._enough)
            said = self._answers.get("cards", {})
            for key in loose:
                if namesake := weak.pop(said.get(new.cards[key].name, found.get(key, "")), None):
                    del pairs[namesake]
                    loose.append(namesake)
        return weak

    def _remembered(self, part: Part) -> dict[str, DraftCard]:
        """One that was deleted and then typed in again is forgotten, in favour of the new one."""
        base, mine = self._base.ordered(part), self._mine.ordered(part)
        typed = {fold(each.name) for key, each in mine.items() if key not in base}
        return {key: x for key, x in base.items() if key in mine or fold(x.name) not in typed}

    def _rest(
        self, part: Part, new: Draft, pairs: dict[str, str], names: dict[str, str], weak: Marks
    ) -> dict[str, str]:
        """Of those that no name pairs: as a person has said, or else by likeness."""
        old, taken = self._remembered(part) | self._mine.ordered(part), set(pairs.values())
        free = {key: each.name for key, each in old.items() if key not in taken or key in weak}
        loose = {key: name for key, name in names.items() if key not in pairs}
        if not (free and loose):
            return {}
        said = self._answers.get(part, {})
        usual = {k: self._renumbered.get(k) for k, name in loose.items() if name not in said}
        own = {key: key for key in free}
        found = _paired(({key: said.get(name) for key, name in loose.items()}, own), (usual, own))
        unsaid = [key for key in usual if key not in found]
        left = free.keys() - found.values() - taken
        found |= alike(part, new, unsaid, (self._base, self._mine), left, self._enough)
        ids = {loose[key]: found.get(key, "") for key in [*found, *loose]}
        chosen = set(found.values())
        if choices := {key: name for key, name in free.items() if name or key in chosen}:
            self.doubts[part] = Doubts(ids, choices)
        return found


def _paired(*ways: tuple[Marks, Marks]) -> dict[str, str]:
    """Surer ways go first, and those with the same mark pair off in order."""
    pairs: dict[str, str] = {}
    for new, old in ways:
        taken = set(pairs.values())
        waiting: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        for key, mark in old.items():
            if mark and key not in taken:
                waiting[mark].append(key)
        for key, mark in new.items():
            if key not in pairs and waiting[mark]:
                pairs[key] = waiting[mark].popleft()
    return pairs


def _folded(names: Mapping[str, str]) -> Marks:
    return {key: fold(name) for key, name in names.items()}


def _names(things: Mapping[str, DraftCard | DraftCategory]) -> Marks:
    return {key: fold(each.name) for key, each in things.items()}


def _rows(cards: Mapping[str, DraftCard], columns: list[str]) -> Rows:
    return {key: (fold(card.name), *map(card.cells.get, columns)) for key, card in cards.items()}
