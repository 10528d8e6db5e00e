"""The files that balanced decks are written to, which never replace their source."""

from pathlib import Path

from trumps.core.errors import DeckError
from trumps.core.files import check_writable, writing
from trumps.core.messages import msg
from trumps.decks import builtin
from trumps.decks.library import Library
from trumps.lab.balancing.brief import MOST_ALTERNATIVES


def alternative_file(output: Path, number: int) -> Path:
    return output.with_stem(f"{output.stem}.alternative-{number}")


def check_output(output: Path, source: str, alternatives: int = 0) -> None:
    """`source` is what the user called the deck."""
    _check(output, source)
    for number in range(min(alternatives, MOST_ALTERNATIVES)):
        _check(alternative_file(output, number + 1), source)


def _check(output: Path, source: str) -> None:
    with writing(output):
        if output.exists() and any(output.samefile(file) for file in _files_of(source)):
            raise DeckError.coded(
                "balance.output-is-source",
                "{file} is the deck being balanced.",
                file=str(output),
                hint=msg("Choose another name."),
            )
        if output.suffix.lower() != ".json":
            raise DeckError.coded(
                "balance.output-not-json",
                "The balanced deck is a .json file, so {file} is no name for it.",
                file=str(output),
            )
    check_writable(output)


def _files_of(source: str) -> list[Path]:
    library, files = Library(), [Path(source)]
    if source in library.names():
        files.append(library.path(source))
    if name := builtin.builtin_meant(source, library):
        files.append(Path(builtin.__file__).parent / name / "deck.json")
    return [file for file in files if file.exists()]
