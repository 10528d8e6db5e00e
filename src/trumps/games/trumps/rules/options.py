"""Every house rule of Trumps, and the ready-made ways to play."""

from typing import Annotated, Literal

from msgspec import field

from trumps.core.deck import MAX_CARDS, Number
from trumps.core.errors import SetupError
from trumps.core.options import About, Options, Preset

TRICK_LIMIT = 5000
"""Where a game without a round limit stops, unfinished."""

_DEAL = "The deal"
_CALL = "Calling"
_TRICK = "Tricks and ties"
_CARDS = "Special cards"
_END = "The ending"
_HANDICAP = "Handicaps"


class TrumpsOptions(Options, frozen=True, kw_only=True):
    leftovers: Annotated[
        Literal["aside", "deal"],
        About(
            "choice",
            "Leftover cards",
            "What happens when the cards do not divide equally.",
            _DEAL,
            {"aside": "They sit out", "deal": "Deal them all"},
        ),
    ] = "aside"
    cards: Annotated[
        int | None,
        About(
            "number",
            "Cards in play",
            "Play with fewer cards, drawn at random, for a shorter game.",
            _DEAL,
            least=1,
            most=MAX_CARDS,
            unset="all",
        ),
    ] = None
    first: Annotated[
        int | Literal["random"],
        About("seat", "First call", "Who calls first. A rematch moves it one seat left.", _DEAL),
    ] = 0

    repeat: Annotated[
        Literal["forbidden", "allowed", "penalty"],
        About(
            "choice",
            "Same category twice",
            "Calling the category of the last trick again. A penalty needs a round limit.",
            _CALL,
            {"forbidden": "Not allowed", "allowed": "Allowed", "penalty": "Costs a point"},
        ),
    ] = "forbidden"
    flip: Annotated[
        tuple[str, ...],
        About(
            "categories",
            "Flip a category",
            "The other end wins in these: the youngest instead of the oldest, say.",
            _CALL,
        ),
    ] = ()
    smallest: Annotated[
        bool, About("flag", "Smallest wins", "The lowest value wins in every category.", _CALL)
    ] = False
    extras: Annotated[
        bool,
        About(
            "flag",
            "Extra figures",
            "The deck's unofficial figures, such as a shirt number, can be called too.",
            _CALL,
        ),
    ] = False
    missing: Annotated[
        Literal["lowest", "tie", "skip", "pass"],
        About(
            "choice",
            "Missing values",
            "What happens when a card has no number in the called category.",
            _CALL,
            {
                "lowest": "It loses",
                "tie": "The trick is a tie",
                "skip": "Call again",
                "pass": "The call passes left",
            },
        ),
    ] = "lowest"
    words: Annotated[
        dict[str, Number],
        About(
            "words",
            "Numbers for words",
            "Agree what a word on the cards, such as High or N/A, counts as.",
            _CALL,
        ),
    ] = field(default_factory=dict)
    pick_from: Annotated[
        int,
        About(
            "number",
            "Choose from your last cards",
            "With this many cards or fewer (usually 3) you see them all and choose one.",
            _CALL,
            least=1,
            most=100,
        ),
    ] = 1

    tie: Annotated[
        Literal["middle", "playoff"],
        About(
            "choice",
            "Ties",
            "Tied cards wait in the middle, or the tied players at once show their next card.",
            _TRICK,
            {"middle": "To the middle", "playoff": "Playoff"},
        ),
    ] = "middle"
    won_cards: Annotated[
        Literal["hand", "score"],
        About(
            "choice",
            "Won cards",
            "With score piles nobody sits out: it ends when a hand is empty.",
            _TRICK,
            {"hand": "Go under your hand", "score": "Go to a score pile"},
        ),
    ] = "hand"
    pickup: Annotated[
        Literal["ordered", "shuffled"],
        About(
            "choice",
            "Picking up",
            "Shuffling the cards that you win makes them harder to remember.",
            _TRICK,
            {"ordered": "In order", "shuffled": "Shuffled"},
        ),
    ] = "ordered"
    crowd: Annotated[
        Literal["off", "quiz", "task"],
        About(
            "choice",
            "Three's a Crowd",
            "When three or more players share a value, a challenge decides the trick.",
            _TRICK,
            {"off": "Off", "quiz": "A quiz question", "task": "A spoken task"},
        ),
    ] = "off"
    crowd_on: Annotated[
        Literal["best", "any"],
        About(
            "choice",
            "A crowd shares",
            "Which shared value brings on Three's a Crowd.",
            _TRICK,
            {"best": "The best value", "any": "Any value"},
        ),
    ] = "best"

    special: Annotated[
        Literal["none", "supertrump", "mini"],
        About(
            "choice",
            "Special card",
            "The Supertrump beats all but A cards. The Mini beats all unless the Super shows.",
            _CARDS,
            {"none": "None", "supertrump": "Supertrump", "mini": "Super and Mini"},
        ),
    ] = "none"
    penalty_cards: Annotated[
        bool,
        About(
            "flag",
            "Yellow and red cards",
            "Turn one up and take one card (yellow) or two (red) from everyone else.",
            _CARDS,
        ),
    ] = False

    rounds: Annotated[
        int | None,
        About(
            "number",
            "Round limit",
            "Stop after this many tricks, and most cards wins.",
            _END,
            least=1,
            unset="none",
        ),
    ] = None
    minutes: Annotated[
        int | None,
        About(
            "number",
            "Time limit in minutes",
            "Play one last trick after this many minutes, and most cards wins.",
            _END,
            least=1,
            most=1440,
            unset="none",
        ),
    ] = None
    bidding: Annotated[
        bool,
        About(
            "flag",
            "Bidding",
            "Everyone bids in secret how many tricks they will win. Needs a round limit.",
            _END,
        ),
    ] = False
    bid_bonus: Annotated[
        int, About("number", "Bid bonus", "The points for a bid that is exactly right.", _END)
    ] = 5

    extra_cards: Annotated[
        tuple[int, ...],
        About("per_seat", "Head start", "Extra cards, dealt before the rest.", _HANDICAP),
    ] = ()
    may_repeat: Annotated[
        tuple[int, ...],
        About("seats", "Free repeats", "These players may always repeat a category.", _HANDICAP),
    ] = ()
    second_call: Annotated[
        tuple[int, ...],
        About(
            "seats",
            "Second call",
            "These players keep the call after the first trick that they lose.",
            _HANDICAP,
        ),
    ] = ()

    def check(self) -> None:
        """Refuse options that cannot be played together."""
        if self.rounds is None and self.repeat == "penalty":
            raise SetupError(
                "A penalty for repeating needs a round limit (rounds) to score it.",
                for_players="A penalty for repeating needs a round limit to score it.",
            )
        if self.bidding and self.rounds is None:
            raise SetupError(
                "Bidding needs a round limit (rounds) to bid on.",
                for_players="Bidding needs a round limit to bid on.",
            )
        if self.bidding and (self.rounds or 0) > TRICK_LIMIT:
            raise SetupError(
                f"Bidding needs a round limit (rounds) of {TRICK_LIMIT:,} or less.",
                for_players=f"Bidding needs a round limit of {TRICK_LIMIT:,} or less.",
            )
        if any(count < 0 for count in self.extra_cards):
            raise SetupError(
                "A head start (extra_cards) cannot be less than 0.",
                for_players="A head start cannot be less than 0.",
            )


PRESETS = (
    Preset("standard", "Standard", "Equal hands, and never the same category twice running."),
    Preset(
        "classic",
        "Classic",
        "As in the box: deal every card, and call what you like.",
        {"leftovers": "deal", "repeat": "allowed"},
    ),
    Preset("quick", "Quick game", "Fifteen tricks, then most cards wins.", {"rounds": 15}),
    Preset(
        "little",
        "Little ones",
        "Nobody is knocked out. The biggest pile of won cards wins.",
        {"repeat": "allowed", "won_cards": "score"},
    ),
    Preset(
        "supertrump",
        "Supertrump",
        "One card beats everything, except an A card.",
        {"leftovers": "deal", "repeat": "allowed", "special": "supertrump"},
    ),
)
