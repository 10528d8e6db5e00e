"""The sentence for each event of Sinking Ships."""

from trumps.core.messages import Message, msg
from trumps.core.names import Names
from trumps.games.ships.rules.pieces import Began, Defeated, Fired, Readied


def sentence(event: Readied | Began | Fired | Defeated, names: Names) -> Message:
    you, name = names.is_you(event.seat), names.name(event.seat)
    match event:
        case Readied():
            return msg("You are ready.") if you else msg("{name} is ready.", name=name)
        case Began():
            return msg("You fire first.") if you else msg("{name} fires first.", name=name)
        case Defeated() if you:
            return msg("You have no ships left.")
        case Defeated():
            return msg("{name} has no ships left.", name=name)
    if you:
        return _your_shot(event, names.name(event.at))
    if names.is_you(event.at):
        return _shot_at_you(event, name)
    return _shot(event, name, names.name(event.at))


def _your_shot(shot: Fired, target: Message | str) -> Message:
    if shot.ship:
        return msg(
            "You fire at {target}, {square}: a ship of {length} is sunk!",
            target=target,
            square=shot.square,
            length=shot.ship.length,
        )
    if shot.result == "hit":
        return msg("You fire at {target}, {square}: hit!", target=target, square=shot.square)
    return msg("You fire at {target}, {square}: miss.", target=target, square=shot.square)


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


def _shot(shot: Fired, name: Message | str, target: Message | str) -> Message:
    square = shot.square
    if shot.ship:
        return msg(
            "{name} fires at {target}, {square}: a ship of {length} is sunk!",
            name=name,
            target=target,
            square=square,
            length=shot.ship.length,
        )
    if shot.result == "hit":
        return msg(
            "{name} fires at {target}, {square}: hit!", name=name, target=target, square=square
        )
    return msg("{name} fires at {target}, {square}: miss.", name=name, target=target, square=square)
