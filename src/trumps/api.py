"""Games and decks from Python. Wherever a deck is wanted, its name or its file will do."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from trumps.catalog import find_game, game_of
from trumps.catalog.bot_parameters import built_in
from trumps.catalog.own_bots import bots_in
from trumps.core.bots.bot import Bot
from trumps.core.bots.seated_bots import SeatedBots
from trumps.core.chance import RandomChance
from trumps.core.deck import Deck
from trumps.core.errors import RecordError, SetupError, TrumpsError
from trumps.core.match import Match
from trumps.decks import export
from trumps.decks.importing.report import Imported
from trumps.decks.loader import DeckSource, as_deck
from trumps.printing.choices import ImageChoices, PrintChoices, Service
from trumps.records import data_sets
from trumps.records.record import Record, record_of
from trumps.records.replay import resumed

if TYPE_CHECKING:
    from trumps.decks.pictures.downloader import Downloader
    from trumps.printing.images import DeckImages
    from trumps.printing.printout import Printout


def new_game(
    deck: DeckSource | Sequence[DeckSource] | None = None,
    *,
    game: str = "trumps",
    players: int | None = None,
    rules: str | Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Match:
    """Deal a game, for the fewest players that it allows unless told otherwise.

    `rules` is a preset's name, or options by name with an optional `preset` among them.
    """
    entry = find_game(game)
    if deck is None:
        deck = entry.decks
    sources = [deck] if isinstance(deck, Deck | str | PathLike) else deck
    decks = [as_deck(source) for source in sources]
    seats = entry.rules.players[0] if players is None else players
    return Match(entry.set_up(rules, decks, seats), RandomChance(seed))


def seat_bots(
    match: Match, bots: Sequence[str | type[Bot] | None], *, seed: int | None = None
) -> SeatedBots:
    """One entry for each seat: a bot's name, a `Bot` class, or `None` for a seat that you play."""
    bots = bots_in(bots, allow_none=True)
    if len(bots) != match.rules.seats:
        raise SetupError.coded(
            "seat.bots-listed",
            "The game has {seats} seats, and {listed} were listed.",
            seats=match.rules.seats,
            listed=len(bots),
        )
    game = game_of(match.rules)
    classes = {
        seat: built_in(game, bot).bot if isinstance(bot, str) else bot
        for seat, bot in enumerate(bots)
        if bot is not None
    }
    return SeatedBots(match, classes, seed)


def record(match: Match, names: Sequence[str] = ()) -> Record:
    """The game so far. Its `to_json()` is a file for `trumps replay`."""
    if match.is_guess:
        raise RecordError.coded(
            "record.of-a-guess", "A guess has no record: it begins in the middle of a game."
        )
    if names and len(names) != match.rules.seats:
        raise SetupError.coded(
            "seat.names-listed",
            "The game has {seats} seats, and {named} were named.",
            seats=match.rules.seats,
            named=len(names),
        )
    return record_of(match.rules, match.opening, match.steps, names)


def read_games(path: str | PathLike[str]) -> Iterator[Match]:
    """Each game of a data set or of any file of records, replayed as far as its moves go."""
    for entry in data_sets.entries_at(Path(path)):
        found = entry.record()
        try:
            match = resumed(found, RandomChance())
        except TrumpsError as error:
            raise error.at(entry.where) from None
        yield match


def save_deck(deck: DeckSource, path: str | PathLike[str]) -> None:
    """As JSON, CSV or xlsx, by the file's ending."""
    export.save_deck(as_deck(deck), path)


def print_deck(
    deck: DeckSource, output: str | PathLike[str] | None = None, **choices: Unpack[PrintChoices]
) -> "Printout":
    """Make a PDF of cards to cut out, and save it if there is an `output`.

    The choices are those of `trumps deck print`, such as `paper="letter"`, `bleed=3`, `sets=6`,
    `cards=["Lion"]` and `blanks=4`.
    """
    from trumps.printing import printout

    return printout.print_deck(as_deck(deck), output, **choices)


def deck_images(
    deck: DeckSource,
    output: str | PathLike[str] | None = None,
    *,
    made_for: Service = "plain",
    address: str = "",
    **choices: Unpack[ImageChoices],
) -> "DeckImages":
    """Make a picture of each card, and save them if there is an `output`: a folder or a zip.

    `address` is where Tabletop Simulator will find them, if not in that folder.
    """
    from trumps.printing import images

    return images.deck_images(as_deck(deck), output, made_for, address, **choices)


def in_one_unit(
    deck: DeckSource, category: str, unit: str | None = None, decimals: int | None = None
) -> Deck:
    """With all of a category's figures in one unit, rounded to the same decimals.

    Left out, the unit is the category's own, and there are enough decimals to make no new tie.
    """
    from trumps.decks.figures import one_unit

    return one_unit.in_one_unit(as_deck(deck), category, unit, decimals)


def add_pictures(deck: DeckSource, folder_or_zip: str | PathLike[str]) -> Imported:
    """Match pictures to cards by name. The notes say what was left over on either side."""
    from trumps.decks.pictures import card_pictures

    return card_pictures.add_pictures(as_deck(deck), folder_or_zip)


def download_pictures(deck: DeckSource, downloader: "Downloader | None" = None) -> Imported:
    """Those that the cards give as web addresses."""
    from trumps.decks.pictures import card_pictures

    return card_pictures.download_pictures(as_deck(deck), downloader)


def look_up(
    deck: DeckSource,
    *,
    language: str = "en",
    choices: Mapping[str, str] | None = None,
    categories: Sequence[str] | None = None,
    downloader: "Downloader | None" = None,
) -> Imported:
    """Send the cards' names to Wikipedia and Wikidata, and fill in missing figures and pictures.

    `choices` gives an article's title, or an item's id, by a card's name. The notes say what was
    not found, and which other `categories` there are.
    """
    from trumps.core.catalogues import find_language
    from trumps.decks.lookup.client import Client
    from trumps.decks.lookup.filled_deck import filled_deck

    client = Client(find_language(language), downloader=downloader)
    return filled_deck(as_deck(deck), client, choices or {}, categories)
