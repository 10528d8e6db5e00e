"""The games for one, as numbers."""

from trumps.core.encoding import Encoding, Parts, ones, row
from trumps.core.rules import Move
from trumps.games.solo.rules.imaginary import Call, Imaginary, ImaginaryView
from trumps.games.solo.rules.odds import odds_of
from trumps.games.solo.rules.sort import Choose, Lift, Put, Sort, SortView


class SortEncoding(Encoding[Sort]):
    """The figures are left out, since knowing them is the game."""

    def actions(self) -> dict[str, int]:
        cards, categories = len(self.rules.deck.cards), len(self.rules.comparison.categories)
        return {"category": categories, "lift": cards, "put": cards, "reveal": 1}

    def number(self, view: SortView, move: Move) -> int:
        match move:
            case Choose(category):
                return view.categories.index(category)
            case Lift(number) | Put(number):
                return number
        return 0

    def parts(self) -> dict[str, int]:
        sizes = self.actions()
        cards = dict.fromkeys(("dealt", "place", "lifted"), sizes["lift"])
        return {"category": sizes["category"], **cards}

    def observe(self, view: SortView) -> Parts:
        last = len(view.order) - 1
        yield "category", row(name == view.category for name in view.categories)
        yield "dealt", ones(view.order)
        yield "place", {card: place / last for place, card in enumerate(view.order)}
        yield "lifted", ones([view.lifted])


class ImaginaryEncoding(Encoding[Imaginary]):
    def actions(self) -> dict[str, int]:
        return {"call": len(self.rules.comparison.categories)}

    def number(self, view: ImaginaryView, move: Call) -> int:
        return view.categories.index(move.call)

    def parts(self) -> dict[str, int]:
        return {
            **dict.fromkeys(("win_chance", "tie_chance", "marked"), self.actions()["call"]),
            "counts": 3,
            **dict.fromkeys(("held", "could_be"), len(self.rules.deck.cards)),
        }

    def observe(self, view: ImaginaryView) -> Parts:
        if view.card is not None:
            odds = odds_of(self.rules.comparison, view.card, view.could_be).values()
            yield "win_chance", row(each.wins / len(view.could_be) for each in odds)
            yield "tie_chance", row(each.ties / len(view.could_be) for each in odds)
        counts = view.own, view.theirs, view.middle
        yield "marked", row(name == view.closed for name in view.categories)
        yield "counts", row(count / sum(counts) for count in counts)
        yield "held", ones([view.card])
        yield "could_be", ones(view.could_be)


def _encoding(rules: Sort | Imaginary, seat: int) -> Encoding:
    return SortEncoding(rules, seat) if isinstance(rules, Sort) else ImaginaryEncoding(rules, seat)


ENCODING = _encoding
