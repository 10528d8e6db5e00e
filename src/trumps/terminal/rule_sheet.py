"""A game's rules, drawn from its options' own definitions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from trumps.catalog import Game, game_of
from trumps.core.options import Option, describe, spell
from trumps.core.rules import Rules
from trumps.ui.terminal.layout import glossary


def choices(game: Game) -> RenderableType:
    """All that can be chosen for a game."""
    return Group(*_choices(game))


def _choices(game: Game) -> Iterator[RenderableType]:
    yield Text.assemble((str(game.title), "bold"), f": {game.help}")
    yield _section("Presets (--rules NAME)", [(p.name, str(p.help)) for p in game.rules.presets])
    options = describe(game.rules.options_type).values()
    for group, members in groupby(options, lambda option: str(option.about.group)):
        rows = [(option.name, _explained(option)) for option in members]
        yield _section(f"{group or 'House rules'} (--rule NAME=VALUE)", rows)
    yield _section("Bots (--bots NAME,NAME)", [(bot.name, str(bot.help)) for bot in game.opponents])


def _explained(option: Option) -> Text:
    usual = option.default
    if isinstance(usual, bool):
        usual = str(usual).lower()
    elif not isinstance(usual, int | str):
        usual = option.about.unset or "none"
    takes = f"\nTakes {option.accepts}. Usually {usual}."
    return Text.assemble(
        (f"{option.about.title}. ", "bold"), str(option.about.help), (takes, "dim")
    )


def _section(title: str, rows: Sequence[tuple[str, RenderableType]]) -> RenderableType:
    return Group("", Text(title, "bold underline"), Padding(glossary(rows), (0, 0, 0, 1)))


def in_brief(rules: Rules, names: Sequence[str]) -> str:
    """Where this table departs from the usual rules."""
    return _spelt(_options(rules, usual=False), rules, names)


def in_force(rules: Rules, names: Sequence[str]) -> RenderableType:
    """Every rule of this table, with the unusual ones explained."""
    game = game_of(rules)
    unusual = [
        (
            str(o.about.title),
            Text.assemble((f"{_value(o, rules, names)}. ", "bold"), str(o.about.help)),
        )
        for o in _options(rules, usual=False)
    ]
    return Group(
        Text.assemble((str(game.title), "bold"), f": {game.help}"),
        glossary(unusual),
        Text(_spelt(_options(rules, usual=True), rules, names), "dim"),
    )


def _options(rules: Rules, *, usual: bool) -> list[Option]:
    options = describe(rules.options_type).values()
    return [o for o in options if (getattr(rules.options, o.name) == o.default) == usual]


def _value(option: Option, rules: Rules, names: Sequence[str]) -> str:
    return str(spell(option, getattr(rules.options, option.name), names))


def _spelt(options: Sequence[Option], rules: Rules, names: Sequence[str]) -> str:
    return " · ".join(f"{o.about.title}: {_value(o, rules, names)}" for o in options)
