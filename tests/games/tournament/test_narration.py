import pytest

from scripts import catalogue
from tests.games.tournament.rigged import rigged
from tests.support import deck_of
from trumps.core.deck import Figure
from trumps.core.names import Names
from trumps.games.tournament.rules import events as e
from trumps.games.tournament.rules.programme import PROGRAMME

AGE = "Grows up in"
DECK = deck_of(**{AGE: [1, 2, 2, None, None, 0, 0, 0, 0]})


def told(event, **rules):
    return rigged("shoot-out", DECK, 3, **rules).rules.tell(event, Names(["Ann", "Bob", "Cy"], 0))


@pytest.mark.parametrize(
    ("cards", "best", "smallest", "verdict"),
    [
        ((0, 1), (1,), False, "Card 1 is highest, with 2."),
        ((0, 1), (0,), True, "Card 0 is lowest, with 1."),
        ((1, 2), (0, 1), False, "Card 1 and Card 2 tie for highest, with 2."),
        ((1, 2), (0, 1), True, "Card 1 and Card 2 tie for lowest, with 2."),
        ((3, 4), (0, 1), False, "Card 3 and Card 4 have no number, so they tie."),
    ],
)
def test_a_category_stands_before_its_verdict(cards, best, smallest, verdict):
    shown = e.Shown(0, AGE, dict(enumerate(cards)), best)
    assert told(shown, smallest=smallest) == f"Grows up in: {verdict}"


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (e.Called(1, 0, AGE, Figure("2", "years")), "Bob calls. Grows up in: 2 years."),
        (e.Guessed(0, 0, AGE, "lower"), "Grows up in: you say lower."),
        (e.Turned(0, AGE, (0, 1), right=False), "Wrong! Card 1 has 2, higher than 1."),
        (e.Turned(0, AGE, (3, 1), right=True), "Right! Card 3 has no number, and that counts."),
        (e.Spun("winner", (0, 1), 0), "The spinner picks you to win the tie."),
        (e.Dealt(0, (2, 1, 0), 0), "2 cards for you and 1 card for Bob, from My deck."),
        (e.Settled(None, (2,)), "Cy loses a card. The tied cards stay on top."),
        (e.Settled(1, (0, 2)), "You and Cy lose a card."),
        (e.PegsWon(1, 2, 9, full=True), "Bob gets 2 pegs, and the bar is full!"),
        (e.Ended("hi-lo", None), "That is the end of Hi-Lo."),
    ],
)
def test_an_event_is_a_whole_sentence(event, sentence):
    assert told(event) == sentence


def test_the_browser_introduces_each_game_in_the_words_of_the_rules():
    script = (catalogue.SOURCE / "games/tournament/browser/programme.js").read_text("utf-8")
    for title, line, _ in PROGRAMME.values():
        assert f'msg("{title}")' in script
        assert f'msg("{line}")' in script
