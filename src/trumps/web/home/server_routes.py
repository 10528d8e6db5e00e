"""What a server adds to the home page: the owner's link, joining by a code, and the library."""

from fastapi import APIRouter, Request, Response

from trumps.store.spaces import SpaceStore, key_digest
from trumps.tables.codes import CLASS_CODE, tidy_code
from trumps.tables.errors import NotAllowedError
from trumps.web.home import library_routes, routes
from trumps.web.shared.class_access import class_for
from trumps.web.shared.links import in_space
from trumps.web.shared.replies import redirect, set_cookie, unlisted
from trumps.web.shared.templates import base
from trumps.web.shared.visitor import Anyone, key_cookie

router = APIRouter()
router.include_router(library_routes.router)


@router.get("/")
def home(request: Request, visitor: Anyone, key: str | None = None) -> Response:
    commons, store = visitor.commons, SpaceStore(visitor.site.storage.database)
    if key is None:
        name = request.state.space.name if visitor.is_owner and visitor.site.space else ""
        has_spaces = visitor.runs_the_server and bool(commons.public_url or store.listed())
        hosted = bool(commons.public_url or visitor.site.space)
        answer = routes.home_page(visitor, name, has_spaces=has_spaces, is_hosted=hosted)
        return unlisted(Response(*answer), request)
    # The key moves into a cookie, so that it stays out of the address bar and shared screens.
    base.set(f"{request.scope.get('root_path', '')}/")
    if commons.is_owners(key):
        return set_cookie(redirect(""), request, commons.owner_cookie, key)
    if space := store.find(key_digest=key_digest(key)):
        response = redirect(in_space(space.id, "?unlisted"))
        set_cookie(response, request, key_cookie(space.id), key)
        return set_cookie(response, request, commons.space_cookie, space.id)
    if store.listed():
        raise NotAllowedError.coded(
            "space.old-link", "That link has been replaced, or its space has been erased."
        )
    return redirect("")


@router.get("/join")
async def join(visitor: Anyone, code: str = "") -> Response:
    if len(tidy_code(code)) >= CLASS_CODE:
        return redirect(f"c/{(await class_for(visitor, code)).classroom.code}")
    live = await visitor.table(code)
    return redirect(f"t/{live.table.saved.code}")
