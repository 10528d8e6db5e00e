"""Running Typst. A deck reaches it only as JSON and picture files, never as markup."""

import json
import shutil
import tempfile
import threading
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import typst

from trumps.catalog import printed_grids
from trumps.core.language import Language
from trumps.core.messages import encoder_for
from trumps.printing.choices import PrintError
from trumps.printing.pictures import PictureFile

T = TypeVar("T")
R = TypeVar("R")

_HERE = Path(__file__).parent
_EMBLEM = _HERE.parent / "ui" / "browser" / "pictures" / "back.svg"
_IN_NO_FONT = "\U0010fffe"


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(font_paths=[_HERE / "fonts"])


class Press:
    """Typst can read nothing outside the folder."""

    def __init__(self, folder: Path, language: Language) -> None:
        self._folder = folder
        self._encoder = encoder_for(language)
        self._fonts = _fonts()
        self._inputs: dict[str, str] = {}

    def add(self, files: Iterable[PictureFile]) -> None:
        for file in files:
            (self._folder / file.name).write_bytes(file.data)

    def add_font(self, data: bytes, family: str) -> None:
        """It comes before all others."""
        (folder := self._folder / "fonts").mkdir()
        (folder / "own.ttf").write_bytes(data)
        self._fonts = typst.Fonts(font_paths=[folder, _HERE / "fonts"])
        self._inputs = {"font": family}

    @property
    def has_font(self) -> bool:
        return bool(self._inputs)

    def pdf(self, job: Any, design: str = "pages.typ") -> tuple[bytes, list[tuple[str, str]]]:
        """The document and its flaws: each `tiny` text, and each card with a `coarse` picture.

        An added font is dropped if it spoils the document, which only the letters in use can show.
        """
        compiler = self._compiler(design, job)
        try:
            pdf = cast(bytes, compiler.compile(format="pdf", pdf_tags=False))
        except typst.TypstError:
            if not self.has_font:
                raise
            self._fonts, self._inputs = _fonts(), {}
            return self.pdf(job, design)
        return pdf, json.loads(compiler.query("<flaw>", field="value"))

    def alone(self, size: tuple[float, float], file: str | None = None, words: str = "") -> bytes:
        """A PDF of nothing else."""
        compiler = self._compiler("alone.typ", (file, words, size))
        return cast(bytes, compiler.compile(format="pdf", pdf_tags=False))

    def unsound(self, drawings: list[str]) -> list[str]:
        """Those of the SVG files that Typst cannot draw."""
        try:
            self._compiler("drawings.typ", drawings).compile(format="pdf", pdf_tags=False)
        except typst.TypstError:
            if len(drawings) <= 1:
                return drawings
            half = len(drawings) // 2
            return self.unsound(drawings[:half]) + self.unsound(drawings[half:])
        return []

    def without_glyphs(self, characters: Collection[str]) -> list[str]:
        """Typst gives no warning, so each is drawn and compared with the box that stands in."""
        rare = [
            each
            for each in characters
            if not each.isascii() and unicodedata.category(each) not in ("Cf", "Zs")
        ]
        if not rare:
            return []
        compiler = self._compiler("glyphs.typ", [_IN_NO_FONT, *rare])
        box, *drawn = cast(list[bytes], compiler.compile(format="png", ppi=72))
        return [each for each, picture in zip(rare, drawn, strict=True) if picture == box]

    def _compiler(self, document: str, job: Any) -> typst.Compiler:
        (self._folder / "job.json").write_bytes(self._encoder.encode(job))
        return typst.Compiler(
            self._folder / document,
            root=self._folder,
            font_paths=self._fonts,
            sys_inputs=self._inputs,
        )


@contextmanager
def open_press(language: Language) -> Iterator[Press]:
    """Every message in a job is printed in this language."""
    try:
        with tempfile.TemporaryDirectory(prefix="trumps-") as scratch:
            for file in (*(_HERE / "design").glob("*.typ"), _EMBLEM):
                shutil.copyfile(file, Path(scratch) / file.name)
            for name, grid in printed_grids().items():
                shutil.copyfile(grid.design, Path(scratch) / f"grid-{name}.typ")
            yield Press(Path(scratch), language)
    except OSError as error:
        raise PrintError.coded(
            "print.no-temporary-folder",
            "Cannot use the temporary folder: {cause}.",
            cause=str(error.strerror),
        ) from None
    except typst.TypstError as error:
        raise PrintError.coded(
            "print.cannot-typeset", "The cards cannot be typeset: {cause}.", cause=error.message
        ) from None


def interruptibly(work: Callable[[T], R], given: T) -> R:
    """Python hears Ctrl-C only between calls, and one call to Typst can take a minute.

    So the main thread only waits. An executor would not do, since Python waits for it at exit.
    """
    if threading.current_thread() is not threading.main_thread():
        return work(given)
    done: Future[R] = Future()

    def run() -> None:
        try:
            done.set_result(work(given))
        except BaseException as error:
            done.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.1)
    return done.result()
