"""What a table can change."""

from functools import partial
from typing import Annotated, Literal

from trumps.core.messages import msg
from trumps.core.options import About, Options

_about_call = partial(About, group=msg("Calling"))
_about_show = partial(About, group=msg("The show"))


class MiniOptions(Options, frozen=True, kw_only=True):
    flip: Annotated[
        tuple[str, ...],
        _about_call(
            msg("Flip a category"), msg("The other end wins in these, in every deck that has them.")
        ),
    ] = ()
    smallest: Annotated[
        bool,
        _about_call(msg("Smallest wins"), msg("The lowest value wins in every category.")),
    ] = False
    extras: Annotated[
        bool,
        _about_call(msg("Extra figures"), msg("The decks' unofficial figures can be called too.")),
    ] = False


class TournamentOptions(MiniOptions, frozen=True, kw_only=True):
    pegs: Annotated[
        int,
        _about_show(
            msg("Pegs in a bar"),
            msg("The Final begins as soon as someone has this many. Fewer make a shorter game."),
            least=1,
            most=20,
        ),
    ] = 9
    starter: Annotated[
        Literal["turn", "spin"],
        _about_show(
            msg("Who starts a mini-game"),
            msg("The player in turn, or whoever a further spin picks."),
            {"turn": msg("The player in turn"), "spin": msg("The spinner picks")},
        ),
    ] = "turn"
