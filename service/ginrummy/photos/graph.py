"""Opening a photo, and running the graph on it."""

import ctypes
import io
import math
import platform
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import get_sampling

from ginrummy.errors import GinRummyError, refusal

MOST_PIXELS = 50_000_000
_MOST_IN_A_WEBP = 13_000_000  # Pillow holds four copies of one as it opens it.
_MOST_IN_A_RICH_JPEG = 25_000_000
_LONGEST_SIDE = 65_535
_SIDE = 2000  # The longer side of what the graph is given. The page shrinks its photos to this too.
_AREA = 2000 * 1500  # The most for a larger photo, whose file must fit in memory beside the graph's work.
_STRIP = 4  # Rows of the shrunken photo.


def places_in(contents: bytes) -> tuple[list[list[float]], int, int]:
    """The graph's rows, with the width and height that they are measured in."""
    pixels = np.asarray(_opened(contents))
    _give_memory_back()
    (places,) = _session().run(None, {"photo": pixels})
    _give_memory_back()
    return places.tolist(), pixels.shape[1], pixels.shape[0]


def _give_memory_back() -> None:
    """glibc keeps what one step has freed in pieces that the next cannot use, so their peaks would add up."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


@cache
def _session() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A server has a worker for each core.
    options.enable_cpu_mem_arena = False  # It would keep the largest photo's memory for good.
    options.enable_mem_pattern = False  # Its one block for a whole run is larger than the run needs at any moment.
    return onnxruntime.InferenceSession(Path(__file__).with_name("cards.onnx"), options)


def _opened(contents: bytes) -> Image.Image:
    """Upright, and at the size that the graph is given."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about its size, which is checked here, and its tags.
            photo = Image.open(io.BytesIO(contents), formats=["JPEG", "PNG", "WEBP"])
            _check_size(photo)
            size = _size_for_the_graph(*photo.size)
            return ImageOps.exif_transpose(_shrunk(photo, size).resize(size, Image.Resampling.BICUBIC))
    except Image.DecompressionBombError:
        raise _too_large("A photo", MOST_PIXELS) from None
    except GinRummyError:
        raise
    except UnidentifiedImageError:
        detail = "This is no image. Send a JPEG, PNG or WebP file: over HTTP, as the whole body."
        if contents[4:8] == b"ftyp":
            detail = "This is HEIC or the like. Export it as JPEG."
        raise refusal("invalid_image", (), detail) from None
    except (OSError, SyntaxError, ValueError):  # Pillow also says this of a WebP that it has no memory for.
        detail = "The image is cut off, damaged or too large to open. Send the whole file again, or a smaller one."
        raise refusal("invalid_image", (), detail) from None


def _size_for_the_graph(width: int, height: int) -> tuple[int, int]:
    """It needs some width and height, however thin the photo."""
    scale = _SIDE / max(width, height)
    if scale < 1:
        scale = min(scale, math.sqrt(_AREA / (width * height)))
    return max(round(width * scale), _SIDE // 8), max(round(height * scale), _SIDE // 8)


def _check_size(photo: Image.Image) -> None:
    """From its header, before any memory is spent on it."""
    kind, most = "A photo", MOST_PIXELS
    if photo.format == "WEBP":
        kind, most = "A WebP photo", _MOST_IN_A_WEBP
    elif photo.info.get("progressive") and photo.mode != "L" and get_sampling(photo) < 1:  # It cannot open shrunken.
        kind, most = "A progressive JPEG with full color detail", _MOST_IN_A_RICH_JPEG
    if photo.width * photo.height > most:
        raise _too_large(kind, most)
    if max(photo.size) > _LONGEST_SIDE:
        raise refusal("too_large", (), f"A photo's side may have {_LONGEST_SIDE:,} pixels at most. Send a smaller one.")


def _too_large(kind: str, most: int) -> GinRummyError:
    detail = f"{kind} may have {most // 10**6} megapixels at most. Send a smaller one: 4 are plenty."
    return refusal("too_large", (), detail, limit=most)


def _shrunk(photo: Image.Image, size: tuple[int, int]) -> Image.Image:
    """To near that size, a strip at a time, since a second copy of a large photo would take too much memory."""
    photo.draft("RGB", size)
    factor = max(max(photo.size) // max(size), 1)
    small = Image.new("RGB", (math.ceil(photo.width / factor), math.ceil(photo.height / factor)))
    for top in range(0, photo.height, _STRIP * factor):
        strip = photo.crop((0, top, photo.width, min(top + _STRIP * factor, photo.height)))
        small.paste(strip.convert("RGB").reduce(factor), (0, top // factor))
    small.info = photo.info  # It has the rotation tag.
    photo.close()
    return small
