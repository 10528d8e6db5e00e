"""The owner's list of spaces, and the invitation with which people make their own."""

import asyncio
import secrets

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from trumps.store.settings import SettingStore
from trumps.store.spaces import NAME_LENGTH, key_digest
from trumps.tables.errors import NotAllowedError
from trumps.web.shared.links import link_to
from trumps.web.shared.open_spaces import Spaces
from trumps.web.shared.replies import json, json_body, page
from trumps.web.shared.visitor import Anyone, Owner, ServerOwner, key_cookie
from trumps.web.spaces import keeper_routes

router = APIRouter()
router.include_router(keeper_routes.router)

_INVITATION = "invitation"


class NewSpace(Struct, forbid_unknown_fields=True):
    name: str
    invitation: str = ""


@router.get("/spaces")
def listing(request: Request, owner: ServerOwner, spaces: Spaces) -> Response:
    key = SettingStore(spaces.store.database).get(_INVITATION)
    link = key and link_to(request, owner, f"spaces/new?invitation={key}")
    return page("spaces/spaces.html", spaces=spaces.store.sizes(), link=link, most=NAME_LENGTH)


@router.get("/spaces/new")
def invited(spaces: Spaces, invitation: str = "") -> Response:
    _must_be_invited(spaces, invitation)
    return page("spaces/spaces.html", spaces=None, data=invitation, most=NAME_LENGTH)


@router.post("/api/spaces")
async def add(request: Request, visitor: Anyone, spaces: Spaces) -> Response:
    wanted = await json_body(request, NewSpace)

    def make() -> Response:
        if not visitor.runs_the_server:
            visitor.count_request()
            _must_be_invited(spaces, wanted.invitation)
        space, key = spaces.store.add(wanted.name, spaces.commons.limits.spaces)
        link = link_to(request, visitor, f"?key={key}")
        return json({"id": space.id, "name": space.name, "key": key, "link": link}, 201)

    return await asyncio.to_thread(make)


@router.put("/api/spaces/invitation")
def invite(_: ServerOwner, spaces: Spaces, on: bool) -> Response:
    """Each time that it is switched on, the link is a new one."""
    SettingStore(spaces.store.database).set(_INVITATION, secrets.token_urlsafe(16) if on else "")
    return json({})


@router.delete("/api/spaces/{space}")
async def erase(_: ServerOwner, spaces: Spaces, space: str) -> Response:
    if await asyncio.to_thread(spaces.store.find, id=space):
        await spaces.erase(space)
    return json({})


@router.delete("/api/key")
async def sign_out(keeper: Owner) -> Response:
    space, response = keeper.site.space, json({})
    response.delete_cookie(key_cookie(space) if space else keeper.commons.owner_cookie)
    return response


def _must_be_invited(spaces: Spaces, given: str) -> None:
    key = SettingStore(spaces.store.database).get(_INVITATION)
    if not (key and key_digest(key) == key_digest(given)):
        raise NotAllowedError.coded(
            "space.not-invited", "Ask the server's owner for a new invitation link."
        )
