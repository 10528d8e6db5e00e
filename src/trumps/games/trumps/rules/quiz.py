"""Quiz questions made from the deck."""

from trumps.core.deck import Number
from trumps.games.trumps.rules.setup import Setup, Turn
from trumps.games.trumps.rules.state import Question, Trick

ANSWERS = 4


def ask(turn: Turn, trick: Trick) -> Question | None:
    """About cards that are not on show. None if the deck has no two such cards that differ."""
    deck, chance = turn.setup.deck, turn.chance
    names_on_show = {deck.cards[card].name for card in trick.cards.values()}
    for category in chance.shuffled(turn.setup.comparison.categories):
        by_value: dict[Number, list[int]] = {}
        names = set(names_on_show)
        for index, card in enumerate(deck.cards):
            value = card.values.get(category)
            # Answers are given by name, so a name may appear only once.
            if value is not None and card.name not in names:
                names.add(card.name)
                by_value.setdefault(value, []).append(index)
        if len(by_value) < 2:
            continue
        cards: list[int] = []
        while by_value and len(cards) < ANSWERS:
            cards.append(chance.pick(by_value.pop(chance.pick(list(by_value)))))
        return Question(category, chance.pick((False, True)), tuple(cards))
    return None


def right_answer(setup: Setup, question: Question) -> int:
    choose = min if question.lowest else max
    cards = setup.deck.cards
    return choose(question.cards, key=lambda card: cards[card].values[question.category] or 0)
