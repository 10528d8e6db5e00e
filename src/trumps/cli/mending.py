"""`trumps deck check` and `trumps deck balance`."""

import sys
from typing import Annotated

import typer

from trumps.cli.deck import AsJson, Source
from trumps.cli.deck_flags import with_corrections
from trumps.cli.rule_flags import PresetFlag, RuleFlags, WithRules, chosen_rules
from trumps.decks.importing.corrections import Corrections

app = typer.Typer()

Players = Annotated[int, typer.Option(help="How many play.")]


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
    from trumps.cli import mending_display
    from trumps.decks.loading import find_deck
    from trumps.lab.checking.check import check_deck

    rules, loaded = chosen_rules(preset, rule), find_deck(deck, corrections).deck
    watcher = mending_display.Notices()
    result = check_deck(loaded, players=players, rules=rules, seed=seed, watcher=watcher)
    if as_json:
        sys.stdout.buffer.write(result.to_json() + b"\n")
    else:
        mending_display.show_check(result)
