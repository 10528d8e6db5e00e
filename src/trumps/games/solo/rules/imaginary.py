"""Two-player Trumps against a pile of unseen cards, with the one player always calling."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct

from trumps.core.chance import Chance
from trumps.core.messages import msg
from trumps.core.names import Names
from trumps.core.options import About, Remark
from trumps.core.rules import Deal, Event, Move, Outcome
from trumps.core.words import counted, unknown
from trumps.games.solo.rules.alone import Cards, Solo, SoloOptions, SoloOutcome
from trumps.games.solo.rules.odds import Odds, best_calls, odds_of

TRICK_LIMIT = 5000
MOST_CARDS = 20


class ImaginaryOptions(SoloOptions, frozen=True, kw_only=True):
    cards: Annotated[
        int,
        About(
            "number",
            msg("Cards each"),
            msg("A deck with too few is cut in half."),
            least=1,
            most=MOST_CARDS,
        ),
    ] = 5
    repeat: Annotated[
        Literal["forbidden", "allowed"],
        About(
            "choice",
            msg("Same category twice"),
            msg("Calling the category of the last trick again."),
            choices={"forbidden": msg("Not allowed"), "allowed": msg("Allowed")},
        ),
    ] = "forbidden"


class Call(Move, frozen=True, tag="call"):
    call: str


class Trick(Struct, frozen=True):
    category: str
    own: int
    theirs: int
    result: Literal["won", "lost", "tied"]
    odds: dict[str, Odds]
    """As they stood before the cards were shown."""
    seen_before: bool
    """The opponent's card was one that it had won, so it could have been foreseen."""
    closed: str | None
    best: tuple[str, ...]


class Dealt(Event, frozen=True, tag="dealt"):
    count: int


class Played(Event, frozen=True, tag="played"):
    trick: Trick


class ImaginaryState(Struct, frozen=True):
    own: Cards
    theirs: Cards
    middle: Cards = ()
    seen: Cards = ()
    tricks: int = 0
    best_calls: int = 0
    last: Trick | None = None


class ImaginaryView(Struct, frozen=True):
    card: int | None
    """The player's top card, until the game is over."""
    own: int
    theirs: int
    middle: int
    could_be: Cards
    """What the opponent's top card could be, to someone who has forgotten nothing."""
    categories: tuple[str, ...]
    lower_wins: tuple[str, ...]
    closed: str | None
    tricks: int
    last: Trick | None


class Imaginary(Solo[ImaginaryOptions, ImaginaryState, ImaginaryView]):
    options_type = ImaginaryOptions
    state_type = ImaginaryState
    move_types = (Call,)
    event_types = (Dealt, Played)

    def remarks(self) -> list[Remark]:
        remarks, half = super().remarks(), len(self.deck.cards) // 2
        if self.options.cards > half:
            text = f"The deck has enough for only {counted(half, 'card')} each."
            remarks.append(Remark("cards", text))
        if self.options.repeat == "allowed" and len(self.comparison.categories) == 1:
            remarks.append(Remark("repeat", "With only one category, repeating it is always free."))
        return remarks

    def deal(self, chance: Chance) -> Deal:
        size = len(self.deck.cards)
        return (chance.shuffled(range(size))[: min(self.options.cards, size // 2)],)

    def start(self, deal: Deal, chance: Chance) -> tuple[ImaginaryState, Sequence[Event]]:
        size = len(self.deck.cards)
        own = self.own_hand(deal, 1, min(MOST_CARDS, size // 2))
        rest = chance.shuffled([card for card in range(size) if card not in own])
        return ImaginaryState(own, rest[: len(own)]), [Dealt(len(own))]

    def prompts(self, state: ImaginaryState) -> Mapping[int, Sequence[Move]]:
        if _is_over(state):
            return {}
        closed = self._closed(state)
        return {0: [Call(name) for name in self.comparison.categories if name != closed]}

    def refusal(self, state: ImaginaryState, seat: int, move: Any) -> str:
        if move.call == self._closed(state):
            return f"{move.call} was called in the last trick, so call something else."
        return unknown("category", move.call, self.comparison.categories)

    def apply(
        self, state: ImaginaryState, seat: int, move: Call, chance: Chance
    ) -> tuple[ImaginaryState, Sequence[Event]]:
        trick = self._trick(state, move.call)
        shown = (trick.own, trick.theirs)
        own, theirs, middle = state.own[1:], state.theirs[1:], state.middle + shown
        if trick.result == "won" or (trick.result == "tied" and own and not theirs):
            own, middle = own + middle, ()
        elif trick.result == "lost" or (theirs and not own):
            theirs, middle = theirs + middle, ()
        seen = tuple(sorted({*state.seen, *shown}))
        best = state.best_calls + (move.call in trick.best)
        after = ImaginaryState(own, theirs, middle, seen, state.tricks + 1, best, trick)
        return after, [Played(trick)]

    def view(self, state: ImaginaryState, seat: int | None) -> ImaginaryView:
        over = _is_over(state)
        return ImaginaryView(
            card=None if over else state.own[0],
            own=len(state.own),
            theirs=len(state.theirs),
            middle=len(state.middle),
            could_be=() if over else self._could_be(state),
            categories=self.comparison.categories,
            lower_wins=self.comparison.lower_wins,
            closed=self._closed(state),
            tricks=state.tricks,
            last=state.last,
        )

    def outcome(self, state: ImaginaryState) -> Outcome | None:
        if not _is_over(state):
            return None
        calls = f"Calls with the best odds: {state.best_calls:,} of {state.tricks:,}."
        if state.own and state.theirs:
            reason = f"Stopped after {counted(TRICK_LIMIT, 'trick')}. {calls}"
            return Outcome((), reason, unfinished=True)
        if state.own:
            return Outcome((0,), calls)
        return SoloOutcome((), calls, title="The opponent wins" if state.theirs else "A draw")

    def summary(self, state: ImaginaryState) -> dict[str, Any]:
        return {"hands": [state.own, state.theirs], "middle": state.middle, "tricks": state.tricks}

    def tell(self, event: Event, names: Names) -> str:
        if isinstance(event, Dealt):
            return (
                f"{names.does(0, 'have')} {counted(event.count, 'card')}, and so has the opponent."
            )
        assert isinstance(event, Played)
        trick = event.trick
        category = self.deck.category(trick.category)
        own, theirs = (
            f"{card.name} ({card.figure(category)})"
            for card in (self.deck.cards[trick.own], self.deck.cards[trick.theirs])
        )
        verb = {"won": "beats", "lost": "loses to", "tied": "ties with"}[trick.result]
        return f"{category.label}: {own} {verb} {theirs}."

    def _closed(self, state: ImaginaryState) -> str | None:
        forbidden = self.options.repeat == "forbidden" and len(self.comparison.categories) > 1
        return state.last.category if state.last and forbidden else None

    def _could_be(self, state: ImaginaryState) -> Cards:
        if state.theirs[0] in state.seen:
            return state.theirs[:1]
        known = {*state.seen, state.own[0]}
        return tuple(card for card in range(len(self.deck.cards)) if card not in known)

    def _trick(self, state: ImaginaryState, category: str) -> Trick:
        own, theirs, closed = state.own[0], state.theirs[0], self._closed(state)
        odds = odds_of(self.comparison, own, self._could_be(state))
        best = self.comparison.best(category, {0: own, 1: theirs})
        return Trick(
            category=category,
            own=own,
            theirs=theirs,
            result="won" if best == (0,) else "lost" if best == (1,) else "tied",
            odds=odds,
            seen_before=theirs in state.seen,
            closed=closed,
            best=best_calls(odds, closed),
        )


def _is_over(state: ImaginaryState) -> bool:
    return not (state.own and state.theirs) or state.tricks >= TRICK_LIMIT
