"""Common mistakes, and the English that a program gets for each."""

import trumps
from tests.support import deck_of


def _finished():
    match = trumps.new_game(rules={"rounds": 1}, seed=1)
    match.play(match.moves()[0])
    return match


MISTAKES = {
    "unknown deck": lambda: trumps.load_deck("animal"),
    "empty file": lambda: trumps.read_deck(b"", "class.csv"),
    "unknown category": lambda: deck_of(Speed=[1, 2]).category("Sped"),
    "unknown game": lambda: trumps.new_game(game="quartet"),
    "unknown preset": lambda: trumps.new_game(rules="clasic"),
    "unknown rule": lambda: trumps.new_game(rules={"pick_form": 3}),
    "bad value": lambda: trumps.new_game(rules={"tie": "toss"}),
    "too many players": lambda: trumps.new_game(players=9),
    "too few cards": lambda: trumps.new_game(deck_of(Speed=[1, 2]), players=3),
    "unknown bot": lambda: trumps.seat_bots(trumps.new_game(), [None, "ods"]),
    "too few bots": lambda: trumps.seat_bots(trumps.new_game(), ["odds"]),
    "no such move": lambda: trumps.new_game().play({"shout": 1}),
    "misspelt move": lambda: trumps.new_game().play({"call": "Speed", "crad": 1}),
    "out of turn": lambda: trumps.new_game().play({"bid": 1}, seat=1),
    "wrong move": lambda: trumps.new_game().play({"bid": 1}),
    "game over": lambda: _finished().play({"bid": 1}),
    "bad paper": lambda: trumps.print_deck(deck_of(Speed=[1, 2]), paper="scroll"),
}


def raised(name):
    try:
        MISTAKES[name]()
    except trumps.TrumpsError as error:
        return error
    raise AssertionError(f"{name} raised nothing.")


def described(error):
    public = next(kind for kind in type(error).__mro__ if kind.__name__ in trumps.__all__)
    return {"error": public.__name__, "text": str(error)}
