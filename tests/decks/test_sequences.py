"""Whatever a designer does, in whatever order, no work is lost and the later change wins.

The model knows each card and category by a number that no name or figure gives away. Figures are
whole centimetres, and no two are alike, so the right deck is never in doubt.
"""

import copy
import csv
import io
import itertools
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.decks.photos import photo
from trumps.decks.drafts.folder import Edit, Source
from trumps.decks.drafts.units import Evening
from trumps.decks.drafts.update import Update
from trumps.decks.export import export_deck
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.reader import read_deck
from trumps.decks.library import Library

NAMES = ("Zebra", "Lion", "Okapi", "Wombat", "Gnu")
HEADINGS = ("Height", "Tail", "Jump", "Stride")
PHOTOS = [photo(colour, (16, 16)) for colour in ("red", "blue", "green")]

tabs = st.integers(0, 1)
some = st.integers(0, 7)


def nth(things, number):
    return list(things)[number % len(things)]


def applied(target, patch):
    """As the page does it. Returns the patch that takes it back."""
    back = {}
    for key, value in patch.items():
        was = target.get(key)
        if isinstance(value, dict) and isinstance(was, dict):
            back[key] = applied(was, value)
            continue
        back[key] = target.pop(key, None)
        if isinstance(value, dict):
            applied(target.setdefault(key, {}), value)
        elif value is not None:
            target[key] = value
    return back


class Sheet:
    """A file on the designer's disk, by the ids that its rows and columns have in the draft."""

    def __init__(self, filename, text, cards, categories):
        self.filename = filename
        self.head, *rows = csv.reader(io.StringIO(text))
        self.rows = dict(zip(cards, rows, strict=False))
        self.settings = rows[len(cards) :]
        self.columns = {key: at + 1 for at, key in enumerate(categories)}
        self.changed, self.respelt = {}, set()

    def data(self):
        text = io.StringIO()
        csv.writer(text).writerows([self.head, *self.rows.values(), *self.settings])
        return text.getvalue().encode()


class Designer(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home, self.fresh = TemporaryDirectory(), itertools.count(101, 37).__next__
        lines = [["Name", *(f"{each} (cm)" for each in HEADINGS)]]
        lines += [[name, *(str(self.fresh()) for _ in HEADINGS)] for name in NAMES]
        text = "\n".join(map(",".join, lines))
        told = Corrections(columns={"Tail (cm)": ColumnCorrection(better="lower")})
        source, self.library = Source("zoo.csv", text.encode(), told), Library(Path(self.home.name))
        self.key = self.library.add(read_deck(source.data, "zoo.csv", told).deck, source)
        self.folder = self.library.open(self.key)
        self.sheets = [Sheet("zoo.csv", text, self.draft.cards, self.draft.categories)]
        self.sheets[0].seen = self.facts()
        self.steps = [[], []]

    def teardown(self):
        self.home.cleanup()

    @property
    def draft(self):
        return self.folder.read()[0].draft

    def facts(self):
        """What the deck says, with every figure in centimetres."""
        read = self.folder.read()[1]
        draft = read.draft
        facts = {("look", k): v for k, v in (msgspec.to_builtins(draft.look) or {}).items() if v}
        for key, card in draft.cards.items():
            facts |= {(key, "card"): True, (key, "name"): card.name, (key, "photo"): card.picture}
            assert card.picture is None or card.picture in draft.pictures
        for column, category in draft.categories.items():
            facts[column, "better"] = category.better
            times = {"cm": 1, "m": 100, "mm": 0.1}[read.columns[column].unit]
            facts |= {(key, column): round(n * times, 6) for key, n in read.figures(column).items()}
        return {key: value for key, value in facts.items() if value}

    def changes(self, before):
        now = self.facts()
        return {key: now.get(key) for key in before | now if before.get(key) != now.get(key)}

    def edit(self, tab, patch):
        before, back = self.facts(), applied(msgspec.to_builtins(self.draft), patch)
        units = {key: each.unit for key, each in self.folder.read()[1].columns.items()}
        assert self.folder.edit([Edit(secrets.token_hex(), copy.deepcopy(patch))]) == []
        self.steps[tab].append((patch, back, units, before, self.changes(before)))
        return self.changes(before)

    def set(self, tab, card, fact, value, **patch):
        key = nth(self.draft.cards, card)
        assert self.edit(tab, {"cards": {key: patch}}).keys() <= {(key, fact)}
        assert self.facts()[key, fact] == value

    @rule(tab=tabs, card=some, column=some)
    def type_a_figure(self, tab, card, column):
        key, figure = nth(self.draft.categories, column), self.fresh()
        times = {"cm": 1, "m": 100, "mm": 0.1}[self.folder.read()[1].columns[key].unit]
        self.set(tab, card, key, figure, cells={key: f"{figure / times:g}"})

    @rule(tab=tabs, card=some)
    def type_a_name(self, tab, card):
        name = f"Beast {self.fresh()}"
        self.set(tab, card, "name", name, name=name)

    @rule(tab=tabs)
    def add_a_card(self, tab):
        self.edit(tab, {"cards": {f"typed-{self.fresh()}": {"order": self.fresh()}}})

    @precondition(lambda self: len(self.draft.cards) > 4)
    @rule(tab=tabs, card=some)
    def delete_a_card(self, tab, card):
        self.edit(tab, {"cards": {nth(self.draft.cards, card): None}})

    @rule(tab=tabs, card=some, data=some)
    def add_a_photo(self, tab, card, data):
        key = self.folder.keep_picture(nth(PHOTOS, data))
        cards = {nth(self.draft.cards, card): {"picture": key}}
        self.edit(tab, {"pictures": {key: {"name": f"{key[:4]}.jpg"}}, "cards": cards})

    @rule(tab=tabs, field=st.sampled_from(["ink", "back", "paper"]))
    def change_the_look(self, tab, field):
        self.edit(tab, {"look": {field: f"#{self.fresh():06}"}})

    @rule(tab=tabs, column=some, unit=st.sampled_from([("m", 2), ("cm", 1), ("mm", 0)]))
    def even_out(self, tab, column, unit):
        evening = Evening(self.folder.read()[1], nth(self.draft.categories, column), *unit)
        assert self.edit(tab, msgspec.to_builtins(evening.patch())) == {}

    @precondition(lambda self: any(self.steps))
    @rule(tab=tabs)
    def undo(self, tab):
        made, back, units, before, changed = (self.steps[tab] or self.steps[1 - tab]).pop()
        now = self.facts()
        self.folder.edit([Edit(secrets.token_hex(), back, made, units)])
        undone = self.changes(now)
        assert undone == {key: before.get(key) for key in undone}
        assert all(key in changed and now.get(key) == changed[key] for key in undone), undone
        if now == {key: value for key, value in (before | changed).items() if value}:
            assert self.facts() == before or "origin" in made
        for sheet in self.sheets if "origin" in made else ():
            sheet.seen = None

    @precondition(lambda self: len(self.sheets) == 1)
    @rule()
    def save_for_excel(self):
        read, filename = self.folder.read()[1], f"{self.draft.name}.csv"
        text = export_deck(self.folder.deck(), filename).decode("utf-8-sig")
        self.folder.note_export("csv")
        self.sheets.append(Sheet(filename, text, read.places(), self.draft.ordered("categories")))
        self.sheets[1].seen = self.facts()

    @rule(sheet=some, card=some, column=some, respell=st.sampled_from(["", "card", "heading"]))
    def change_a_sheet(self, sheet, card, column, respell):
        sheet, figure = nth(self.sheets, sheet), self.fresh()
        card, column = nth(sheet.rows, card), nth(sheet.columns, column)
        at = sheet.columns[column]
        # With more than one figure changed too, a respelt card could as well be another.
        if any(card == each for each, _ in sheet.changed):
            return
        times = {"(cm)": 1, "(m)": 100, "(mm)": 0.1}[sheet.head[at].split()[-1]]
        sheet.rows[card][at], sheet.changed[card, column] = f"{figure / times:g}", figure
        if respell == "card" and all(sheet.rows[card][1:5]) and "Plains" not in sheet.rows[card][0]:
            sheet.rows[card][0] = sheet.changed[card, "name"] = f"Plains {sheet.rows[card][0]}"
        elif respell == "heading" and "Usual" not in sheet.head[at]:
            sheet.head[at] = f"Usual {sheet.head[at]}"

    @rule(tab=tabs, sheet=some, again=st.booleans())
    def drop(self, tab, sheet, again):
        sheet, before = nth(self.sheets, sheet), self.facts()
        filename, data = sheet.filename.replace(".", " (1)." if again else "."), sheet.data()
        update = Update(self.folder, filename, data)
        told = update.corrections()
        merge = update.merge(told, read_deck(data, filename, told), "all", {})
        changed = self.edit(tab, msgspec.to_builtins(update.patch(merge)))
        if sheet.seen is None:  # An update was undone, so this file's changes may come again.
            assert all(changed.values()), changed
        else:
            assert changed == {
                key: value
                for key, value in sheet.changed.items()
                if (key[0], "card") in before and before.get(key) == sheet.seen.get(key)
            }
            sheet.seen |= sheet.changed
        assert not changed or any(each.kind == "changed" for each in merge.changes)
        sheet.changed = {}

    @invariant()
    def what_is_saved_opens(self):
        deck = Library(self.library.folder).load(self.key)
        assert len(deck.categories) == len(HEADINGS)
        assert [each.better for each in deck.categories].count("lower") == 1

    @rule()
    def export(self):
        deck = self.library.load(self.key)
        assert read_deck(export_deck(deck, "a.json"), "a.json").deck == deck


TestDesigner = Designer.TestCase
TestDesigner.settings = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
