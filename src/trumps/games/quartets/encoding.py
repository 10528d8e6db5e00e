"""Quartets as numbers, with what the questions so far have shown."""

from trumps.core.encoding import Encoding, Numbers, Parts, ones, rows
from trumps.core.rules import Event
from trumps.games.quartets.rules import Quartets
from trumps.games.quartets.rules.pieces import Answered, Ask, QuartetsView


class QuartetsEncoding(Encoding[Quartets]):
    def __init__(self, rules: Quartets, seat: int) -> None:
        super().__init__(rules, seat)
        self._cards = len(rules.deck.cards)
        self._seen_with: list[set[int]] = [set() for _ in self.seats]
        self._not_with: list[set[int]] = [set() for _ in self.seats]
        self._asked_for: list[set[int]] = [set() for _ in self.seats]

    def actions(self) -> dict[str, int]:
        return {"ask": (self.rules.seats - 1) * self._cards}

    def number(self, view: QuartetsView, move: Ask) -> int:
        return (self.seats.index(move.ask) - 1) * self._cards + move.card

    def parts(self) -> dict[str, int]:
        seats = self.rules.seats
        return {
            **dict.fromkeys(("turn", "counts", "scores"), seats),
            **dict.fromkeys(("held", "in_play"), self._cards),
            **dict.fromkeys(("seen_with", "not_with", "asked_for"), seats * self._cards),
        }

    def see(self, event: Event) -> None:
        if not isinstance(event, Answered):
            return
        asker, asked, card = event.asker, event.asked, event.card
        self._asked_for[asker].add(card)
        self._seen_with[asked].discard(card)
        self._not_with[asked].add(card)
        if event.given:
            self._seen_with[asker].add(card)
            self._not_with[asker].discard(card)
        else:
            self._not_with[asker].add(card)

    def observe(self, view: QuartetsView) -> Parts:
        in_play = {card for family in view.families for card in family.cards}

        def by_seat(cards: list[set[int]]) -> Numbers:
            return rows(self._cards, (ones(cards[seat] & in_play) for seat in self.seats))

        yield "turn", self.marking([view.turn])
        yield "counts", self.shares(view.counts, self._cards)
        yield "scores", self.shares([*map(len, view.laid)], len(self.rules.families))
        yield "held", ones(view.hand)
        yield "in_play", ones(in_play)
        yield "seen_with", by_seat(self._seen_with)
        yield "not_with", by_seat(self._not_with)
        yield "asked_for", by_seat(self._asked_for)


ENCODING = QuartetsEncoding
