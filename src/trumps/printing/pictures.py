"""A deck's pictures, as files that are no larger than paper can show."""

import io
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from trumps.core.look import Crop, has_backdrop

DOTS_AN_INCH = 300

_MOST_PIXELS = 50_000_000
_WORTH_SHRINKING = 0.75
_ORIENTATION = 0x0112


class PictureFile(NamedTuple):
    name: str
    data: bytes
    pixels: int = 0
    """Across it. A drawing has none."""
    backdrop: "PictureFile | None" = None


class Wanted(NamedTuple):
    data: bytes
    window: tuple[float, float]
    """The largest that it is shown in, in millimetres."""
    crops: Sequence[Crop | None] = (None,)


def picture_files(pictures: Mapping[str, Wanted], stem: str = "picture") -> dict[str, PictureFile]:
    """A picture that cannot be read is left out. Only Typst can tell if an SVG is sound."""
    stems = (f"{stem}-{number}" for number in range(len(pictures)))
    with ThreadPoolExecutor(4) as pool:
        files = pool.map(_file, stems, pictures, pictures.values())
        return {key: file for key, file in zip(pictures, files, strict=True) if file}


def _file(stem: str, key: str, wanted: Wanted) -> PictureFile | None:
    markup = wanted.data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if markup.startswith(b"<"):
        return PictureFile(f"{stem}.svg", markup)
    try:
        with Image.open(io.BytesIO(wanted.data), formats=("JPEG", "PNG", "GIF", "WEBP")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                return None
            image = _shrunk(opened, wanted)
    except Exception:  # Pillow has no one error for a damaged file.
        return None
    backdrop = _saved(f"{stem}-blurred", _blurred(image)) if has_backdrop(key) else None
    return _saved(stem, image)._replace(backdrop=backdrop)


def _saved(stem: str, image: Image.Image) -> PictureFile:
    # Saved afresh without its metadata, so that no photo's location travels in the PDF.
    image.info.clear()
    kind = "png" if image.mode == "RGBA" else "jpeg"
    saved = io.BytesIO()
    image.save(saved, kind, quality=90, compress_level=1)
    return PictureFile(f"{stem}.{kind}", saved.getvalue(), image.width)


def _shrunk(image: Image.Image, wanted: Wanted) -> Image.Image:
    is_sideways = image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
    upright = (image.height, image.width) if is_sideways else image.size
    scale = max(_scale(upright, wanted.window, crop) for crop in wanted.crops)
    size = max(1, round(upright[0] * scale)), max(1, round(upright[1] * scale))
    image.draft("RGB", (size[1], size[0]) if is_sideways else size)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if size[0] < _WORTH_SHRINKING * image.width:
        image = image.resize(size, Image.Resampling.HAMMING, reducing_gap=1.5)
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image


def _scale(size: tuple[int, int], window: tuple[float, float], crop: Crop | None) -> float:
    """The share of its pixels that a picture needs at most."""
    width, height = size[::-1] if crop and crop.turns % 2 else size
    across, down = (side * DOTS_AN_INCH / 25.4 for side in window)
    if crop is None:
        return max(across / width, down / height)
    return min(across / (width * crop.width), down / (height * crop.height))


def _blurred(image: Image.Image) -> Image.Image:
    small = image.reduce(max(1, max(image.size) // 120))
    return small.filter(ImageFilter.GaussianBlur(max(small.size) / 20))
