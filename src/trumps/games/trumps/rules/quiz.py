"""Quiz questions made from the deck."""

from trumps.core.chance import Chance
from trumps.core.deck import Deck, Number
from trumps.core.quiz import ANSWERS as ANSWERS
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Question, Trick


def ask(turn: Turn, trick: Trick) -> Question | None:
    """About cards that are not on show. None if the deck has no two such cards that differ."""
    deck, chance = turn.setup.deck, turn.chance
    names_on_show = {deck.cards[card].name for card in trick.cards.values()}
    for category in chance.shuffled(turn.setup.comparison.categories):
        if cards := _rivals(deck, category, chance, names_on_show):
            return Question(category, chance.pick((False, True)), cards)
    return None


def _rivals(deck: Deck, category: str, chance: Chance, without: set[str]) -> tuple[int, ...]:
    """Cards whose names and values all differ, and none if the deck has no two such."""
    by_value: dict[Number, list[int]] = {}
    names = set(without)
    for index, card in enumerate(deck.cards):
        value = card.values.get(category)
        # Answers are given by name, so a name may appear only once.
        if value is not None and card.name not in names:
            names.add(card.name)
            by_value.setdefault(value, []).append(index)
    if len(by_value) < 2:
        return ()
    cards: list[int] = []
    while by_value and len(cards) < ANSWERS:
        cards.append(chance.pick(by_value.pop(chance.pick(list(by_value)))))
    return tuple(cards)


def right_answer(setup: Setup, question: Question) -> int:
    choose, cards = min if question.lowest else max, setup.deck.cards
    return choose(question.cards, key=lambda card: cards[card].values[question.category] or 0)
