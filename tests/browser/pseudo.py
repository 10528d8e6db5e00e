"""Finding English on a page that is in the pseudo-language."""

import re

from msgspec.structs import replace

from trumps.catalog import GAMES
from trumps.core.avatars import AVATARS
from trumps.core.deck import Card, Category, Deck
from trumps.decks.looks.files import stock_fonts
from trumps.tables.room import BOT_AVATARS

GREEK = Deck(
    name="Ζώα",
    categories=(Category("Ύψος", unit="μ"), Category("Βάρος", better="lower"), Category("Πόδια")),
    cards=tuple(
        Card(f"Ζώο {n}", {"Ύψος": n * 37 % 41, "Βάρος": 1000 + n * 11 % 40, "Πόδια": n % 2})
        for n in range(40)
    ),
)
"""No word of it can be taken for English."""
WITH_TASKS = replace(GREEK, prompts=("Βρυχηθμός",))

COLLECT = """
const phrases = (window.phrases = new Set());
const note = (node) => {
  if (node.nodeType === Node.TEXT_NODE) {
    if (!node.parentElement?.closest("script, style, code, noscript")) phrases.add(node.data);
    return;
  }
  for (const name of ["aria-label", "title", "alt", "placeholder", "aria-roledescription"]) {
    phrases.add(node.getAttribute?.(name) ?? "");
  }
  (node.content?.childNodes ?? node.childNodes).forEach(note);
};
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === "childList") addedNodes.forEach(note);
    else note(target);
  }
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label", "title"],
});
"""

_NAMES = {
    "Fredoka",
    *(word for font in stock_fonts() for word in font.split()),
    *(avatar.capitalize() for avatar in AVATARS),
    *BOT_AVATARS.values(),
    *(opponent.character for game in GAMES.values() for opponent in game.opponents),
}
_NOT_WORDS = re.compile(r"https?://\S+|\S+\.(csv|png|json)\b|\b(trumps|i|lub|\w?\d+\w?|[A-Z\d]+)\b")
# The pseudo-language has an accent on each of these letters, so a word with a bare one is English.
_ENGLISH = re.compile(r"\w*[AEIOUaceinosuyz]\w*")


def english_in(phrases, allowed=()):
    """`allowed` are phrases of users' own, such as the names of decks."""
    found = set()
    for phrase in phrases:
        rest = phrase
        for own in sorted(allowed, key=len, reverse=True):
            rest = rest.replace(own, " ")
        if set(_ENGLISH.findall(_NOT_WORDS.sub(" ", rest))) - _NAMES:
            found.add(phrase.strip())
    return found


def english_on(page, allowed=()):
    """In all that the page has shown since it was loaded."""
    phrases = page.evaluate("[...phrases]")
    assert any("⟦" in phrase for phrase in phrases)
    return english_in(phrases, allowed)
