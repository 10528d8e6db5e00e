"""The cards seen so far, as a list for a person to read."""

from typing import Literal

from msgspec import Struct

from trumps.games.trumps.bots.knowledge.tracker import Tracker


class Sighting(Struct, frozen=True):
    card: int
    where: Literal["hand", "middle", "pile"]
    seats: tuple[int, ...] = ()
    """Whose hand or pile. Several, if a penalty card has split cards of unknown order."""
    depths: tuple[int, ...] = ()
    """Each place in a hand where it can be, counting from 0 at the top."""


def sightings(tracker: Tracker) -> list[Sighting]:
    spots: dict[int, list[tuple[int, int]]] = {}
    for seat, hand in enumerate(tracker.hands):
        for depth, place in enumerate(hand):
            for lot in place.lots():
                for card in sorted(lot) if lot is not tracker.unseen else ():
                    spots.setdefault(card, []).append((seat, depth))
    held = [
        Sighting(card, "hand", *(tuple(sorted(set(each))) for each in zip(*at, strict=True)))
        for card, at in spots.items()
        if card < tracker.size
    ]
    won = [
        Sighting(card, "pile", (seat,)) for seat, pile in enumerate(tracker.piles) for card in pile
    ]
    return [*held, *(Sighting(card, "middle") for card in tracker.middle), *won]
