"""Everything that is to be cut out: each set's cards, with their fronts and backs."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trumps.core.catalogues import catalogue_files, find_language
from trumps.core.deck import Card, Category, Deck, Figure, Role
from trumps.core.initials import initials
from trumps.core.language import ENGLISH, Language
from trumps.core.messages import Message, coded, msg, plural
from trumps.core.themes import frame_colours, theme_of
from trumps.decks.credits import picture_credits
from trumps.decks.figures.column_form import is_word
from trumps.decks.pictures.metadata import clean_look
from trumps.decks.shown import as_shown
from trumps.decks.translation import figure_in, in_language
from trumps.printing import inserts, lettering
from trumps.printing.card_faces import Back, Blank, Face, Front, Picture, Title, set_label
from trumps.printing.choices import Choices
from trumps.printing.pages import Piece
from trumps.printing.pictures import PictureFile
from trumps.printing.selection import chosen_cards, special_cards

_RIBBONS: dict[Role, Message] = {
    "supertrump": coded("ribbon", "Supertrump"),
    "super": msg("Super"),
    "mini": msg("Mini"),
}

# A warning lists these among the names of the cards that a flaw is on.
_BACKS = coded("print.on-backs", "the backs")
_CREDITS_CARD = coded("print.on-credits-card", "the credits card")
_EVERY_CARD = coded("print.on-every-card", "every card")
_RULES_CARD = coded("print.on-rules-card", "the rules card")
_TITLE_CARD = coded("print.on-title-card", "the title card")


def _unmarked(name: str) -> str:
    """Without what tells it from its original in the library, in whichever language."""
    marks = msg("{deck} (balanced)", deck=""), msg("{deck} (copy)", deck="")
    languages = ENGLISH, *map(find_language, catalogue_files() if name.endswith(")") else ())
    either = "|".join(re.escape(mark.to(each)) for mark in marks for each in languages)
    return re.sub(f"(?<=.)({either})+$", "", name)


class Row(Struct):
    label: str
    lower: bool


class Contents(Struct):
    """Faces that look the same are listed once, and so are laid out once."""

    faces: list[Face]
    pieces: list[Piece]
    boxes: list[Piece]
    back: int
    """Of the last set's cards."""


class Pack:
    def __init__(self, deck: Deck, choices: Choices, language: Language | None = None) -> None:
        """`language` is that of the cards and sheets, in place of the chosen one."""
        self.language = language or find_language(choices.language)
        self.cards = chosen_cards(deck, choices.cards, self.language.book_in(deck.translations))
        deck = in_language(replace(deck, name=_unmarked(deck.name)), self.language)
        self.choices, self.theme = choices, theme_of(deck)
        # A box or a title card that is printed alone is for the whole deck.
        self._boxed = boxed = self.cards or range(len(deck.cards))
        some = (boxed[len(boxed) // 3], boxed[len(boxed) * 2 // 3], boxed[0])
        self.fan = list(dict.fromkeys(some)) if choices.title_card or choices.tuck_box else []
        # The look keeps its files' names, which only the warnings tell.
        look = deck.look and clean_look(deck.look)
        self.deck = replace(as_shown(deck, {*self.cards, *self.fan}), look=look)
        self.roles = special_cards(deck, choices)
        self.lettering = lettering.Lettering()
        self.name = self.lettering.line(deck.name, _BACKS, lettering.LONGEST_NAME)
        self._credits = self._credit_lines()
        official = [each for each in deck.categories if choices.extras or not each.extra]
        self.categories = official or deck.categories
        self.rows = [
            Row(self.lettering.line(each.label, _EVERY_CARD), each.better == "lower")
            for each in self.categories
        ]

    def __len__(self) -> int:
        """Known before any card is drawn, so that too many are refused at once."""
        return (len(self.cards) + self._others()) * self.choices.sets

    @property
    def in_a_box(self) -> int:
        return len(self._boxed) + self._others()

    def _others(self) -> int:
        return self.choices.title_card + len(self._shuffled_in()) + len(self._kept_apart(None))

    def contents(self, pictures: Mapping[str, PictureFile]) -> Contents:
        faces: list[Face] = []
        places: dict[bytes, int] = {}

        def place(face: Face) -> int:
            position = places.setdefault(
                msgspec.json.encode(face, enc_hook=Message.as_data), len(faces)
            )
            if position == len(faces):
                faces.append(face)
            return position

        colours = frame_colours(self.deck)
        fronts = [self._front(card, colours[card], pictures) for card in self.cards]
        played = [place(face) for face in (*fronts, *self._shuffled_in())]
        fan = [self._front(card, colours[card], pictures) for card in self.fan]
        pieces, boxes = [], []
        for number in self.choices.set_numbers:
            colour = self._set_colour(number)
            back = place(Back(self.name, colour, set_label(number)))
            if self.choices.title_card:
                pieces.append(Piece(place(self._title(colour, fan)), back, number))
            if self.choices.tuck_box:
                boxes.append(Piece(place(self._title(colour, fan)), back, number))
            pieces += [Piece(front, back, number) for front in played]
            for face in self._kept_apart(number):
                own_back = Back(face.name, colour, set_label(number), self._small_print(face))
                pieces.append(Piece(place(face), place(own_back), number))
        return Contents(faces, pieces, boxes, back)

    def _title(self, colour: str, fan: list[Front]) -> Title:
        told = self.lettering.line(
            self.deck.description, _TITLE_CARD, lettering.LONGEST_DESCRIPTION
        )
        count = plural("{count} card", "{count} cards", len(self._boxed))
        return Title(self.name, colour, told, count, fan)

    def _front(self, index: int, colour: str, pictures: Mapping[str, PictureFile]) -> Front:
        card, line = self.deck.cards[index], self.lettering.line
        name = line(card.name, card.name, lettering.LONGEST_NAME)
        file = pictures.get(card.picture)
        backdrop = file.backdrop.name if file and file.backdrop else None
        figures = (_ranked(card, category, self.language) for category in self.categories)
        return Front(
            name=name,
            colour=colour,
            code=line(self.deck.code(index), card.name),
            family=line(card.family, card.name),
            description=line(card.description, card.name, lettering.LONGEST_DESCRIPTION),
            initials=initials(name),
            ribbon=next((_RIBBONS[role] for role, at in self.roles.items() if at == index), None),
            figures=[
                Figure(line(text, card.name), line(unit, card.name)) for text, unit in figures
            ],
            picture=Picture(file.name, file.pixels, backdrop, card.crop) if file else None,
        )

    def _shuffled_in(self) -> list[Face]:
        """These share the deck's back, so that nobody sees them coming."""
        frames = self.theme.frames
        blanks = (Blank("", frames[n // 4 % len(frames)]) for n in range(self.choices.blanks))
        return [*(inserts.PENALTY_CARDS if self.choices.penalty_cards else ()), *blanks]

    def _kept_apart(self, set_number: int | None) -> list[Face]:
        colour = self._set_colour(set_number)
        return [
            *inserts.rules_cards(self.choices, self.roles, colour),
            *inserts.credits_cards(self._credits, colour),
            *inserts.grid_cards(self.choices, set_number, colour),
        ]

    def _credit_lines(self) -> list[str]:
        shown = [self.deck.cards[card] for card in dict.fromkeys((*self.cards, *self.fan))]
        lines, wanted = picture_credits(shown), self.choices.credits_card
        if not (lines if wanted is None else wanted):
            return []
        if any(card.credit and card.credit.licence.startswith("CC") for card in shown):
            lines.append("CC: creativecommons.org/licenses")
        return [
            self.lettering.line(line, _CREDITS_CARD, lettering.LONGEST_CREDITS)
            for line in filter(None, (self.deck.credits, *lines))
        ]

    def _small_print(self, face: Face) -> str:
        if face.name != inserts.HOW_TO_PLAY:
            return ""
        return self.lettering.line(self.deck.credits, _RULES_CARD, lettering.LONGEST_CREDITS)

    def _set_colour(self, number: int | None) -> str:
        # A theme's first frame is the colour of its back, or too near it to tell apart.
        colours = (self.theme.back, *self.theme.frames[1:])
        return colours[((number or 1) - 1) % len(colours)]


def _ranked(card: Card, category: Category, language: Language) -> Figure:
    """At a table no computer knows which word wins, so a word shows what it counts as.

    One that spells its number already, as "1600 BC" does, is left alone.
    """
    figure, value = figure_in(card, category, language), card.values.get(category.name)
    if value is None or not is_word(card.text.get(category.name, ""), category):
        return figure
    if "".join(filter(str.isdigit, figure.text)) == str(abs(value)):
        return figure
    rank = figure_in(Card("", {category.name: value}), category, language)
    return Figure(f"{figure.text} ({rank})", "")
