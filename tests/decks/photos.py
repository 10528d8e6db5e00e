"""Pictures as cameras save them."""

import io
import zipfile

from PIL import Image


def photo(colour="teal", size=(400, 300), kind="jpeg"):
    return _saved(Image.new("RGB", size, colour), kind)


def sideways_photo(kind="jpeg"):
    """Upright, it is red above and blue below. It says where it was taken, and with what."""
    image = Image.new("RGB", (2000, 1500), "blue")
    image.paste("red", (0, 0, 750, 1500))
    exif = Image.Exif()
    exif.update({0x112: 6, 0x10F: "SecretPhone", 0x8825: {1: "N", 2: (51.0, 30.0, 0.0)}})
    return _saved(image, kind, exif=exif, comment="SecretPlace", xmp=b"SecretName")


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_at(data, down=0.5):
    image = opened(data).convert("RGB")
    pixel = image.getpixel((image.width // 2, int(image.height * down)))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def _saved(image, kind, **extra):
    file = io.BytesIO()
    image.save(file, kind, **extra)
    return file.getvalue()
