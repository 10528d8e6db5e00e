"""What a table can change."""

from typing import Annotated, Literal

from trumps.core.options import About, Options

_CALL = "Calling"
_SHOW = "The show"


class MiniOptions(Options, frozen=True, kw_only=True):
    flip: Annotated[
        tuple[str, ...],
        About(
            "categories",
            "Flip a category",
            "The other end wins in these, in every deck that has them.",
            _CALL,
        ),
    ] = ()
    smallest: Annotated[
        bool, About("flag", "Smallest wins", "The lowest value wins in every category.", _CALL)
    ] = False
    extras: Annotated[
        bool,
        About("flag", "Extra figures", "The decks' unofficial figures can be called too.", _CALL),
    ] = False


class TournamentOptions(MiniOptions, frozen=True, kw_only=True):
    pegs: Annotated[
        int,
        About(
            "number",
            "Pegs in a bar",
            "The Final begins as soon as someone has this many. Fewer make a shorter game.",
            _SHOW,
            least=1,
            most=20,
        ),
    ] = 9
    starter: Annotated[
        Literal["turn", "spin"],
        About(
            "choice",
            "Who starts a mini-game",
            "The player in turn, or whoever a further spin picks.",
            _SHOW,
            {"turn": "The player in turn", "spin": "The spinner picks"},
        ),
    ] = "turn"
