"""What a player could know at this moment, in their own words."""

from collections.abc import Sequence

from msgspec import Struct

from trumps.core.deck import Deck
from trumps.core.names import Names
from trumps.core.odds import odds_of
from trumps.core.rules import Move
from trumps.core.words import counted, listed
from trumps.games.trumps.bots.knowledge import Habits, Knowledge, Sighting, played
from trumps.games.trumps.bots.memory import TIE
from trumps.games.trumps.rules.moves import Call, Pick
from trumps.games.trumps.rules.setup import Setup
from trumps.games.trumps.rules.view import TrumpsView

ENOUGH_CALLS = 3


class Hint(Struct, frozen=True):
    card: int
    category: str
    win: float
    tie: float

    @property
    def worth(self) -> float:
        return self.win + TIE * self.tie


class Seen(Struct, frozen=True):
    card: int
    where: str


class Advice(Struct, frozen=True):
    hints: list[Hint]
    bars: dict[int, dict[str, float]]
    """For each card in view, the share of the other cards that each of its figures beats."""
    seen: list[Seen]
    habits: dict[int, list[str]]


def hints(known: Knowledge, view: TrumpsView, moves: Sequence[Move]) -> list[Hint]:
    calls = [move for move in moves if isinstance(move, Call)]
    picks = [move for move in moves if isinstance(move, Pick)]
    found = []
    if calls:
        found += [(played(view, call), odds) for call, odds in known.chances(view, calls).items()]
    if picks:
        found += [(played(view, pick), odds) for pick, odds in known.chances(view, picks).items()]
    return [Hint(card, category, odds.win, odds.tie) for (category, card), odds in found]


def advice(
    setup: Setup, known: Knowledge, view: TrumpsView, moves: Sequence[Move], names: Names
) -> Advice:
    others = max(1, len(setup.deck.cards) - 1)
    bars = {
        card: {name: odds_of(setup.comparison, name, card)[1] / others for name in view.categories}
        for card in view.cards
        if isinstance(card, int)
    }
    return Advice(
        hints(known, view, moves),
        bars,
        [Seen(each.card, _where(each, names)) for each in known.seen(view)],
        {
            seat: _habits(setup.deck, habits)
            for seat, habits in enumerate(known.habits)
            if seat != known.seat
        },
    )


def _where(sighting: Sighting, names: Names) -> str:
    if sighting.where == "middle":
        return "In the middle"
    holders = listed(map(names.of, sighting.seats), "or")
    if sighting.where == "pile":
        return f"Won by {holders}"
    first, last = sighting.depths[0], sighting.depths[-1]
    if last == 0:
        return f"With {holders}, on top"
    depth = counted(last, "card") if first == last else f"{first} to {last} cards"
    return f"With {holders}, under {depth}"


def _habits(deck: Deck, habits: Habits) -> list[str]:
    if not habits.calls:
        return ["Has not called yet."]
    most = habits.calls.most_common(3)
    lines = [f"Calls {listed(f'{deck.category(name).label} ×{times}' for name, times in most)}."]
    if habits.judged >= ENOUGH_CALLS:
        lines.append(f"Chose the card's best figure {habits.best} times out of {habits.judged}.")
    for talk, times in habits.said.items():
        sounded, card = ("sure", "strong") if talk == "confident" else ("unsure", "weak")
        meant = f"had a {card} card {counted(habits.meant[talk], 'time')}"
        lines.append(f"Sounded {sounded} {counted(times, 'time')}, and {meant}.")
    return lines
