import json

DECK = {
    "name": "Café cats",
    "categories": [{"name": "Speed"}],
    "cards": [
        {"name": name, "values": {"Speed": speed}}
        for name, speed in {"Lion": 9, "Lynx": 5, "Puma": 9, "Tom": 2}.items()
    ],
}
CALL = {"seat": 0, "call": "Speed"}


def record(indent=None, **changes):
    whole = {"format": 1, "game": "trumps", "deck": DECK, "deal": [[0, 1], [2, 3]]}
    return json.dumps(whole | {"moves": [CALL, CALL]} | changes, indent=indent, ensure_ascii=False)
