"""From a deck to a file that imports as the same deck."""

import msgspec

from trumps.core.deck import Deck


def as_json(deck: Deck) -> bytes:
    """The deck format, with every category on every card."""
    data = {key: value for key, value in msgspec.to_builtins(deck).items() if value}
    data["name"] = deck.name
    for card in data["cards"]:
        card["values"] = {each.name: card["values"].get(each.name) for each in deck.categories}
    return msgspec.json.format(msgspec.json.encode(data)) + b"\n"
