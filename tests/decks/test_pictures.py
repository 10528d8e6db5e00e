import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from tests.decks.helpers import noted, read
from tests.decks.photos import colour_at, opened, photo, sideways_photo, zipped
from tests.support import run_trumps
from trumps.core.errors import DeckError
from trumps.core.look import Crop
from trumps.decks.export import save_deck
from trumps.decks.library import Library
from trumps.decks.loader import find_deck, load_deck
from trumps.decks.pictures import picture_files
from trumps.decks.pictures.card_pictures import add_pictures
from trumps.decks.pictures.file_names import Wish, match
from trumps.decks.pictures.preparation import prepare
from trumps.decks.pictures.rasters import stated_pixels
from trumps.decks.shown import for_a_screen

CATS = "Name,Speed\nLion,80\nLynx,64\nPuma,70\n"
HEIC = Path(__file__).with_name("sideways.heic")


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "heic"])
def test_a_photo_is_upright_whole_and_says_nothing_of_itself(kind):
    original = HEIC.read_bytes() if kind == "heic" else sideways_photo(kind)
    assert b"Secret" in original
    picture = prepare(f"trip/Mia.{kind}", original)
    assert picture.name == "trip/Mia.jpg"
    assert (colour_at(picture.data, 0.1), colour_at(picture.data, 0.9)) == ("red", "blue")
    width, height = opened(picture.data).size
    assert width / height == pytest.approx(1 if kind == "heic" else 3 / 4, rel=0.01)
    assert b"Secret" not in picture.data
    assert not opened(picture.data).getexif()


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_photo_inside_a_deck_file_loses_its_location_too(kind, tmp_path):
    deck = replace(read(CATS).deck, pictures={"raw": sideways_photo(kind), "plain": photo()})
    save_deck(deck, tmp_path / "cats.json")
    for source in (tmp_path / "cats.json", Library().add(deck)):
        pictures = load_deck(source).pictures
        assert b"Secret" not in pictures["raw"]
        assert colour_at(pictures["raw"], 0.1) == "red"
        assert pictures["plain"] == photo()


def test_a_screen_gets_only_the_pixels_that_the_crop_needs():
    file = io.BytesIO()
    Image.effect_noise((3000, 1500), 60).save(file, "jpeg")
    _, kept, usual = prepare("a.jpg", file.getvalue())
    assert usual.loose
    sent = (for_a_screen(kept, cut) for cut in (None, Crop(width=0.5, height=0.5)))
    assert [opened(each).width for each in (kept, *sent)] == [1600, 1000, 800]


def test_a_cut_out_is_kept_whole():
    image, file = Image.new("RGBA", (100, 300), "red"), io.BytesIO()
    image.putpixel((50, 150), (0, 0, 0, 0))
    image.save(file, "png")
    framed = opened(prepare("tall.png", file.getvalue()).data)
    left, top, right, bottom = framed.getchannel("A").getbbox()
    assert (right - left, bottom - top) == (100, 300)


def test_a_drawing_keeps_only_what_is_drawn():
    drawing = b"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:e" e:file="Secret"
      onload="Secret()"><!-- Secret --><metadata>Secret</metadata><circle r="4"/></svg>"""
    data = prepare("dot.svg", drawing).data
    assert b"Secret" not in data
    assert b'<circle r="4"' in data


def test_too_many_pixels_are_refused():
    file = io.BytesIO()
    Image.new("1", (9000, 9000)).save(file, "png")
    with pytest.raises(DeckError, match=r"'vast\.png' has more than 80,000,000 pixels"):
        prepare("vast.png", file.getvalue())


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=150)
@given(st.sampled_from(["jpeg", "png", "gif", "tiff", "bmp", "webp", "zip"]), st.data())
def test_damage_never_causes_a_traceback(kind, data):
    whole = (
        zipped({"a.png": photo(size=(9, 9))}) if kind == "zip" else photo(size=(9, 9), kind=kind)
    )
    damaged = bytearray(whole)
    damaged[data.draw(st.integers(0, min(200, len(whole) - 1)))] = data.draw(st.integers(0, 255))
    try:
        files = picture_files.files_in("a", bytes(damaged))
    except DeckError:
        return
    kept, problems = picture_files.prepare_all(files, lambda picture: opened(picture.data).size)
    assert len(kept) + len(problems) == 1


CLASS = ["Mia Smith", "Zoë O'Neil", "Tom Brown", "Tom Green", "Jürgen", "Apollo 11", "Lion", "李明"]


@pytest.mark.parametrize(
    ("file", "card"),
    [
        ("mia_smith.JPG", "Mia Smith"),
        ("MiaSmith.jpeg", "Mia Smith"),
        ("class/03 - Smith, Mia (2).HEIC", "Mia Smith"),
        ("Mia.png", "Mia Smith"),
        ("Mia Smith at the farm.png", "Mia Smith"),
        ("Mia Smith/IMG_2041.jpg", "Mia Smith"),
        ("mia%20smith.jpg.jpg", "Mia Smith"),
        ("zoe-oneil.jpg", "Zoë O'Neil"),
        ("Zoe\u0308 O’Neil copy.jpg", "Zoë O'Neil"),
        ("juergen.jpg", "Jürgen"),
        ("apollo11.jpg", "Apollo 11"),
        ("01李明.jpg", "李明"),
        ("Tom.jpg", None),
        ("Apollo 13.jpg", None),
        ("sea lion.jpg", None),
        ("IMG_0011.jpg", None),
    ],
)
def test_a_file_finds_its_card_or_none(file, card):
    found = match([Wish(name) for name in CLASS], [file])
    assert [CLASS[at] for at in found] == ([card] if card else [])


def test_the_picture_column_comes_before_names_and_codes_after():
    cards = [Wish("Lion", "C:\\Photos\\B\\Lynx.JPG"), Wish("Lynx"), Wish("Puma", code="1C")]
    assert match(cards, ["a/lynx.jpg", "b/lynx.jpg", "1c.png"]) == {0: 1, 1: 0, 2: 2}


def test_an_archive_from_a_mac(tmp_path):
    files = {
        "cats/LION.jpg": photo("red"),
        "__MACOSX/cats/._Lynx.jpg": b"junk",
        "cats/.DS_Store": b"junk",
        "cats/puma.jpg": b"not a photo",
        "cats/dog.jpg": photo(),
    }
    (tmp_path / "cats.zip").write_bytes(zipped(files))
    added = add_pictures(read(CATS).deck, tmp_path / "cats.zip")
    assert [card.picture for card in added.deck.cards] == ["LION.jpg", "", ""]
    assert colour_at(added.deck.pictures["LION.jpg"]) == "red"
    assert added.notes == (
        "'cats/puma.jpg' is not a picture, or is damaged.",
        "No card was found for 'cats/dog.jpg'.",
        "No picture was found for 'Lynx' and 'Puma'.",
    )


def test_archives_past_the_limits_are_refused_unread(monkeypatch):
    big = zipped({"big.jpg": bytes(31_000_000)})
    (problem,) = picture_files.prepare_all(picture_files.files_in("a.zip", big), id)[1]
    assert "the limit is 30 MB" in str(problem)
    monkeypatch.setattr(picture_files, "MAX_UNPACKED_BYTES", 20_000_000)
    with pytest.raises(DeckError, match=r"Unpacked, 'a\.zip' is 31\.0 MB"):
        picture_files.files_in("a.zip", big)
    with pytest.raises(DeckError, match="more than 10,000 files"):
        picture_files.files_in("a.zip", zipped({f"{number}.jpg": b"" for number in range(10_001)}))


def test_a_spreadsheet_gets_pictures_from_its_folder_and_no_other(tmp_path):
    folder, private = tmp_path / "class", tmp_path / "private.jpg"
    (folder / "photos").mkdir(parents=True)
    (folder / "photos" / "lion.jpg").write_bytes(sideways_photo())
    private.write_bytes(photo())
    (folder / "link.jpg").symlink_to(private)
    names = ["photos\\lion.jpg", "../private.jpg", str(private), "link.jpg"]
    rows = [f"Cat {at},{at},{name}" for at, name in enumerate(names)]
    (folder / "cats.csv").write_text("\n".join(["Name,Speed,Picture", *rows]))
    imported = find_deck(folder / "cats.csv")
    assert list(imported.deck.pictures) == ["lion.jpg"]
    assert [card.picture for card in imported.deck.cards] == ["lion.jpg", *names[1:]]
    assert noted(imported, "Not found", "link.jpg")


def test_convert_adds_a_folder_of_pictures(tmp_path):
    (tmp_path / "cats.csv").write_text(CATS)
    (tmp_path / "2 lynx.png").write_bytes(photo("blue", kind="png"))
    arguments = [tmp_path / "cats.csv", "--pictures", tmp_path, "-o", tmp_path / "cats.json"]
    result = run_trumps("deck", "convert", *map(str, arguments))
    assert "No picture was found for 'Lion' and 'Puma'" in result.stderr
    deck = load_deck(tmp_path / "cats.json")
    assert colour_at(deck.pictures[deck.cards[1].picture]) == "blue"


def test_a_file_may_be_named_after_an_automatic_code(tmp_path):
    files = {"1A.jpg": photo("red"), "Lynx/1c.jpg": photo("blue")}
    (tmp_path / "cats.zip").write_bytes(zipped(files))
    deck = add_pictures(
        read("Name,Roar\nLion,9\nLynx,2\nPuma,3\n").deck, tmp_path / "cats.zip"
    ).deck
    assert [card.picture for card in deck.cards] == ["1A.jpg", "1c.jpg", ""]


def test_an_archives_spreadsheet_is_found_among_its_litter():
    litter = {"__MACOSX/._b.csv": b"", "5b/~$class.xlsx": b"", "5b/a/old.csv": b"", "a.json": b""}
    archive = zipped(litter | {"5b/class.csv": b"cells", "5b/mia.jpg": photo()})
    assert picture_files.survey("5b.zip", archive) == (True, "class.csv", b"cells")
    with pytest.raises(DeckError, match="holds no spreadsheet and no pictures"):
        picture_files.survey("notes.zip", zipped({"notes.doc": b""}))


@pytest.mark.parametrize(
    ("kind", "mode", "more"),
    [
        ("jpeg", "RGB", {}),
        ("jpeg", "CMYK", {"progressive": True}),
        ("png", "RGBA", {}),
        ("gif", "P", {}),
        ("webp", "RGB", {}),
        ("webp", "RGB", {"lossless": True}),
        ("webp", "RGBA", {}),
    ],
)
def test_a_pictures_size_is_read_from_its_header(kind, mode, more):
    Image.new(mode, (517, 263)).save(file := io.BytesIO(), kind, **more)
    assert stated_pixels(file.getvalue()) == 517 * 263
    assert stated_pixels(file.getvalue()[:12]) == 0


def test_a_photo_that_is_added_again_keeps_its_crop(tmp_path):
    (tmp_path / "Lion.jpg").write_bytes(photo())
    deck = add_pictures(read("Name,Speed\nLion,80\nLynx,64\n").deck, tmp_path).deck
    cropped = replace(deck.cards[0], crop=Crop(width=0.3, height=0.3))
    deck = replace(deck, cards=(cropped, deck.cards[1]))
    assert add_pictures(deck, tmp_path).deck == deck
