"""The words that can be typed at any prompt, in any game."""

from trumps.core.match import Match
from trumps.core.rules import Motion
from trumps.terminal import rule_sheet
from trumps.terminal.screen import Screen
from trumps.ui.terminal.drawing import Drawing
from trumps.ui.terminal.layout import glossary


class QuitError(Exception):
    """The player has left the table."""


def motions(match: Match) -> dict[str, Motion]:
    return {} if match.over else {m.key: m for m in match.rules.motions(match.state)}


def obey(typed: str, screen: Screen, match: Match, drawing: Drawing) -> bool:
    """Whether it was a command that leaves the game as it is."""
    match typed.lower():
        case "quit" | "exit":
            raise QuitError
        case "rules":
            screen.show(rule_sheet.in_force(match.rules, drawing.names.labels))
        case "help" | "?":
            words = drawing.tips() | {key: str(m.title) for key, m in motions(match).items()}
            words |= {"rules": "Read this table's rules", "quit": "Leave the game"}
            screen.show(glossary(words.items()))
        case _:
            return False
    return True
