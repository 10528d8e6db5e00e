"""Bots that play in several games, under the same name and face."""

from msgspec import Struct

from trumps.core.bots.bot import Bot
from trumps.core.entry import Opponent


class Character(Struct, frozen=True):
    name: str
    title: str
    character: str = ""
    avatar: str = ""

    def playing(self, help: str, bot: type[Bot]) -> Opponent:
        return Opponent(self.name, self.title, help, bot, self.character, self.avatar)


SILLY = Character("random", "Silly")
BOLT = Character("odds", "Sharp", "Bolt", "robot")
NELLY = Character("memory", "Expert", "Nelly", "elephant")
MERLIN = Character("search", "Wizard", "Merlin", "wizard")
