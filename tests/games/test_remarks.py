"""What the rules say of a set-up: choices that can do nothing, and errors in players' words."""

import pytest
from msgspec.structs import replace

import trumps
from tests.support import deck_of
from trumps.catalog import GAMES
from trumps.core.deck import Category
from trumps.core.options import describe

ALIKE = deck_of(Legs=[4] * 12, Size=[None, *range(11)])
DISTINCT = deck_of(Size=range(12))
EXTRA = replace(ALIKE, categories=(Category("Legs"), Category("Size", extra=True)))
LOWEST = replace(DISTINCT, categories=(Category("Size", better="lower"),))
TASKS = replace(ALIKE, prompts=("Hop",))
LONE_SHIP = {"fives": 0, "fours": 0, "threes": 0, "touching": False}


def in_families(*sizes):
    names = [f"Kind {family}" for family, size in enumerate(sizes) for _ in range(size)]
    deck = deck_of(Size=range(len(names)))
    cards = (replace(card, family=name) for card, name in zip(deck.cards, names, strict=True))
    return replace(deck, cards=tuple(cards))


def remarks(game, deck, rules, players=None):
    return trumps.new_game(deck, game=game, players=players, rules=rules).rules.remarks()


@pytest.mark.parametrize(
    ("game", "deck", "idle", "mended", "option"),
    [
        *(
            (game, ALIKE, {"flip": ["Legs"], "smallest": True}, {"smallest": False}, "flip")
            for game in ("trumps", "tournament", "my-pack", "head-to-head", "shoot-out")
        ),
        *(
            (game, deck, {option: True}, {"deck": other}, option)
            for game in ("trumps", "tournament", "sort", "imaginary")
            for option, deck, other in (("extras", ALIKE, EXTRA), ("smallest", LOWEST, DISTINCT))
        ),
        ("trumps", EXTRA, {"flip": ["Size"]}, {"extras": True}, "flip"),
        ("trumps", ALIKE, {"crowd": "quiz"}, {"players": 3}, "crowd"),
        ("trumps", DISTINCT, {"crowd": "quiz", "players": 3}, {"deck": ALIKE}, "crowd"),
        ("trumps", ALIKE, {"crowd": "task", "players": 3}, {"deck": TASKS}, "crowd"),
        ("trumps", ALIKE, {"crowd_on": "any", "players": 4}, {"crowd": "quiz"}, "crowd_on"),
        (
            "trumps",
            ALIKE,
            {"crowd_on": "any", "crowd": "quiz", "players": 3},
            {"players": 4},
            "crowd_on",
        ),
        ("trumps", DISTINCT, {"missing": "tie"}, {"deck": ALIKE}, "missing"),
        ("trumps", DISTINCT, {"tie": "playoff"}, {"deck": ALIKE}, "tie"),
        ("trumps", DISTINCT, {"repeat": "allowed"}, {"deck": ALIKE}, "repeat"),
        (
            "trumps",
            ALIKE,
            {"repeat": "penalty", "rounds": 3, "may_repeat": [0, 1]},
            {"players": 3},
            "repeat",
        ),
        (
            "trumps",
            ALIKE,
            {"may_repeat": [0], "repeat": "allowed"},
            {"repeat": "forbidden"},
            "may_repeat",
        ),
        (
            "trumps",
            ALIKE,
            {"pickup": "shuffled", "won_cards": "score"},
            {"won_cards": "hand"},
            "pickup",
        ),
        ("trumps", ALIKE, {"rounds": 7, "won_cards": "score"}, {"rounds": 6}, "rounds"),
        ("trumps", ALIKE, {"bid_bonus": 9, "rounds": 3}, {"bidding": True}, "bid_bonus"),
        (
            "trumps",
            ALIKE,
            {"bid_bonus": 0, "rounds": 3, "bidding": True},
            {"bid_bonus": 1},
            "bid_bonus",
        ),
        ("trumps", ALIKE, {"cards": 12}, {"cards": 10}, "cards"),
        ("trumps", ALIKE, {"leftovers": "deal"}, {"players": 5}, "leftovers"),
        ("trumps", ALIKE, {"extra_cards": [2, 2]}, {"players": 3}, "extra_cards"),
        ("hi-lo", ALIKE, {"smallest": True}, {"game": "shoot-out"}, "smallest"),
        ("hi-lo", ALIKE, {"flip": ["Legs"]}, {"game": "shoot-out"}, "flip"),
        ("quartets", in_families(5, 5, 5, 5), {}, {"size": 5}, "size"),
        ("quintets", in_families(4, 4, 4, 4, 4), {}, {"size": 4}, "size"),
        ("quartets", in_families(4, 4, 3), {}, {"deck": in_families(4, 4)}, "size"),
        ("quartets", in_families(4, 4), {"families": 2}, {"families": 1}, "families"),
        ("sort", ALIKE, {"cards": 13}, {"cards": 12}, "cards"),
        ("imaginary", ALIKE, {"cards": 7}, {"cards": 6}, "cards"),
        ("imaginary", DISTINCT, {"repeat": "allowed"}, {"deck": ALIKE}, "repeat"),
        ("sinking-ships", None, LONE_SHIP, {"twos": 2}, "touching"),
        (
            "cheese-box",
            None,
            {"rows": 1, "columns": 1, "extra_move": False},
            {"rows": 2},
            "extra_move",
        ),
    ],
)
def test_a_choice_that_can_do_nothing_is_remarked_on_until_it_can(game, deck, idle, mended, option):
    def remarked(rules):
        table = rules.pop("game", game), rules.pop("deck", deck)
        return [each.option for each in remarks(*table, rules, rules.pop("players", None))]

    assert remarked(dict(idle)) == [option]
    assert remarked(idle | mended) == []


@pytest.mark.parametrize("game", GAMES)
def test_no_preset_draws_a_remark_with_the_usual_decks(game):
    for preset in GAMES[game].rules.presets:
        assert list(remarks(game, None, preset.name)) == []


@pytest.mark.parametrize("game", GAMES)
def test_an_error_gives_players_the_title_and_programs_the_name(game):
    for name, option in describe(GAMES[game].rules.options_type).items():
        absent = {"seat": [9], "seats": [[9]], "per_seat": [[1] * 9]}.get(option.about.kind, [])
        for bad in (-1.5, *absent):
            with pytest.raises(trumps.SetupError) as caught:
                trumps.new_game(game=game, rules={name: bad})
            assert str(caught.value).startswith(name)
            assert str(caught.value.message).startswith(f"“{option.about.title}”")


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ({"bidding": True}, "rounds"),
        ({"bidding": True, "rounds": 5001}, "rounds"),
        ({"repeat": "penalty"}, "rounds"),
        ({"extra_cards": [-1]}, "extra_cards"),
    ],
)
def test_rules_that_clash_are_explained_without_their_names(rules, name):
    with pytest.raises(trumps.SetupError, match=name) as caught:
        trumps.new_game(rules=rules)
    assert str(caught.value.message) == str(caught.value).replace(f" ({name})", "")
