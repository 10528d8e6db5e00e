"""Two-player Trumps against a pile of unseen cards, with the one player always calling."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from trumps.core.chance import Chance
from trumps.core.deck_words import card_name, figure_of, label_of
from trumps.core.guesser import Guesser
from trumps.core.messages import Message, coded, coded_plural, msg, plural
from trumps.core.names import Names
from trumps.core.options import About, Remark
from trumps.core.rules import CardWon, Deal, Event, Move, Outcome
from trumps.games.solo.rules.base import Cards, Solo, SoloOptions, SoloOutcome
from trumps.games.solo.rules.odds import Odds, best_calls, odds_of

TRICK_LIMIT = 5000
MOST_CARDS = 20


class ImaginaryOptions(SoloOptions, frozen=True, kw_only=True):
    cards: Annotated[
        int,
        About(
            msg("Cards each"), msg("A deck with too few is cut in half."), least=1, most=MOST_CARDS
        ),
    ] = 5
    repeat: Annotated[
        Literal["forbidden", "allowed"],
        About(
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
            text = plural(
                "The deck has enough for only {count} card each.",
                "The deck has enough for only {count} cards each.",
                half,
            )
            remarks.append(Remark("cards", text))
        if self.options.repeat == "allowed" and len(self.comparison.categories) == 1:
            text = msg("With only one category, repeating it is always free.")
            remarks.append(Remark("repeat", text))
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

    def refusal(self, state: ImaginaryState, seat: int, move: Any) -> Message:
        if move.call == self._closed(state):
            return coded(
                "imaginary.repeated-call",
                "“{category}” was called in the last trick, so call something else.",
                category=label_of(self.deck, move.call),
            )
        return self.no_such_category(move.call)

    def apply(
        self, state: ImaginaryState, seat: int, move: Call, chance: Chance
    ) -> tuple[ImaginaryState, Sequence[Event]]:
        trick = self._trick(state, move.call)
        return _after(state, trick), [Played(trick)]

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

    def guesser(self, seat: int | None) -> "ImaginaryGuesser":
        return ImaginaryGuesser(len(self.deck.cards))

    def outcome(self, state: ImaginaryState) -> Outcome | None:
        if not _is_over(state):
            return None
        best, calls = state.best_calls, state.tricks
        if state.own and state.theirs:
            reason = coded_plural(
                "imaginary.stopped",
                "Stopped after {count} trick. Calls with the best odds: {best} of {count}.",
                "Stopped after {count} tricks. Calls with the best odds: {best} of {count}.",
                calls,
                best=best,
            )
            return Outcome.because(reason, (), unfinished=True)
        tally = {"best": best, "calls": calls}
        if state.own:
            reason = coded("imaginary.won", "Calls with the best odds: {best} of {calls}.", **tally)
            return Outcome.because(reason, (0,))
        lost = coded("imaginary.lost", "Calls with the best odds: {best} of {calls}.", **tally)
        drawn = coded("imaginary.drawn", "Calls with the best odds: {best} of {calls}.", **tally)
        return SoloOutcome.because(lost if state.theirs else drawn, ())

    def cards_won(self, events: Sequence[Event]) -> Iterator[CardWon]:
        shown: list[int] = []
        own = theirs = 0
        for event in events:
            if isinstance(event, Dealt):
                own = theirs = event.count
            elif isinstance(event, Played):
                shown.append(event.trick.theirs)
                own, theirs, result = own - 1, theirs - 1, event.trick.result
                if result == "won" or (result == "tied" and own and not theirs):
                    yield from (CardWon(0, card) for card in shown)
                    own, shown = own + 2 * len(shown), []
                elif result == "lost":
                    theirs, shown = theirs + 2 * len(shown), []

    def summary(self, state: ImaginaryState) -> dict[str, Any]:
        return {"hands": [state.own, state.theirs], "middle": state.middle, "tricks": state.tricks}

    def sentence(self, event: Dealt | Played, names: Names) -> Message:
        if isinstance(event, Played):
            return self._compared(event.trick)
        return names.plural(
            0,
            "You have {count} card, and so has the opponent.",
            "You have {count} cards, and so has the opponent.",
            "{name} has {count} card, and so has the opponent.",
            "{name} has {count} cards, and so has the opponent.",
            count=event.count,
        )

    def _compared(self, trick: Trick) -> Message:
        deck, category = self.deck, trick.category
        own, theirs = (
            msg("{card} ({figure})", card=card_name(deck, at), figure=figure_of(deck, at, category))
            for at in (trick.own, trick.theirs)
        )
        label = label_of(deck, category)
        if trick.result == "won":
            return msg("{category}: {own} beats {theirs}.", category=label, own=own, theirs=theirs)
        if trick.result == "lost":
            return msg(
                "{category}: {own} loses to {theirs}.", category=label, own=own, theirs=theirs
            )
        return msg("{category}: {own} ties with {theirs}.", category=label, own=own, theirs=theirs)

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


class ImaginaryGuesser(Guesser[ImaginaryState, ImaginaryView]):
    """Plays the tricks again, with blanks for the cards that have not been turned up."""

    _BLANK = -1

    def __init__(self, cards: int) -> None:
        self._cards = cards

    def see(self, event: Dealt | Played) -> None:
        if isinstance(event, Dealt):
            blanks = (self._BLANK,) * event.count
            self._state = ImaginaryState(blanks, blanks)
        else:
            self._state = _after(self._state, event.trick)

    def guess(self, random: Random) -> ImaginaryState:
        state, top = self._state, self.sight.view.card
        own = state.own if top is None else (top, *state.own[1:])
        known = {*state.seen, top}
        unseen = [card for card in range(self._cards) if card not in known]
        random.shuffle(unseen)
        own, theirs = (
            tuple(unseen.pop() if card == self._BLANK else card for card in hand)
            for hand in (own, state.theirs)
        )
        return replace(state, own=own, theirs=theirs)


def _after(state: ImaginaryState, trick: Trick) -> ImaginaryState:
    shown = (trick.own, trick.theirs)
    own, theirs, middle = state.own[1:], state.theirs[1:], state.middle + shown
    if trick.result == "won" or (trick.result == "tied" and own and not theirs):
        own, middle = own + middle, ()
    elif trick.result == "lost" or (theirs and not own):
        theirs, middle = theirs + middle, ()
    seen = tuple(sorted({*state.seen, *shown}))
    best = state.best_calls + (trick.category in trick.best)
    return ImaginaryState(own, theirs, middle, seen, state.tricks + 1, best, trick)


def _is_over(state: ImaginaryState) -> bool:
    return not (state.own and state.theirs) or state.tricks >= TRICK_LIMIT
