"""Quiz questions made from the deck."""

from trumps.core.quiz import ANSWERS as ANSWERS
from trumps.core.quiz import extreme, rivals
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Question, Trick


def ask(turn: Turn, trick: Trick) -> Question | None:
    """About cards that are not on show. None if the deck has no two such cards that differ."""
    deck, chance = turn.setup.deck, turn.chance
    names_on_show = {deck.cards[card].name for card in trick.cards.values()}
    for category in chance.shuffled(turn.setup.comparison.categories):
        if cards := rivals(deck, category, chance, names_on_show):
            return Question(category, chance.pick((False, True)), cards)
    return None


def right_answer(setup: Setup, question: Question) -> int:
    return extreme(setup.deck, question.category, question.cards, lowest=question.lowest)
