"""Bots that play in several games, under the same name and face."""

from msgspec import Struct

from trumps.core.bots.bot import Bot
from trumps.core.entry import Opponent
from trumps.core.messages import Message, msg


class Character(Struct, frozen=True):
    name: str
    title: Message
    character: str = ""
    avatar: str = ""

    def playing(self, help: Message, bot: type[Bot]) -> Opponent:
        return Opponent(self.name, self.title, help, bot, self.character, self.avatar)


SILLY = Character("random", msg("Silly"))
BOLT = Character("odds", msg("Sharp"), "Bolt", "robot")
NELLY = Character("memory", msg("Expert"), "Nelly", "elephant")
MERLIN = Character("search", msg("Wizard"), "Merlin", "wizard")
