"""Between a deck's look and a draft's, which keeps files by id and icons on its categories."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from trumps.core.look import Look, Styling
from trumps.decks.drafts.draft import DraftLook
from trumps.decks.looks.files import stock_fonts, stock_icons


def drafted(look: Look | None, keep: Callable[[bytes], str]) -> DraftLook | None:
    if look is None:
        return None
    styling = {key: getattr(look, key) for key in Styling.__struct_fields__}
    return DraftLook(**styling, files={name: keep(data) for name, data in look.files.items()})


def look_of(
    drafted: DraftLook | None, icons: Mapping[str, str], read: Callable[[str], bytes | None]
) -> Look | None:
    """It has only the files that it uses, and names none that is gone."""
    drafted = drafted or DraftLook()
    styling = {key: getattr(drafted, key) for key in Styling.__struct_fields__}
    look = Look(**styling, icons=dict(icons))
    ids = {name: drafted.files[name] for name in look.file_names() if name in drafted.files}
    files = {name: data for name, key in ids.items() if (data := read(key))}
    fonts, pictures = {*files, *stock_fonts()}, {*files, *stock_icons()}
    look = replace(
        look,
        font=look.font if look.font in fonts else "",
        logo=look.logo if look.logo in pictures else "",
        back_picture=look.back_picture if look.back_picture in pictures else "",
        icons={name: icon for name, icon in icons.items() if icon in pictures},
        files=files,
    )
    return None if look == Look() else look
