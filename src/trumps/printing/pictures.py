"""A deck's pictures, as files that are no larger than paper can show."""

import io
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image, ImageOps

_PIXELS = 700  # The picture's frame is under 59 mm wide, so this is 300 dots an inch.
_MOST_PIXELS = 50_000_000


class PictureFile(NamedTuple):
    name: str
    data: bytes


def picture_files(pictures: Mapping[str, bytes]) -> dict[str, PictureFile]:
    """A picture that cannot be read is left out. Only Typst can tell if an SVG is sound."""
    with ThreadPoolExecutor(4) as pool:
        files = pool.map(_file, range(len(pictures)), pictures.values())
        return {key: file for key, file in zip(pictures, files, strict=True) if file}


def _file(number: int, data: bytes) -> PictureFile | None:
    markup = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if markup.startswith(b"<"):
        return PictureFile(f"picture-{number}.svg", markup)
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "GIF", "WEBP")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                return None
            image = _shrunk(opened)
    except Exception:  # Pillow has no one error for a damaged file.
        return None
    # Saved afresh without its metadata, so that no photo's location travels in the PDF.
    image.info.clear()
    kind = "png" if image.mode == "RGBA" else "jpeg"
    saved = io.BytesIO()
    image.save(saved, kind, quality=90, compress_level=1)
    return PictureFile(f"picture-{number}.{kind}", saved.getvalue())


def _shrunk(image: Image.Image) -> Image.Image:
    image.draft("RGB", (_PIXELS, _PIXELS))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if min(image.size) > _PIXELS:
        scale = _PIXELS / min(image.size)
        size = (round(image.width * scale), round(image.height * scale))
        image = image.resize(size, Image.Resampling.HAMMING, reducing_gap=1.5)
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image
