"""The errors that a user can cause. Each message names the cause."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from trumps.core.messages import Argument, Message, coded, msg, sentences, verbatim


class TrumpsError(Exception):
    """The base of every error that is meant to be shown, not traced.

    `str()` is English, for programs and the command line. `message` is for a page's reader.
    """

    def __init__(
        self, *args: object, hint: Message | None = None, flag: str = "", for_programs: str = ""
    ) -> None:
        """The first argument is the cause, and `hint` is what to do about it.

        `flag` is advice for the command line alone, since a page has a button instead.
        `for_programs` stands for the cause there, to name an option as it is typed.
        """
        super().__init__(*args)
        cause = args[0] if len(args) == 1 else None
        self.cause = cause if isinstance(cause, Message) else verbatim(super().__str__())
        self.hint = hint
        self._flag = flag
        self._for_programs = for_programs
        self._places: list[Argument] = []
        if isinstance(cause, Message) or hint or flag or for_programs:
            self._put_into_english()

    @classmethod
    def coded(
        cls, code: str, text: str, /, *, hint: Message | None = None, **arguments: Argument
    ) -> Self:
        """With that `coded` message as its cause."""
        return cls(Message(text, arguments, code=code), hint=hint)

    @classmethod
    def coded_plural(
        cls,
        code: str,
        one: str,
        many: str,
        count: float,
        /,
        *,
        hint: Message | None = None,
        **arguments: Argument,
    ) -> Self:
        return cls(Message(one, {"count": count, **arguments}, many, code), hint=hint)

    @property
    def code(self) -> str:
        """Names the cause in every language and release, as `deck.too-many-cards` does."""
        return self.cause.code

    @property
    def arguments(self) -> Mapping[str, Any]:
        return self.cause.arguments if self.code else {}

    @property
    def message(self) -> Message:
        return sentences(self._placed(self.cause), self.hint)

    def at(self, place: Argument) -> Self:
        """Say where it happened, such as in which file."""
        self._places.append(place)
        self._put_into_english()
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """For another process. The usual way would call a subclass's `__init__` with the text."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    def _placed(self, problem: Message) -> Message:
        for place in self._places:
            problem = msg("{place}: {problem}", place=place, problem=problem)
        return problem

    def _put_into_english(self) -> None:
        cause = verbatim(self._for_programs) if self._for_programs else self.cause
        self.args = (str(sentences(self._placed(cause), self.hint, verbatim(self._flag))),)


class DeckError(TrumpsError):
    """A deck cannot be read, or is past a limit."""


class SetupError(TrumpsError):
    """The chosen game, rules, deck and players cannot be played together."""


class RecordError(TrumpsError):
    """A game record is malformed."""


class MalformedMoveError(TrumpsError):
    """The data is no move of this game at all."""


class IllegalMoveError(TrumpsError):
    """The move is well formed, but the rules do not allow it now."""


def missing_extra(extra: Literal["cluster", "postgres", "rl"]) -> Message:
    # By its git URL, since the name on PyPI belongs to another project.
    return coded(
        "install.no-extra",
        "This needs the {extra} extra. Install it with {command}, where URL is that of the git"
        " repository of trumps.",
        extra=extra,
        command=f'pip install "trumps[{extra}] @ git+URL"',
    )
