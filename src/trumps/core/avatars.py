"""The faces that people can have."""

from trumps.core.language import Language
from trumps.core.messages import msg

_NAMES = {
    "fox": msg("fox"),
    "panda": msg("panda"),
    "frog": msg("frog"),
    "lion": msg("lion"),
    "unicorn": msg("unicorn"),
    "penguin": msg("penguin"),
    "tiger": msg("tiger"),
    "koala": msg("koala"),
    "owl": msg("owl"),
    "octopus": msg("octopus"),
    "monkey": msg("monkey"),
    "dragon": msg("dragon"),
}
AVATARS = tuple(_NAMES)


def nickname(avatar: str, language: Language) -> str:
    """Someone who gives no name is called after their face."""
    return _NAMES[avatar or AVATARS[0]].to(language).capitalize()
