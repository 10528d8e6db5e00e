"""All that one space holds while it is open, and what a server's spaces have in common."""

import hashlib
import hmac
import secrets
from collections.abc import Callable

from trumps.classes.dispatch import Dispatcher
from trumps.classes.registry import ClassRegistry
from trumps.core.home import space_folder
from trumps.core.quota import Quota
from trumps.decks.library import Library
from trumps.server.registry import ServerTables
from trumps.server.space_quota import SpaceQuota
from trumps.server.storage import SqlStorage
from trumps.store.clock import Clock
from trumps.store.database import Database
from trumps.store.players import PlayerStore
from trumps.store.settings import SettingStore
from trumps.tables.deck_lookup import DeckLookup
from trumps.tables.limits import Limits, rate_limiter
from trumps.tables.own_tables import find_own_table
from trumps.tables.table import Saved
from trumps.web.shared.eraser import Eraser
from trumps.web.shared.host import Host
from trumps.web.shared.languages import Languages
from trumps.web.shared.network import Network

_GUESTS = "guests_may_start"
_PHONES = "phones_invited"


class Commons:
    """It holds nothing that any space has stored."""

    def __init__(
        self, database: Database, network: Network, limits: Limits, public_url: str | None
    ) -> None:
        self.network = network
        self.limits = limits
        self.public_url = public_url
        self.clock = Clock(database)
        self.languages = Languages()
        self.caches: list[Callable[[], object]] = [DeckLookup.forget]
        self.wrong_codes = rate_limiter(limits.wrong_codes_per_minute)
        self.wrong_class_codes = rate_limiter(limits.wrong_class_codes_per_minute)
        self.wrong_codes_by_device = rate_limiter(limits.wrong_codes_per_minute)
        self.pupil_requests = rate_limiter(limits.pupil_requests_per_minute)
        self.pupil_pictures = rate_limiter(limits.pupil_pictures_per_minute)
        self.guest_requests = rate_limiter(limits.guest_requests_per_minute)
        self.guest_estimates = rate_limiter(limits.guest_estimates_per_minute)
        self.guest_previews = rate_limiter(limits.guest_previews_per_minute)
        self.guest_frames = rate_limiter(limits.guest_frames_per_minute)
        self.brought_codes = rate_limiter(limits.wrong_class_codes_per_minute)
        settings = SettingStore(database)
        self._address_key = settings.set_once("address_key", secrets.token_urlsafe(16))
        self.owner_key = settings.set_once("owner_key", secrets.token_urlsafe(16))
        # Cookies ignore ports, so two servers on one computer need different names for theirs.
        server = hashlib.sha256(self.owner_key.encode()).hexdigest()[:6]
        self.owner_cookie, self.space_cookie = f"trumps_owner_{server}", f"trumps_space_{server}"

    def is_owners(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.owner_key.encode())

    def tag_of(self, address: str) -> str:
        """What is stored instead. It is so short that hundreds of IPv4 addresses have each one."""
        return hmac.digest(self._address_key.encode(), address.encode(), "sha256")[:3].hex()


class Site(Host):
    """Its stores are on the space's own database and folder, so they cannot reach another's."""

    storage: SqlStorage
    registry: ServerTables
    players: PlayerStore
    eraser: Eraser

    def __init__(self, commons: Commons, database: Database) -> None:
        self.space = database.space
        self.commons = commons
        self.quota = SpaceQuota(database, commons.limits) if self.space else Quota()
        storage = SqlStorage(database, commons.limits, commons.clock)
        library = Library(space_folder(self.space) / "decks")
        decks = DeckLookup(library, storage.decks)
        super().__init__(storage, ServerTables(storage), decks, commons.languages)
        self.classes = ClassRegistry(self.registry)
        self.dispatcher = Dispatcher(self.classes, library, lambda name: decks.freeze(name, True))
        self.eraser = Eraser(self.classes, decks, commons.caches)
        self._settings = SettingStore(database)

    def guests_may_start(self) -> bool:
        return self._settings.get(_GUESTS) == "yes"

    def let_guests_start(self, allowed: bool) -> None:
        self._settings.set(_GUESTS, "yes" if allowed else "no")

    def note_phones_invited(self) -> None:
        self._settings.set(_PHONES, "yes")

    def phones_are_shut_out(self, device: str) -> bool:
        """They were invited before a restart, and share an unfinished table with this device."""
        commons = self.commons
        if commons.public_url or not self._settings.get(_PHONES) or commons.network.phone_urls():
            return False
        return find_own_table(self.registry.storage, device, _is_shared_and_unfinished) is not None


def _is_shared_and_unfinished(saved: Saved) -> bool:
    return (saved.is_playing or saved.in_lobby) and len(saved.room.devices()) > 1
