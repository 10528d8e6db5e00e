"""`--rules PRESET` and `--rule NAME=VALUE`, for every command that plays or judges a deck."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from trumps.core.errors import SetupError

PresetFlag = Annotated[
    str | None, typer.Option("--rules", metavar="PRESET", help="A ready-made way to play.")
]
RuleFlags = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. Repeat it for each one."),
]


class WithRules(TyperCommand):
    """Give this as a command's `cls`, and its help lists the presets and house rules of Trumps."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from trumps.catalog import find_game
        from trumps.terminal.rule_sheet import choices
        from trumps.terminal.screen import Screen

        super().format_help(ctx, formatter)
        Screen().show(choices(find_game("trumps")))


def chosen_rules(preset: str | None, rules: Sequence[str] | None) -> dict[str, Any]:
    """What `Game.set_up` takes. It is the game that reads and checks each value."""
    chosen = {"preset": preset} if preset else {}
    for rule in rules or ():
        name, equals, value = rule.partition("=")
        name = name.strip().replace("-", "_")
        if not equals:
            raise SetupError(f"--rule takes NAME=VALUE, such as rounds=10, not {rule!r}.")
        if chosen.setdefault(name, value) != value:
            raise SetupError(f"{name} is given twice: as {chosen[name]!r} and as {value!r}.")
    return chosen
