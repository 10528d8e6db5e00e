"""`trumps replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command(epilog="Example: trumps replay game.json --json")
def replay(
    file: Annotated[
        str, typer.Argument(help="One record as JSON, or many as JSON Lines. - is standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print where each record ends, one a line.")
    ] = False,
) -> None:
    """Replay recorded games, and check every move."""
    import json

    from trumps.core.errors import TrumpsError
    from trumps.records import reading, replay
    from trumps.records.telling import story
    from trumps.terminal.screen import Screen, harmless

    if file == "-":
        data = reading.read_limited(sys.stdin.buffer) if sys.stdin else b""
        entries = reading.entries(data, "standard input")
    else:
        entries = reading.entries(reading.read_file(Path(file)), file)
    screen, failed = Screen(), False
    for number, entry in enumerate(entries):
        where = ""  # A record that cannot be read names its own line.
        try:
            record = entry.record()
            where = f"{entry.where}: "
            if as_json:
                print(json.dumps(replay.report(replay.replay(record))))
                continue
            if number:
                screen.show()
            for line in story(record):
                screen.show(line)
        except TrumpsError as error:
            failed = True
            print(harmless(f"Error: {where}{error}"), file=sys.stderr)
            if as_json:
                print(json.dumps(replay.failure(error, where)))
    if failed:
        raise typer.Exit(2)
