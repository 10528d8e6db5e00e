"""Pages about a device's own players."""

from typing import Any

from trumps.progress.players import called
from trumps.web.shared.answers import Answer, page
from trumps.web.shared.deck_view import picture_address
from trumps.web.shared.host import Caller


def personal_page(
    template: str, visitor: Caller, data: dict[str, Any] | None = None, **context: Any
) -> Answer:
    """Never stored, so that going Back after a game shows what it earned."""
    players: dict[str, Any] = visitor.players_data()
    context |= {"called": called, "picture_address": picture_address}
    context |= players | {"may_start": visitor.may_start_tables()}
    answer = page(template, data=players | (data or {}), **context)
    return answer._replace(headers={"cache-control": "no-store"})
