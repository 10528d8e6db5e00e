"""`trumps deck check` and `trumps deck balance`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from trumps.cli import flags
from trumps.cli.correction_flags import with_corrections
from trumps.decks.importing.corrections import Corrections

app = typer.Typer()

PlayerCounts = Annotated[
    list[int], typer.Option(help="How many play. Repeat it for each number that matters.")
]


@app.command(cls=flags.WithRules, epilog="Example: trumps deck check cars.csv --rules classic")
@with_corrections
def check(
    deck: flags.DeckName,
    corrections: Corrections,
    players: PlayerCounts = [2],  # noqa: B006
    preset: flags.PresetFlag = None,
    rule: flags.RuleFlags = None,
    seed: Annotated[int, typer.Option(help="Another seed judges by other deals.")] = 0,
    as_json: flags.AsJson = False,
) -> None:
    """Say what is wrong with a deck, and what to do about it."""
    from trumps.cli import deck_lab_display
    from trumps.cli.progress import progress
    from trumps.decks.loader import find_deck
    from trumps.lab.checking.check import check_deck

    rules, loaded = flags.chosen_rules(preset, rule), find_deck(deck, corrections).deck
    with progress() as watcher:
        result = check_deck(loaded, players=players, rules=rules, seed=seed, watcher=watcher)
    if as_json:
        flags.print_json(result.to_json() + b"\n")
    else:
        deck_lab_display.show_check(result)


@app.command(
    cls=flags.WithRules,
    epilog="Example: trumps deck balance cars.csv --mode tune --minutes 10 --output fair.json",
)
@with_corrections
def balance(
    deck: flags.DeckName,
    corrections: Corrections,
    mode: Annotated[
        Literal["choose", "tune"],
        typer.Option(help="Choose some of the cards, or tune figures as little as possible."),
    ],
    minutes: Annotated[
        float, typer.Option(help="The median length that you want, for the first --players.")
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE.json", help="The new deck. Never the one that is read."
        ),
    ],
    cards: Annotated[int | None, typer.Option(help="How many to choose. Usually 32.")] = None,
    categories: Annotated[
        int | None, typer.Option(help="Keep this many categories, chosen by the search.")
    ] = None,
    families: Annotated[
        bool, typer.Option("--families", help="Choose whole families, so that it plays Quartets.")
    ] = False,
    players: PlayerCounts = [2],  # noqa: B006
    preset: flags.PresetFlag = None,
    rule: flags.RuleFlags = None,
    lock: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A category, a card or CARD:CATEGORY to keep. Repeat it for each."
        ),
    ] = None,
    alternatives: Annotated[
        int,
        typer.Option(
            help="Also write up to this many decks that trade skill, closeness and lead changes."
        ),
    ] = 0,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page about the result.")
    ] = None,
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 30,
    tries: Annotated[
        int | None, typer.Option(help="Stop after this many decks, so that a seed repeats a run.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Where the search's luck starts.")] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
) -> None:
    """Search for a fair deck of the length that you want, and save it as a new file."""
    from trumps.cli import deck_lab_display
    from trumps.cli.progress import progress
    from trumps.decks.export import save_deck
    from trumps.decks.loader import find_deck
    from trumps.lab.balancing.balance import balance_deck
    from trumps.lab.balancing.output_files import alternative_file, check_output
    from trumps.lab.report import report_file

    rules, loaded = flags.chosen_rules(preset, rule), find_deck(deck, corrections).deck
    check_output(output, deck, alternatives)
    if report:
        report_file.check_output(report)
    with progress() as watcher:
        result = balance_deck(
            loaded,
            mode=mode,
            minutes=minutes,
            cards=cards,
            categories=categories,
            families=families,
            alternatives=alternatives,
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
    decks = {output: result.deck}
    for number, each in enumerate(result.alternatives, 1):
        decks[alternative_file(output, number)] = each.deck
    for file, made in decks.items():
        save_deck(made, file)
    if report:
        report_file.save(result, report)
    if as_json:
        flags.print_json(result.to_json() + b"\n")
    else:
        deck_lab_display.show_balance(result)
    for file in filter(None, (*decks, report)):
        print(f"Wrote {file}", file=sys.stderr)
    if len(result.alternatives) < alternatives:
        found = len(result.alternatives)
        print(f"Alternatives found that are as long and as fair: {found}.", file=sys.stderr)
