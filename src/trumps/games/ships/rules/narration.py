"""The sentence for each event of Sinking Ships."""

from trumps.core.messages import Message, msg
from trumps.core.names import Names
from trumps.games.ships.rules.pieces import Began, Defeated, Fired, Readied


def sentence(event: Readied | Began | Fired | Defeated, names: Names) -> Message:
    match event:
        case Readied(seat):
            return names.msg(seat, "You are ready.", "{name} is ready.")
        case Began(seat):
            return names.msg(seat, "You fire first.", "{name} fires first.")
        case Defeated(seat):
            return names.msg(seat, "You have no ships left.", "{name} has no ships left.")
    if names.is_you(event.at):
        return _shot_at_you(event, names.name(event.seat))
    return _shot(event, names)


def _shot_at_you(shot: Fired, name: Message | str) -> Message:
    if shot.ship:
        return msg(
            "{name} fires at you, {square}: a ship of {length} is sunk!",
            name=name,
            square=shot.square,
            length=shot.ship.length,
        )
    if shot.result == "hit":
        return msg("{name} fires at you, {square}: hit!", name=name, square=shot.square)
    return msg("{name} fires at you, {square}: miss.", name=name, square=shot.square)


def _shot(shot: Fired, names: Names) -> Message:
    seat, aim = shot.seat, {"target": names.name(shot.at), "square": shot.square}
    if shot.ship:
        return names.msg(
            seat,
            "You fire at {target}, {square}: a ship of {length} is sunk!",
            "{name} fires at {target}, {square}: a ship of {length} is sunk!",
            length=shot.ship.length,
            **aim,
        )
    if shot.result == "hit":
        return names.msg(
            seat,
            "You fire at {target}, {square}: hit!",
            "{name} fires at {target}, {square}: hit!",
            **aim,
        )
    return names.msg(
        seat,
        "You fire at {target}, {square}: miss.",
        "{name} fires at {target}, {square}: miss.",
        **aim,
    )
