"""`trumps deck check` and `trumps deck balance`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from trumps.cli.deck import Source
from trumps.cli.deck_flags import with_corrections
from trumps.cli.flags import AsJson, Players, Scheduler, Workers
from trumps.cli.rule_flags import PresetFlag, RuleFlags, WithRules, chosen_rules
from trumps.decks.importing.corrections import Corrections

app = typer.Typer()


@app.command(cls=WithRules, epilog="Example: trumps deck check cars.csv --rules classic")
@with_corrections
def check(
    deck: Source,
    corrections: Corrections,
    players: Players = 2,
    preset: PresetFlag = None,
    rule: RuleFlags = None,
    seed: Annotated[int, typer.Option(help="Another seed judges by other deals.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Say what is wrong with a deck, and what to do about it."""
    from trumps.cli import deck_lab_display as mending_display
    from trumps.cli.progress import progress
    from trumps.decks.loading import find_deck
    from trumps.lab.checking.check import check_deck

    rules, loaded = chosen_rules(preset, rule), find_deck(deck, corrections).deck
    with progress() as watcher:
        result = check_deck(loaded, players=players, rules=rules, seed=seed, watcher=watcher)
    if as_json:
        sys.stdout.buffer.write(result.to_json() + b"\n")
    else:
        mending_display.show_check(result)


class Mode(StrEnum):
    CHOOSE = "choose"
    TUNE = "tune"


@app.command(
    cls=WithRules,
    epilog="Example: trumps deck balance cars.csv --mode tune --minutes 10 --output fair.json",
)
@with_corrections
def balance(
    deck: Source,
    corrections: Corrections,
    mode: Annotated[
        Mode, typer.Option(help="Choose some of the cards, or tune figures as little as possible.")
    ],
    minutes: Annotated[float, typer.Option(help="The median length that you want.")],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE.json", help="The new deck. Never the one that is read."
        ),
    ],
    cards: Annotated[int | None, typer.Option(help="How many to choose. Usually 32.")] = None,
    players: Players = 2,
    preset: PresetFlag = None,
    rule: RuleFlags = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A category, a card or CARD:CATEGORY to keep. Repeat it for each."
        ),
    ] = None,
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 30,
    tries: Annotated[
        int | None, typer.Option(help="Stop after this many decks, so that a seed repeats a run.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Where the search's luck starts.")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Search for a fair deck of the length that you want, and save it as a new file."""
    from trumps.cli import deck_lab_display as mending_display
    from trumps.cli.progress import progress
    from trumps.decks.exporting import save_deck
    from trumps.decks.loading import find_deck
    from trumps.lab.balancing.balance import balance_deck
    from trumps.lab.balancing.saving import check_output

    rules, loaded = chosen_rules(preset, rule), find_deck(deck, corrections).deck
    check_output(output, deck)
    with progress() as watcher:
        result = balance_deck(
            loaded,
            mode=mode.value,
            minutes=minutes,
            cards=cards,
            players=players,
            rules=rules,
            lock=lock or (),
            seconds=seconds,
            tries=tries,
            seed=seed,
            workers=workers,
            scheduler=scheduler,
            watcher=watcher,
        )
    save_deck(result.deck, output)
    if as_json:
        sys.stdout.buffer.write(result.to_json() + b"\n")
    else:
        mending_display.show_balance(result)
    print(f"Wrote {output}", file=sys.stderr)
