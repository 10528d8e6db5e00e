"""A deck's words, made ready to be set in type."""

import re
import unicodedata

from trumps.core.messages import Message

Place = Message | str
"""Where a text is printed: a card's name, or a part of the pack."""

LONGEST_NAME = 150
LONGEST_PHRASE = 80
LONGEST_DESCRIPTION = 400
LONGEST_CREDITS = 1500

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Lettering:
    """Remembers every character that it has passed, and the cards whose text it cut short."""

    def __init__(self) -> None:
        self.characters: dict[str, Place] = {}
        """For each character, the first card that has it."""
        self.cut_short: dict[Place, None] = {}

    def line(self, text: str, card: Place, longest: int = LONGEST_PHRASE) -> str:
        text = unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))
        if len(text) > longest:
            text = text[: longest - 1].rstrip() + "…"
            self.cut_short[card] = None
        for character in text:
            self.characters.setdefault(character, card)
        return text
