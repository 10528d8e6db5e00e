"""Where long words may break. Browsers cannot be left to it, since some have no dictionary."""

import re
import sys
from functools import lru_cache

_SOFT_HYPHEN = "\u00ad"
_LONG_WORD = re.compile(r"\b[^\W\d_]{9,40}\b")
_BEFORE_NO_VOWEL = re.compile(rf"{_SOFT_HYPHEN}(?=[b-df-hj-np-tv-xzß]+{_SOFT_HYPHEN})")
"""The German dictionary gives Deut-sch-land."""
_BETTER = "Chris-tus-sta-tue Frei-heits-sta-tue Mond-mamp-fer Socken-mamp-fer Strei-fen-skunk"
_BETTER += " Weiß-bauch-igel Neu-gui-nea Micro-rap-tor Tri-ce-ra-tops Pro-to-ce-ra-tops"
_EXCEPTIONS = {word.replace("-", ""): word.replace("-", _SOFT_HYPHEN) for word in _BETTER.split()}


def hyphenated(text: str, locale: str) -> str:
    """With soft hyphens, except in a site without a server, which ships no dictionaries."""
    if sys.platform == "emscripten":
        return text
    return _LONG_WORD.sub(lambda word: _EXCEPTIONS.get(word[0]) or _word(word[0], locale), text)


@lru_cache(maxsize=8192)
def _word(word: str, locale: str) -> str:
    import pyphen

    if not pyphen.language_fallback(locale):
        return word
    dictionary = pyphen.Pyphen(lang=locale, left=3, right=3)
    pieces = dictionary.inserted(word, _SOFT_HYPHEN)
    dictionary.hd.cache.clear()  # It would keep every word for ever.
    return _BEFORE_NO_VOWEL.sub("", pieces)
