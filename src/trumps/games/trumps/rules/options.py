"""Every house rule of Trumps, and the ready-made ways to play."""

from functools import partial
from typing import Annotated, Literal

from msgspec import field

from trumps.core.deck import MAX_CARDS, Number
from trumps.core.errors import SetupError
from trumps.core.messages import coded, msg
from trumps.core.options import About, Options, Preset

TRICK_LIMIT = 5000
"""Where a game without a round limit stops, unfinished."""

_about_deal = partial(About, group=msg("The deal"))
_about_call = partial(About, group=msg("Calling"))
_about_trick = partial(About, group=msg("Tricks and ties"))
_about_cards = partial(About, group=msg("Special cards"))
_about_end = partial(About, group=msg("The ending"))
_about_handicap = partial(About, group=msg("Handicaps"))


class TrumpsOptions(Options, frozen=True, kw_only=True):
    leftovers: Annotated[
        Literal["aside", "deal"],
        _about_deal(
            msg("Leftover cards"),
            msg("What happens when the cards do not divide equally."),
            {"aside": msg("They sit out"), "deal": msg("Deal them all")},
            picture="puzzle-piece",
        ),
    ] = "aside"
    cards: Annotated[
        int | None,
        _about_deal(
            msg("Cards in play"),
            msg("Play with fewer cards, drawn at random, for a shorter game."),
            least=1,
            most=MAX_CARDS,
            unset="all",
            picture="card",
        ),
    ] = None
    first: Annotated[
        int | Literal["random"],
        _about_deal(
            msg("First call"),
            msg("Who calls first. A rematch moves it one seat left."),
            picture="chequered-flag",
        ),
    ] = 0

    repeat: Annotated[
        Literal["forbidden", "allowed", "penalty"],
        _about_call(
            msg("Same category twice"),
            msg("Calling the category of the last trick again. A penalty needs a round limit."),
            {
                "forbidden": msg("Not allowed"),
                "allowed": msg("Allowed"),
                "penalty": msg("Costs a point"),
            },
            picture="repeat",
        ),
    ] = "forbidden"
    flip: Annotated[
        tuple[str, ...],
        _about_call(
            msg("Flip a category"),
            msg("The other end wins in these: the youngest instead of the oldest, say."),
            picture="upside-down-face",
        ),
    ] = ()
    smallest: Annotated[
        bool,
        _about_call(
            msg("Smallest wins"), msg("The lowest value wins in every category."), picture="ant"
        ),
    ] = False
    extras: Annotated[
        bool,
        _about_call(
            msg("Extra figures"),
            msg("The deck's unofficial figures, such as a shirt number, can be called too."),
            picture="plus",
        ),
    ] = False
    missing: Annotated[
        Literal["lowest", "tie", "skip", "pass"],
        _about_call(
            msg("Missing values"),
            msg("What happens when a card has no number in the called category."),
            {
                "lowest": msg("It loses"),
                "tie": msg("The trick is a tie"),
                "skip": msg("Call again"),
                "pass": msg("The call passes left"),
            },
            picture="question",
        ),
    ] = "lowest"
    words: Annotated[
        dict[str, Number],
        _about_call(
            msg("Numbers for words"),
            msg("Agree what a word on the cards, such as High or N/A, counts as."),
            picture="numbers",
        ),
    ] = field(default_factory=dict)
    pick_from: Annotated[
        int,
        _about_call(
            msg("Choose from your last cards"),
            msg("With this many cards or fewer (usually 3) you see them all and choose one."),
            least=1,
            most=100,
            picture="finger",
        ),
    ] = 1

    tie: Annotated[
        Literal["middle", "playoff"],
        _about_trick(
            msg("Ties"),
            msg("Tied cards wait in the middle, or the tied players at once show their next card."),
            {"middle": msg("To the middle"), "playoff": msg("Playoff")},
            picture="balance-scale",
        ),
    ] = "middle"
    won_cards: Annotated[
        Literal["hand", "score"],
        _about_trick(
            msg("Won cards"),
            msg("With score piles nobody sits out: it ends when a hand is empty."),
            {"hand": msg("Go under your hand"), "score": msg("Go to a score pile")},
            picture="money-bag",
        ),
    ] = "hand"
    pickup: Annotated[
        Literal["ordered", "shuffled"],
        _about_trick(
            msg("Picking up"),
            msg("Shuffling the cards that you win makes them harder to remember."),
            {"ordered": msg("In order"), "shuffled": msg("Shuffled")},
            picture="shuffle",
        ),
    ] = "ordered"
    crowd: Annotated[
        Literal["off", "quiz", "task"],
        _about_trick(
            msg("Three's a Crowd"),
            msg("When three or more players share a value, a challenge decides the trick."),
            {"off": msg("Off"), "quiz": msg("A quiz question"), "task": msg("A spoken task")},
            picture="microphone",
        ),
    ] = "off"
    crowd_on: Annotated[
        Literal["best", "any"],
        _about_trick(
            msg("A crowd shares"),
            msg("Which shared value brings on Three's a Crowd."),
            {"best": msg("The best value"), "any": msg("Any value")},
            picture="crowd",
        ),
    ] = "best"

    special: Annotated[
        Literal["none", "supertrump", "mini"],
        _about_cards(
            msg("Special card"),
            msg("The Supertrump beats all but A cards. The Mini beats all unless the Super shows."),
            {
                "none": coded("no-special-cards", "None"),
                "supertrump": msg("Supertrump"),
                "mini": msg("Super and Mini"),
            },
            picture="glowing-star",
        ),
    ] = "none"
    penalty_cards: Annotated[
        bool,
        _about_cards(
            msg("Yellow and red cards"),
            msg("Turn one up and take one card (yellow) or two (red) from everyone else."),
            picture="soccer-ball",
        ),
    ] = False

    rounds: Annotated[
        int | None,
        _about_end(
            msg("Round limit"),
            msg("Stop after this many tricks, and most cards wins."),
            least=1,
            unset="none",
            picture="stop-sign",
        ),
    ] = None
    minutes: Annotated[
        int | None,
        _about_end(
            msg("Time limit in minutes"),
            msg("Play one last trick after this many minutes, and most cards wins."),
            least=1,
            most=1440,
            unset="none",
            picture="alarm-clock",
        ),
    ] = None
    bidding: Annotated[
        bool,
        _about_end(
            msg("Bidding"),
            msg("Everyone bids in secret how many tricks they will win. Needs a round limit."),
            picture="bullseye",
        ),
    ] = False
    bid_bonus: Annotated[
        int,
        _about_end(
            msg("Bid bonus"),
            msg("The points for a bid that is exactly right."),
            picture="wrapped-gift",
        ),
    ] = 5

    extra_cards: Annotated[
        tuple[int, ...],
        _about_handicap(
            msg("Head start"),
            msg("Extra cards, dealt before the rest."),
            kind="per_seat",
            picture="turtle",
        ),
    ] = ()
    may_repeat: Annotated[
        tuple[int, ...],
        _about_handicap(
            msg("Free repeats"),
            msg("These players may always repeat a category."),
            kind="seats",
            picture="admission-tickets",
        ),
    ] = ()
    second_call: Annotated[
        tuple[int, ...],
        _about_handicap(
            msg("Second call"),
            msg("These players keep the call after the first trick that they lose."),
            kind="seats",
            picture="megaphone",
        ),
    ] = ()

    def check(self) -> None:
        """Refuse options that cannot be played together."""
        if self.rounds is None and self.repeat == "penalty":
            raise SetupError(
                coded(
                    "trumps.penalty-needs-limit",
                    "A penalty for repeating needs a round limit to score it.",
                ),
                for_programs="A penalty for repeating needs a round limit (rounds) to score it.",
            )
        if self.bidding and self.rounds is None:
            raise SetupError(
                coded("trumps.bidding-needs-limit", "Bidding needs a round limit to bid on."),
                for_programs="Bidding needs a round limit (rounds) to bid on.",
            )
        if self.bidding and (self.rounds or 0) > TRICK_LIMIT:
            raise SetupError(
                coded(
                    "trumps.bidding-limit-too-high",
                    "Bidding needs a round limit of {most} or less.",
                    most=TRICK_LIMIT,
                ),
                for_programs=f"Bidding needs a round limit (rounds) of {TRICK_LIMIT:,} or less.",
            )
        if any(count < 0 for count in self.extra_cards):
            raise SetupError(
                coded("trumps.negative-head-start", "A head start cannot be less than 0."),
                for_programs="A head start (extra_cards) cannot be less than 0.",
            )


PRESETS = (
    Preset(
        "standard",
        msg("Standard"),
        msg("Equal hands, and never the same category twice running."),
        picture="joker",
    ),
    Preset(
        "classic",
        msg("Classic"),
        msg("As in the box: deal every card, and call what you like."),
        {"leftovers": "deal", "repeat": "allowed"},
        picture="package",
    ),
    Preset(
        "quick",
        msg("Quick game"),
        msg("Fifteen tricks, then most cards wins."),
        {"rounds": 15},
        picture="high-voltage",
    ),
    Preset(
        "little",
        msg("Little ones"),
        msg("Nobody is knocked out. The biggest pile of won cards wins."),
        {"repeat": "allowed", "won_cards": "score"},
        picture="teddy-bear",
    ),
    Preset(
        "supertrump",
        msg("Supertrump"),
        msg("One card beats everything, except an A card."),
        {"leftovers": "deal", "repeat": "allowed", "special": "supertrump"},
        picture="glowing-star",
    ),
)
