"""Dealing, calling and showing, and the trick in which beaten cards are discarded."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from trumps.core.seats import at_seat, leftwards
from trumps.games.tournament.rules import events as e
from trumps.games.tournament.rules.setup import Host
from trumps.games.tournament.rules.state import Mini


def deal(host: Host, mini: Mini, counts: Sequence[int], first: int = 0) -> Mini:
    """One card at a time, from a fresh shuffle."""
    stock = iter(host.chance.shuffled(range(len(host.setup.decks[mini.pack].cards))))
    hands: list[list[int]] = [[] for _ in counts]
    for held in range(max(counts)):
        for seat in leftwards(first, len(counts)):
            if held < counts[seat]:
                hands[seat].append(next(stock))
    host.announce(e.Dealt(mini.pack, tuple(counts), first))
    return replace(mini, hands=tuple(map(tuple, hands)), stock=tuple(stock))


def call(host: Host, mini: Mini, category: str) -> None:
    deck = host.setup.decks[mini.pack]
    card = deck.cards[mini.hands[mini.caller][0]]
    figure, value = card.figure(deck.category(category)), card.values.get(category)
    host.announce(e.Called(mini.caller, mini.pack, category, figure, value))


def show(host: Host, mini: Mini, category: str) -> tuple[Mini, tuple[int, ...]]:
    """Also gives the seats with the best card."""
    cards = {seat: mini.hands[seat][0] for seat in sorted(mini.playing)}
    best = host.setup.comparisons[mini.pack].best(category, cards)
    host.announce(e.Shown(mini.pack, category, cards, best))
    return replace(mini, shown=tuple(dict.fromkeys((*mini.shown, *cards.values())))), best


def discard(mini: Mini, seats: Collection[int]) -> Mini:
    return replace(
        mini,
        hands=tuple(hand[1:] if seat in seats else hand for seat, hand in enumerate(mini.hands)),
        discarded=(*mini.discarded, *(mini.hands[seat][0] for seat in seats)),
        barred=(),
    )


def play(host: Host, mini: Mini, category: str) -> tuple[Mini, tuple[int, ...]]:
    """A trick of a duel or of the Final. Also gives its winner, or the seats that tied."""
    call(host, mini, category)
    mini, best = show(host, mini, category)
    if len(best) == len(mini.playing):
        barred = (*mini.barred, category)
        if len(barred) < len(host.setup.comparisons[mini.pack].categories):
            host.announce(e.Barred(mini.pack, category))
            return replace(mini, barred=barred), best
        best = (host.spin("winner", best),)
    beaten = tuple(seat for seat in sorted(mini.playing) if seat not in best)
    winner = best[0] if len(best) == 1 else None
    host.announce(e.Settled(winner, beaten))
    mini = discard(mini, beaten)
    if winner is not None:
        top, *rest = mini.hands[winner]
        mini = replace(mini, hands=at_seat(mini.hands, winner, (*rest, top)), caller=winner)
    if out := tuple(seat for seat in beaten if not mini.hands[seat]):
        host.announce(e.KnockedOut(out))
        mini = replace(mini, out=(*mini.out, out))
    return replace(mini, playing=tuple(seat for seat in mini.playing if seat not in out)), best


def end(host: Host, mini: Mini, winner: int | None) -> Mini:
    host.announce(e.Ended(mini.game, winner))
    return replace(mini, phase="over", winner=winner)
