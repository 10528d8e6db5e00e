"""A file is read again, or a newer one is dropped, after work by hand."""

import secrets
import shutil
from itertools import product
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.decks.helpers import read
from tests.decks.photos import photo
from trumps.core.deck import Category
from trumps.decks.builtin import builtin_deck
from trumps.decks.drafts.folder import Edit, Source
from trumps.decks.drafts.units import Evening
from trumps.decks.drafts.update import Update
from trumps.decks.export import export_deck
from trumps.decks.importing.corrections import ColumnCorrection, Corrections
from trumps.decks.importing.reader import read_deck
from trumps.decks.library import Library
from trumps.web.shared.import_preview import preview_of

CLASS = "Name,Height,Time,Bravery\nMia,142,8.9,High\nZoe,138,9.4,Low\nTom,150,9.1,High\n"
BRAVERY = {"columns": {"Bravery": {"use": "category", "words": {"High": 3, "Low": 1}}}}


class Editor:
    def __init__(self, text=CLASS, told=BRAVERY, *, name=None):
        source = Source("class.csv", text.encode(), msgspec.convert(told, Corrections))
        self.folder = Library().open(name or Library().add(read(text, **told).deck, source))

    @property
    def draft(self):
        return self.folder.read()[0].draft

    def id(self, name):
        things = self.draft.cards | self.draft.categories
        return next(key for key, each in things.items() if each.name == name)

    def edit(self, **patch):
        assert self.folder.edit([Edit(secrets.token_hex(), patch)]) == []

    def type(self, card, category, text):
        self.edit(cards={self.id(card): {"cells": {self.id(category): text}}})

    def drop(self, text, keeping="all", filename="class.csv", same=None, **columns):
        """Returns the changes by kind. `columns` are those made in the column check."""
        data = text if isinstance(text, bytes) else text.encode()
        update = Update(self.folder, filename, data)
        told = update.corrections()
        for heading, change in columns.items():
            told.columns[heading] = replace(told.columns.get(heading, ColumnCorrection()), **change)
        merge = update.merge(told, read_deck(data, filename, told), keeping, same or {})
        self.doubts = merge.doubts
        self.edit(**update.patch(merge))
        changes = {}
        for change in merge.changes:
            changes.setdefault(change.kind, []).append(change.subject)
        return changes

    def rows(self):
        deck = self.folder.deck()
        names = tuple(category.name for category in deck.categories)
        return [names, *((card.name, *card.values.values()) for card in deck.cards)]

    def work_by_hand(self):
        self.type("Mia", "Height", "143")
        picture = self.folder.keep_picture(photo())
        self.edit(
            pictures={picture: {"name": "zoe.jpg"}},
            cards={
                self.id("Zoe"): {"name": "Zoë", "picture": picture},
                "ann": {"order": 3, "name": "Ann", "cells": {self.id("Height"): "130"}},
            },
            categories={
                self.id("Time"): {"name": "Sprint", "better": "lower"},
                self.id("Bravery"): {"words": [["High", 9], ["Low", 2]]},
            },
        )
        return self


def released_draft():
    """As the first release stored `Editor().work_by_hand()`."""
    shutil.copytree(Path(__file__).parent / "draft-format-1", Library().folder / "released")
    return Editor(name="released")


@pytest.fixture(params=["new", "released"])
def worked(request):
    return Editor().work_by_hand() if request.param == "new" else released_draft()


def test_reading_the_same_file_again_changes_nothing(worked):
    before = worked.folder.deck()
    for _ in range(2):
        assert worked.drop(CLASS) == {"kept": ["Mia", "Zoë"], "kept_card": ["Ann"]}
        assert worked.folder.deck() == before


def test_changing_one_column_keeps_the_rest(worked):
    assert worked.drop(CLASS, Bravery={"use": "ignored"})["removed_category"] == ["Bravery"]
    assert worked.rows() == [
        ("Height", "Sprint"),
        ("Mia", 143, 8.9),
        ("Zoë", 138, 9.4),
        ("Tom", 150, 9.1),
        ("Ann", 130, None),
    ]
    assert worked.folder.deck().cards[1].picture == "zoe.jpg"
    assert "new_category" not in worked.drop(CLASS)


def test_an_updated_file_brings_only_its_own_changes(worked):
    newer = "Name,Age,Bravery,Time,Height\nZoe,9,High,9,138\nMia,10,High,8.9,142\nBo,9,Low,7,120\n"
    changes = worked.drop(newer, filename="class (2).csv")
    assert worked.rows() == [
        ("Age", "Bravery", "Sprint", "Height"),
        ("Zoë", 9, 9, 9, 138),
        ("Mia", 10, 9, 8.9, 143),
        ("Bo", 9, 2, 7, 120),
        ("Ann", None, None, None, 130),
    ]
    assert worked.folder.deck().category("Sprint").better == "lower"
    said = [changes[kind] for kind in ("new_card", "removed_card", "new_category", "changed")]
    assert said == [["Bo"], ["Tom"], ["Age"], ["Zoë", "Zoë"]]
    assert worked.folder.source().filename == "class (2).csv"


@pytest.mark.parametrize(
    ("keeping", "height", "names"),
    [
        ("all", 143, ["Mia", "Zoë", "Tom", "Ann"]),
        ("undisputed", 144, ["Mia", "Zoë", "Tom", "Ann"]),
        ("none", 144, ["Mia", "Zoe", "Tom"]),
    ],
)
def test_a_cell_that_both_changed_goes_as_chosen(worked, keeping, height, names):
    changes = worked.drop(CLASS.replace("142", "144"), keeping)
    assert (worked.rows()[1][1], [row[0] for row in worked.rows()[1:]]) == (height, names)
    assert ("disputed" in changes) == (keeping == "all")
    assert worked.folder.deck().cards[1].picture == "zoe.jpg"


def test_the_column_check_can_take_back_a_setting_made_by_hand(worked):
    worked.drop(CLASS, Time={"better": "higher", "name": ""})
    assert worked.folder.deck().category("Time").better == "higher"


def test_the_source_goes_back_with_the_draft(worked):
    origin = worked.draft.origin
    worked.drop("Car,Speed,Doors\nMini,90,2\nFord,80,4\n", filename="wrong.csv")
    worked.edit(origin=origin)
    assert worked.folder.source().filename == "class.csv"


def test_a_released_draft_whose_source_is_a_wrong_file_loses_nothing():
    editor = released_draft()
    cars = b"Car,Speed,Doors\nMini,90,2\nFord,80,4\n"
    editor.folder.keep_source(Source("cars.csv", cars, Corrections()))
    changes = editor.drop("Name,Height\nTom,151\n")
    assert (changes["changed"], changes["kept_card"]) == (["Tom"], ["Mia", "Zoë", "Ann"])


def test_what_was_deleted_stays_deleted_until_it_is_asked_for():
    editor = Editor()
    editor.edit(cards={editor.id("Zoe"): None}, categories={editor.id("Time"): None})
    for _ in range(2):
        editor.drop(CLASS)
        assert editor.rows() == [("Height", "Bravery"), ("Mia", 142, 3), ("Tom", 150, 3)]
    editor.drop(CLASS, Time={"use": "category"})
    assert editor.rows()[1] == ("Mia", 142, 8.9, 3)


def test_an_edited_card_or_column_outlives_its_place_in_the_file():
    editor = Editor()
    editor.type("Tom", "Time", "7")
    changes = editor.drop("Name,Height\nMia,142\n")
    assert editor.rows() == [("Height", "Time"), ("Mia", 142, 8.9), ("Tom", 150, 7)]
    assert (changes["removed_card"], changes["removed_category"]) == (["Zoe"], ["Bravery"])


def test_namesakes_and_names_changed_in_the_file_keep_their_own_edits():
    editor = Editor("Name,Age,Legs\nTom,1,2\nTom,3,4\nKit,5,6\n", {})
    _, second, kit = editor.draft.cards
    editor.edit(cards={second: {"family": "Cats"}, kit: {"family": "Foxes"}})
    editor.drop("Name,Age,Legs\nTom,3,4\nKitty,5,6\nTom,7,2\n")
    cards = [(card.name, card.values["Age"], card.family) for card in editor.folder.deck().cards]
    assert cards == [("Tom", 3, "Cats"), ("Kitty", 5, "Foxes"), ("Tom", 7, "")]


def test_a_heading_changed_in_the_file_is_the_same_category():
    editor = Editor()
    editor.edit(categories={editor.id("Time"): {"better": "lower"}})
    editor.drop(CLASS.replace("Time", "Race"))
    assert editor.folder.deck().category("Race").better == "lower"


def test_an_order_made_by_hand_stays():
    editor = Editor()
    editor.edit(cards={editor.id("Tom"): {"order": -1}})
    editor.drop(CLASS.replace("Mia", "Al,1,1,Low\nMia"))
    assert [row[0] for row in editor.rows()[1:]] == ["Tom", "Mia", "Zoe", "Al"]


def test_a_decimal_mark_is_not_forced_on_a_file_that_has_another():
    editor = Editor("Name;Size\nA;1,234\nB;1.234\n", {"columns": {"Size": {"decimal": "comma"}}})
    editor.drop("Name;Size\nA;1,235\nB;1.234\n")
    assert editor.rows()[1:] == [("A", 1.235), ("B", 1234)]
    editor.drop("Name,Size\nA,1.5\nB,2.125\n")
    assert editor.rows()[1:] == [("A", 1.5), ("B", 2.125)]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("imported", [True, False])
def test_an_export_that_was_worked_on_comes_back(imported, ending):
    editor = (
        Editor().work_by_hand() if imported else Editor(name=Library().add(builtin_deck("space")))
    )
    deck = editor.folder.deck()
    *most, last = deck.cards
    last = replace(last, values=last.values | {deck.categories[0].name: 77}, text={})
    changed, filename = replace(deck, cards=(*most, last)), f"out.{ending}"
    editor.drop(export_deck(changed, filename), filename=filename)
    assert editor.folder.deck() == changed


def test_a_file_takes_the_place_of_an_empty_decks_blanks():
    editor = Editor(name=Library().add_empty())
    assert set(editor.drop("Name,Legs\nHen,2\nAnt,6\n")) == {"new_card", "new_category"}
    assert (len(editor.draft.cards), len(editor.draft.categories)) == (2, 1)


ZOO = "Name,Height (cm),Price\nZebra,140,900\nLion,120,5000\nOkapi,155,7000\n"
CHEAPEST = {"columns": {"Price": {"better": "lower"}}}


def zoo():
    editor = Editor(ZOO, CHEAPEST)
    picture = editor.folder.keep_picture(photo())
    cards = {editor.id("Zebra"): {"picture": picture}}
    editor.edit(pictures={picture: {"name": "stripes.jpg"}}, cards=cards)
    return editor


def photos(editor):
    return [card.name for card in editor.folder.deck().cards if card.picture]


@pytest.mark.parametrize("name", ["Plains zebra", "Zebras", "Zébra"])
@pytest.mark.parametrize("heading", ["Price (£)", "Price today", "Cost"])
def test_what_is_respelt_as_its_figures_change_is_known_again(name, heading):
    editor = zoo()
    editor.type("Lion", "Price", "5500")
    editor.drop(ZOO.replace("Zebra,140,900", f"{name},140,1900").replace("Price", heading))
    assert editor.rows()[:3] == [("Height (cm)", heading), (name, 140, 1900), ("Lion", 120, 5500)]
    assert (photos(editor), editor.folder.deck().categories[1].better) == ([name], "lower")
    assert editor.doubts["cards"].ids == {name: editor.id(name)}
    assert editor.doubts["categories"].ids == {heading: editor.id(heading)}


@pytest.mark.parametrize("row", ["Gnu,140,300", "Zebra finch,10,20"])
def test_another_card_takes_no_photo_and_a_card_with_one_stays(row):
    editor = zoo()
    assert editor.drop(ZOO.replace("Zebra,140,900", row))["kept_card"] == ["Zebra"]
    assert photos(editor) == ["Zebra"]


@pytest.mark.parametrize(
    ("heading", "figures"),
    [
        ("Height (m)", (1.4, 1.2, 1.55)),
        ("Height (in)", (55, 47, 61)),
        ("Height (mm)", (140, 120, 155)),
        ("Size (m)", (1.4, 1.2, 1.55)),
        ("Size (ft)", (4.6, 3.9, 5.1)),
    ],
)
def test_what_is_renamed_as_a_unit_changes_is_known_again(heading, figures):
    editor = zoo()
    ids = editor.id("Zebra"), editor.id("Height (cm)")
    editor.drop(
        "Name,{},Price\nQuagga,{},900\nLion,{},5000\nOkapi,{},7000".format(heading, *figures)
    )
    assert (editor.id("Quagga"), editor.id(heading)) == ids
    assert (photos(editor), editor.rows()[1]) == (["Quagga"], ("Quagga", figures[0], 900))


def test_a_person_says_which_is_which():
    editor = zoo()
    zebra, price = editor.id("Zebra"), editor.id("Price")
    newer = "Name,Height (cm),Fee\nQuagga,1,2\nLions,120,3\nOkapi,155,4\n"
    editor.drop(newer, same={"cards": {"Quagga": zebra, "Lions": ""}, "categories": {"Fee": price}})
    assert (photos(editor), editor.doubts["cards"].ids["Lions"]) == (["Quagga"], "")
    for _ in range(2):
        assert editor.folder.deck().category("Fee").better == "lower"
        editor.drop(newer.replace("4", "5"))


def test_a_respelt_column_of_words_keeps_its_numbers():
    editor = Editor()
    editor.drop(CLASS.replace("Bravery", "Courage").replace("9.1,High", "9.1,Low"))
    assert [row[-1] for row in editor.rows()] == ["Courage", 3, 1, 1]


def test_a_column_with_a_like_name_and_other_figures_takes_no_settings():
    editor = Editor(told={"columns": {"Height": {"better": "lower", "unit": "cm"}}})
    editor.drop("Name,Weight,Time\nMia,34,8.9\nZoe,31,9.4\nTom,40,9.1\n")
    assert editor.folder.deck().categories[0] == Category("Weight")


@pytest.mark.parametrize("heading", ["Height (cm)", "Height"])
def test_a_typed_figure_keeps_its_meaning_when_the_file_takes_another_unit(heading):
    editor = Editor(ZOO.replace("Height (cm)", heading), {})
    editor.edit(categories={editor.id(heading): {"unit": "cm"}})
    editor.type("Lion", heading, "125")
    editor.drop("Name,Height (m),Price\nZebra,1.4,900\nLion,1.2,5000\nOkapi,1.55,7000\n")
    assert heights(editor) == ["1.4 m", "1.25 m", "1.55 m"]


@pytest.mark.parametrize("filename", ["Class.xlsx", "Class (1).xlsx", "mine.xlsx", "Class.csv"])
def test_a_saved_sheet_and_the_first_one_each_bring_their_own_changes(filename):
    editor, ending = Editor().work_by_hand(), filename.split(".")[1]
    mia, *others = (deck := editor.folder.deck()).cards
    editor.folder.note_export(ending)
    editor.type("Tom", "Height", "151")
    mia = replace(mia, values=mia.values | {"Height": 144})
    editor.drop(export_deck(replace(deck, cards=(mia, *others)), filename), filename=filename)
    assert [row[1] for row in editor.rows()[1:]] == [144, 138, 151, 130]
    editor.drop(CLASS.replace("138", "139"))
    assert [row[1] for row in editor.rows()[1:]] == [144, 139, 151, 130]


@pytest.mark.parametrize("heading", ["Height (cm)", "Height"])
def test_new_figures_arrive_in_the_unit_that_a_category_was_put_in(heading):
    editor = Editor(text := ZOO.replace("Height (cm)", heading), {})
    editor.edit(categories={(key := editor.id(heading)): {"unit": "cm"}})
    editor.type("Lion", heading, "125")
    editor.edit(**Evening(editor.folder.read()[1], key, "m", 2).patch())
    editor.drop(text.replace("140", "150") + "Gnu,130,1\n")
    deck = editor.folder.deck()
    shown = [str(card.figure(deck.categories[0])) for card in deck.cards]
    assert shown == ["1.50 m", "1.25 m", "1.55 m", "1.30 m"]


@pytest.mark.parametrize("filename", ["class (1).csv", "newer.txt"])
@pytest.mark.parametrize("heading", ["Speed", "Top speed"])
@pytest.mark.parametrize("cut", [{"top": 3, "top_by": "Speed"}, {"rows": ["19-21"]}])
def test_a_deck_that_was_cut_stays_cut_but_another_table_is_not(filename, heading, cut):
    cars = "Name,Speed,Doors,Seats\n" + "".join(f"Car {n},{90 + n * n},4,5\n" for n in range(20))
    editor = Editor(cars, cut | {"only": ["Speed", "Doors"]})
    editor.drop(cars.replace("451", "452").replace("Speed", heading), filename=filename)
    assert editor.rows() == [
        (heading, "Doors"),
        ("Car 17", 379, 4),
        ("Car 18", 414, 4),
        ("Car 19", 452, 4),
    ]
    editor.drop("Name,Legs\nHen,2\nAnt,6\nCat,4\nEel,0\n", filename=filename)
    assert len(editor.rows()) == 5


def test_rows_that_were_chosen_by_name_stay_chosen_when_one_is_respelt_or_gone():
    zoo = "Name,Size,Age\nZebra,140,25\nLion,120,14\nGnu,130,20\nSea lion,3,40\nAnt,1,2\n"
    editor = Editor(zoo, {"rows": ["Zebra", "Lion", "Gnu"]})
    editor.drop(zoo.replace("Zebra,140", "Plains zebra,141").replace("Lion,120,14\n", ""))
    assert editor.rows()[1:] == [("Plains zebra", 141, 25), ("Gnu", 130, 20)]


def test_a_unit_that_is_changed_in_a_saved_sheets_heading_is_the_categorys():
    editor = Editor("Name,Mass (kg),Time\nMia,2,8\nZoe,3,9\nTom,4,7\n", {})
    editor.edit(categories={editor.id("Mass (kg)"): {"better": "lower"}})
    editor.folder.note_export("csv")
    editor.type("Tom", "Mass (kg)", "5")
    text = export_deck(editor.folder.deck(), "a.csv").decode().replace("(kg)", "(g)")
    for old, new in (("Mia,2", "Mia,2000"), ("Zoe,3", "Zoe,3000"), ("Tom,5", "Tom,4000")):
        text = text.replace(old, new)
    editor.drop(text, filename="Deck.csv")
    assert editor.folder.deck().categories[0] == Category("Mass (g)", "g", "lower")
    assert [row[1] for row in editor.rows()[1:]] == [2000, 3000, 5000]


def test_deleting_a_saved_sheets_settings_rows_changes_no_unit_and_no_winner():
    editor = Editor("Name,Height,Time\nMia,1.4,8\nZoe,1.3,9\nTom,1.5,7\n", {})
    height, time = editor.id("Height"), editor.id("Time")
    editor.edit(categories={height: {"unit": "m"}, time: {"better": "lower"}})
    editor.type("Zoe", "Height", "135 cm")
    editor.folder.note_export("csv")
    deck = editor.folder.deck()
    cards = export_deck(deck, "a.csv").decode().split("#trumps")[0]
    for seconds in (6, 5):
        editor.drop(cards.replace(",7", f",{seconds}"), filename="Test.csv")
        assert editor.folder.deck().categories == deck.categories
        assert editor.rows()[1:] == [("Mia", 1.4, 8), ("Zoe", 1.35, 9), ("Tom", 1.5, seconds)]


def test_a_card_with_no_name_comes_back_from_a_saved_sheet_once():
    editor = zoo()
    editor.edit(cards={"a": {"order": 9, "cells": {editor.id("Price"): 5}}})
    editor.folder.note_export("csv")
    text = export_deck(editor.folder.deck(), "a.csv")
    for data, name in ((text, ""), (text.replace(b"Card 4", b"Card 4 (gnu)"), "Card 4 (gnu)")):
        editor.drop(data, filename="Test.csv")
        assert (len(editor.draft.cards), editor.draft.cards["a"].name) == (4, name)


def test_an_undo_leaves_a_card_or_a_category_that_another_tab_has_filled():
    editor = zoo()
    made = {"cards": {"a": {"order": 8}, "b": {"order": 9}}, "categories": {"c": {"order": 5}}}
    editor.edit(**made)
    editor.edit(cards={"a": {"name": "Gnu"}, editor.id("Lion"): {"cells": {"c": 7}}})
    back = {"cards": {"a": None, "b": None}, "categories": {"c": None}}
    (said,) = editor.folder.edit([Edit("undo", back, made)])
    assert (said.code, "b" in editor.draft.cards) == ("draft.spared", False)
    assert editor.rows()[2::2] == [("Lion", 120, 5000, 7), ("Gnu", None, None, None)]


SERIES = "Name,Length (m),Power,Speed\nMk 1,4.2,89,92\nMk 2,9.9,34,119\nImp,0.5,12,30\n"


def test_pictures_that_change_places_in_an_export_take_their_crops_along():
    editor = Editor()
    for name, colour, turns in (("Mia", "red", 1), ("Zoe", "blue", 2)):
        key = editor.folder.keep_picture(photo(colour))
        card = {"picture": key, "crops": {key: {"turns": turns}}}
        editor.edit(pictures={key: {"name": f"{colour}.jpg"}}, cards={editor.id(name): card})
    editor.folder.note_export("csv")
    text = export_deck(editor.folder.deck(), "a.csv").decode()
    swapped = text.replace("red.", "?.").replace("blue.", "red.").replace("?.", "blue.")
    assert editor.drop(swapped, filename="swapped.csv") == {"changed": ["Mia", "Zoe"]}
    cards = editor.folder.deck().cards[:2]
    assert [(card.picture, card.crop.turns) for card in cards] == [("blue.jpg", 2), ("red.jpg", 1)]


@pytest.mark.parametrize("through_an_export", [False, True])
def test_a_balanced_deck_keeps_its_balance_and_what_was_typed_before(through_an_export):
    parent = Editor(SERIES, {})
    parent.type("Mk 1", "Power", "90")
    text, filename = SERIES, "class.csv"
    if through_an_export:
        text, filename = SERIES.replace("89", "90"), f"{parent.draft.name}.csv"
        parent.folder.note_export("csv")
        parent.type("Mk 1", "Power", "91")
    parent.edit(cards={parent.id("Imp"): {"name": "Sprite"}})
    deck = parent.folder.deck()
    first, _, last = deck.cards
    cards = first, replace(last, values={**last.values, "Speed": 77})
    balanced = replace(deck, name="Balanced", cards=cards)
    child = Editor(name=Library().add_made_from(parent.folder.folder.name, balanced))
    changes = child.drop(text.replace("4.2", "5"), filename=filename)
    assert (changes["changed"], changes["still_deleted"]) == (["Mk 1"], ["Mk 2"])
    assert child.rows()[1:] == [("Mk 1", 5, 90 + through_an_export, 92), ("Sprite", 0.5, 12, 77)]


@pytest.mark.parametrize(
    ("rows", "pictured"),
    [
        ("Mk 2,4.2,89,92\nMk 3,9.9,34,119", "Mk 3"),
        ("Mk 1,4.2,89,92\nMk 2,7,50,100\nMk 3,9.9,34,119", "Mk 3"),
        ("Mk 1,9.9,34,119\nMk 2,4.2,89,92", "Mk 2"),
        ("Mk 1,4.2,89,92\nMk 2,9.9,35,119\nMk 3,9.9,34,119", "Mk 2"),
        ("Mk 2,4.2,89,92\nMk 3,9.9,60,119", "Mk 3"),
        ("Mk 1,4.2,89,92\nMk 2,7,50,100\nMk 3,9.9,1,2", "Mk 2"),
    ],
    ids=["renumbered", "put in", "figures swapped", "copied", "and changed", "only changed"],
)
def test_a_picture_follows_its_card_when_names_move_along(rows, pictured):
    editor = Editor(SERIES, {})
    picture = editor.folder.keep_picture(photo())
    editor.edit(
        pictures={picture: {"name": "a.jpg"}}, cards={editor.id("Mk 2"): {"picture": picture}}
    )
    editor.drop(f"Name,Length (m),Power,Speed\n{rows}\nImp,0.5,12,30\n")
    cards = editor.folder.deck().cards
    assert [card.name for card in cards if card.picture] == [pictured]
    assert len(cards) == rows.count("\n") + 2


def numbered_sheet(rows):
    lines = (f"Robot {n},{','.join(map(str, row))}" for n, row in enumerate(rows, 1))
    return "Name,Wit,Grit,Pace,Luck\n" + "\n".join(lines)


RATINGS = list(product(range(1, 6), repeat=4))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("change", ["put in", "taken out", "both, and two changed"])
def test_a_long_series_with_coarse_figures_is_followed_through_renumbering(change, seed):
    *rows, extra, one, two = Random(seed).sample(RATINGS, 63)
    editor = Editor(numbered_sheet(rows), {})
    series = [(editor.id(f"Robot {n}"), row) for n, row in enumerate(rows, 1)]
    if change == "both, and two changed":
        series[20:22] = (series[20][0], one), (series[21][0], two)
    if change != "put in":
        del series[40]
    if change != "taken out":
        series.insert(seed, (None, extra))
    editor.drop(numbered_sheet(row for _, row in series))
    kept = {f"Robot {n}": card for n, (card, _) in enumerate(series, 1) if card}
    assert {name: editor.id(name) for name in kept} == kept


def test_a_person_can_part_a_pair_in_a_renumbered_series():
    editor = Editor(numbered_sheet(RATINGS[::60]), {})
    cards = [editor.id(f"Robot {n}") for n in (3, 4)]
    editor.drop(numbered_sheet(RATINGS[60::60]), same={"cards": {"Robot 3": ""}})
    assert editor.id("Robot 2") == editor.doubts["cards"].ids["Robot 2"] == cards[0]
    assert editor.id("Robot 3") not in cards


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("ratings", [RATINGS, [(n,) for n in range(1, 6)]], ids=["four", "one"])
def test_a_series_with_all_new_figures_keeps_its_names(ratings, seed):
    random = Random(seed)
    editor = Editor(numbered_sheet(random.choices(ratings, k=60)), {})
    cards = [editor.id(f"Robot {n + 1}") for n in range(60)]
    editor.drop(numbered_sheet(random.choices(ratings, k=60)))
    assert [editor.id(f"Robot {n + 1}") for n in range(60)] == cards


@pytest.mark.parametrize(
    ("heading", "rows", "said", "name"),
    [
        ("Size (cm),Might,Pace", "Mk 2,420,89,92\nMk 3,990,34,119", None, "Mk 3"),
        ("Length (m),Power,Speed", "Mk 1,4.2,89,92\nMk 2,7,50,100\nMk 3,1,2,3", True, "Mk 3"),
        ("Length (m),Power,Speed", "Mk 2,4.2,89,92\nMk 3,9.9,34,119", False, "Mk 2"),
    ],
    ids=["columns renamed too", "a person says so", "a person says no"],
)
def test_a_card_is_known_when_its_name_has_passed_to_another(heading, rows, said, name):
    others = "".join(f"Imp {n},{{{n}}},{10 + n},{30 + n}\n" for n in range(6))
    editor = Editor(SERIES + others.format(*range(11, 17)), {})
    card, scale = editor.id("Mk 2"), 100 if "cm" in heading else 1
    same = {} if said is None else {"cards": {"Mk 3": card if said else ""}}
    others = others.format(*(scale * n for n in range(11, 17)))
    editor.drop(f"Name,{heading}\n{rows}\n{others}", same=same)
    assert editor.id(name) == card
    assert card in editor.doubts["cards"].choices


@pytest.mark.parametrize(
    ("unit", "figures", "kept"),
    [("cm", (420, 800, 50), 500), ("ft", (14, 26, 2), 16.4), ("yd", (4.6, 8.7, 0.5), 5.468)],
)
def test_another_unit_alone_disputes_no_change(unit, figures, kept):
    editor = Editor(SERIES, {})
    editor.type("Mk 1", "Length (m)", "5")
    editor.type("Mk 2", "Length (m)", "6")
    text = "Name,Length ({}),Power,Speed\nMk 1,{},89,92\nMk 2,{},34,119\nImp,{},12,30\n"
    assert editor.drop(text.format(unit, *figures), "undisputed")["kept"] == ["Mk 1"]
    assert [row[1] for row in editor.rows()[1:]] == [kept, *figures[1:]]


def heights(editor):
    deck = editor.folder.deck()
    return [str(card.figure(deck.categories[0])) for card in deck.cards]


METRES = "Name,Height (m),Speed,Magic\nGrog,4.5,100,21\nFang,3.68,59,20\nNix,3.29,73,8\n"
CENTIMETRES = "Name,Height (cm),Speed,Magic\nGrog,450,100,21\nFang,368,59,20\nNix,329,73,8\n"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("3.5", "350 cm"), ("3.5 m", "350 cm"), ("3.14159", "314.159 cm"), ("3-4", "3-4 m")],
)
def test_a_figure_that_stays_is_shown_in_the_files_new_unit(typed, shown):
    editor = Editor(METRES, {})
    editor.type("Fang", "Height (m)", typed)
    editor.type("Nix", "Magic", "9")
    editor.drop(CENTIMETRES.replace("Nix,329,73,8\n", ""))
    assert heights(editor) == ["450 cm", shown, "329 cm"]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("3.3 [=3.29]", "329 cm"),
        ("3.3 m [=3.29 m]", "329 cm"),
        ("Very tall [=3.29]", "Very tall"),
        ("about 3.29", "about 3.29 m"),
        ("3.29+", "3.29+ m"),
    ],
)
def test_a_figure_keeps_its_size_in_a_new_unit_however_it_is_shown(cell, shown):
    editor = Editor(METRES.replace("3.29", cell).replace("3.68", "3.7 [=3.68]"), {})
    editor.type("Nix", "Magic", "9")
    editor.type("Fang", "Height (m)", "4")
    changes = editor.drop(CENTIMETRES.replace("Nix,329,73,8\n", ""))
    assert [row[1] for row in editor.rows()[1:]] == [450, 400, 329]
    assert (heights(editor)[2], "disputed" in changes) == (shown, False)


@pytest.mark.parametrize("typed", ["3.3", "3.3 m", "3.3 [=3.31]"])
@pytest.mark.parametrize("cell", ["3.3 [=3.29]", "3.30 [=3.299]", "3.3"])
def test_a_figure_that_stays_ties_with_one_that_the_file_shows_alike(typed, cell):
    editor = Editor(METRES, {})
    editor.type("Fang", "Height (m)", typed)
    editor.drop(METRES.replace("3.29", cell))
    assert [row[1] for row in editor.rows()[1:]] == [4.5, 3.3, 3.3]
    editor.drop(METRES.replace("3.29", "2.5"))
    assert editor.rows()[3][1] == 2.5


@pytest.mark.parametrize("between", [[METRES], [CENTIMETRES], [METRES, CENTIMETRES, CENTIMETRES]])
def test_a_row_that_comes_back_brings_only_the_files_own_changes(between):
    editor = Editor(METRES, {})
    editor.type("Fang", "Magic", "14")
    editor.edit(cards={editor.id("Fang"): {"name": "Old Tooth"}})
    for text in between:
        editor.drop("".join(row for row in text.splitlines(True) if "Fang" not in row))
    editor.drop(CENTIMETRES.replace("368,59", "370,60"))
    assert editor.rows()[1:] == [
        ("Grog", 450, 100, 21),
        ("Old Tooth", 370, 60, 14),
        ("Nix", 329, 73, 8),
    ]


def test_a_column_that_comes_back_brings_only_the_files_own_changes():
    editor = Editor(METRES, {})
    editor.type("Fang", "Magic", "14")
    for _ in range(2):
        editor.drop("\n".join(row.rpartition(",")[0] for row in METRES.splitlines()))
    editor.drop(METRES.replace("73,8", "73,9"))
    assert [row[3] for row in editor.rows()[1:]] == [21, 14, 9]


def test_a_row_that_was_deleted_from_both_comes_back_with_the_file():
    editor = Editor(METRES, {})
    editor.type("Nix", "Magic", "9")
    editor.drop(METRES.replace("Nix,3.29,73,8\n", ""))
    editor.edit(cards={editor.id("Nix"): None})
    assert editor.drop(METRES) == {"new_card": ["Nix"]}


def test_a_sheet_that_was_saved_in_the_old_unit_brings_its_figures_in_the_new():
    editor = Editor(METRES, {})
    editor.folder.note_export("csv")
    saved = export_deck(editor.folder.deck(), "a.csv").decode()
    editor.drop(CENTIMETRES)
    editor.drop(
        saved.replace("3.68", "3.7").replace("Nix,", "Imp,1.3,5,5\nNix,"), filename="Test.csv"
    )
    assert heights(editor) == ["450 cm", "370 cm", "130 cm", "329 cm"]
    editor.drop(
        saved.replace("3.68", "3.8").replace("Nix,", "Imp,1.3,5,5\nNix,"), filename="Test.csv"
    )
    assert heights(editor) == ["450 cm", "380 cm", "130 cm", "329 cm"]
    assert editor.rows()[0][0] == "Height (cm)"


@pytest.mark.parametrize("name", ["Maximum ({})", "Size in {}", "Size"])
def test_a_name_that_was_typed_follows_the_files_unit(name):
    editor = Editor(METRES, {})
    editor.edit(categories={editor.id("Height (m)"): {"name": name.format("m")}})
    for text, unit, grog in [(CENTIMETRES, "cm", 450)] * 2 + [(METRES, "m", 4.5)]:
        editor.drop(text)
        assert editor.folder.deck().categories[0] == Category(name.format(unit), unit)
        assert heights(editor)[0] == f"{grog} {unit}"


def test_a_unit_that_was_put_right_by_hand_converts_nothing():
    editor = Editor(METRES, {})
    editor.edit(categories={editor.id("Height (m)"): {"name": "Height (ft)", "unit": "ft"}})
    editor.drop(METRES.replace("3.68", "3.7"))
    assert heights(editor) == ["4.5 ft", "3.7 ft", "3.29 ft"]


def test_a_newer_file_is_offered_to_a_deck_and_to_its_balanced_copy():
    deck = read(METRES).deck
    decks = {"a": deck, "b": builtin_deck("animals"), "c": replace(deck, name="Balanced")}
    preview = preview_of(Source("a.csv", CENTIMETRES.encode(), Corrections()), decks)
    assert preview.earlier == [("a", deck.name), ("c", "Balanced")]
