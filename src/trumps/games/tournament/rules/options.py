"""What a table can change."""

from typing import Annotated, Literal

from trumps.core.messages import msg
from trumps.core.options import About, Options

_CALL = msg("Calling")
_SHOW = msg("The show")


class MiniOptions(Options, frozen=True, kw_only=True):
    flip: Annotated[
        tuple[str, ...],
        About(
            "categories",
            msg("Flip a category"),
            msg("The other end wins in these, in every deck that has them."),
            _CALL,
        ),
    ] = ()
    smallest: Annotated[
        bool,
        About("flag", msg("Smallest wins"), msg("The lowest value wins in every category."), _CALL),
    ] = False
    extras: Annotated[
        bool,
        About(
            "flag",
            msg("Extra figures"),
            msg("The decks' unofficial figures can be called too."),
            _CALL,
        ),
    ] = False


class TournamentOptions(MiniOptions, frozen=True, kw_only=True):
    pegs: Annotated[
        int,
        About(
            "number",
            msg("Pegs in a bar"),
            msg("The Final begins as soon as someone has this many. Fewer make a shorter game."),
            _SHOW,
            least=1,
            most=20,
        ),
    ] = 9
    starter: Annotated[
        Literal["turn", "spin"],
        About(
            "choice",
            msg("Who starts a mini-game"),
            msg("The player in turn, or whoever a further spin picks."),
            _SHOW,
            {"turn": msg("The player in turn"), "spin": msg("The spinner picks")},
        ),
    ] = "turn"
