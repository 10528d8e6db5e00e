"""Newer Typers print `<bool>` beside a flag, as if it took a value, and have no setting for it."""

from typing import Any

from typer.core import TyperOption


def hide_types_of_flags() -> None:
    usual: Any = getattr(TyperOption, "display_type_rich", None)

    def shown(option: TyperOption, ctx: Any) -> Any:
        return None if option.is_flag else usual(option, ctx)

    TyperOption.display_type_rich = shown  # type: ignore[method-assign,assignment]
