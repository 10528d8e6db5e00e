"""In the terminal, the results of simulating any game but Trumps."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from trumps.catalog import find_game
from trumps.cli.lab_tables import bar, titled_table
from trumps.core.messages import all_of
from trumps.lab import wording
from trumps.lab.estimates import proportion
from trumps.lab.results import GameSimulation
from trumps.lab.wording import between, number, percent
from trumps.terminal.screen import Screen


def show(result: GameSimulation) -> None:
    Screen().show(Group(*_sections(result)))


def _sections(result: GameSimulation) -> Iterator[RenderableType]:
    game = find_game(result.game)
    decks = f" ({all_of(result.decks)})" if result.decks else ""
    yield Text.assemble((f"{game.title}{decks}", "bold cyan"), f": {wording.heading(result)}")
    if rules := wording.house_rules(result, game.rules.options_type):
        yield Text("; ".join(rules), "dim")
    lengths = titled_table("Length", *wording.LENGTHS)
    *figures, interval = wording.length(result.moves)
    lengths.add_row("Moves", *figures, Text(interval, "dim"))
    endings = titled_table("Who wins", "Games", "", "", "", "Mean score" if result.scores else "")
    for title, games, score in _endings(result):
        share = proportion(games, result.games)
        cells = percent(share), Text(between(share), "dim"), bar(share.share)
        endings.add_row(Text(title), f"{games:,}", *cells, score)
    yield from ("", lengths, "", endings, "")
    if result.interrupted:
        yield Text("The run was stopped early, so these are the results so far.", "dim")
    played = f"Played in {result.seconds:,.2f} s, with seed {result.seed}."
    yield Text(f"Ranges are 95% confidence intervals. {played}", "dim")


def _endings(result: GameSimulation) -> Iterator[tuple[str, int, str]]:
    for seat, bot in enumerate(result.bots):
        score = number(result.scores[seat]) if result.scores else ""
        yield f"Seat {seat} ({bot})", result.wins[seat], score
    others = {
        "Shared wins": result.draws - result.no_winner,
        "No winner": result.no_winner,
        "Unfinished": result.unfinished,
    }
    yield from ((title, games, "") for title, games in others.items() if games)
