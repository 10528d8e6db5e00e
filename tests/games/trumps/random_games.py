"""Random decks, and options in any combination."""

from trumps.core.deck import Card, Category, Deck
from trumps.core.options import describe
from trumps.games.trumps.rules.options import PRESETS, TrumpsOptions


def random_deck(random, cards=None, figures=None):
    categories = [
        Category(name, better=random.choice(["higher", "lower"]), extra=name == "D")
        for name in "ABCD"[: random.randint(1, 4)]
    ]
    figures = figures or random.choice([[1, 2], [1, 2, 3, None], [None, None, 0], range(-50, 50)])
    cards = [
        Card(
            f"Card {random.randrange(40)}",
            {category.name: random.choice(figures) for category in categories},
            role=random.choice([None] * 20 + ["supertrump", "super", "mini"]),
            text={"A": "High"} if number == 0 else {},
        )
        for number in range(cards or random.randint(4, 24))
    ]
    prompts = random.choice([(), ("Bark",)])
    return Deck(categories=tuple(categories), cards=tuple(cards), prompts=prompts)


def random_value(about, seats, random):
    """By the option's kind, so that a new option is tried without being listed here."""
    return {
        "choice": lambda: random.choice(list(about.choices)),
        "flag": lambda: random.random() < 0.7,
        "number": lambda: about.least + random.randrange(14),
        "seat": lambda: random.choice(["random", *range(seats)]),
        "seats": lambda: random.sample(range(seats), random.randint(1, seats)),
        "per_seat": lambda: random.choices([0, 0, 1, 2], k=seats),
        "categories": lambda: ["A"],
        "words": lambda: {"High": 2},
    }[about.kind]()


def random_rules(seats, random, share=0.5):
    return {"preset": random.choice(PRESETS).name} | {
        name: random_value(option.about, seats, random)
        for name, option in describe(TrumpsOptions).items()
        if random.random() < share
    }
