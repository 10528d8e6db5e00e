"""The pages of a finished PDF as pictures, since a phone cannot show a PDF inside a page."""

import io
import threading

import pypdfium2  # type: ignore[import-untyped]

_DOTS_AN_INCH = 130

# PDFium must never be called from two threads at once, even for two documents.
_one_at_a_time = threading.Lock()


def page_picture(pdf: bytes, page: int) -> bytes:
    """A WebP picture of a page, counting from 0."""
    saved = io.BytesIO()
    with _one_at_a_time, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[page].render(scale=_DOTS_AN_INCH / 72)
        bitmap.to_pil().save(saved, "webp", quality=88, method=1)
        bitmap.close()
    return saved.getvalue()
