"""Opening a photo, and running the graph on it."""

import io
import math
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from PIL import Image, ImageOps, UnidentifiedImageError

from ginrummy.errors import refusal

MOST_PIXELS = 50_000_000
_SIDE = 2000  # The longer side of what the graph is given. The page shrinks its photos to this too.
_STRIP = 128  # Rows of the shrunken photo.


def places_in(contents: bytes) -> tuple[list[list[float]], int, int]:
    """The graph's rows, with the width and height that they are measured in."""
    picture = _opened(contents)
    (places,) = _session().run(None, {"photo": np.asarray(picture)})
    return places.tolist(), *picture.size


@cache
def _session() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A server has a worker for each core.
    options.enable_cpu_mem_arena = False  # It would keep the largest photo's memory for good.
    return onnxruntime.InferenceSession(Path(__file__).with_name("cards.onnx"), options)


def _opened(contents: bytes) -> Image.Image:
    """Upright, and at the size that the graph is given."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about its size, which is checked here, and its tags.
            photo = Image.open(io.BytesIO(contents), formats=["JPEG", "PNG", "WEBP"])
            if photo.width * photo.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(_shrunk(photo))
    except Image.DecompressionBombError:
        detail = f"The photo has over {MOST_PIXELS // 10**6} megapixels. Send a smaller one: 4 are plenty."
        raise refusal("too_large", (), detail, limit=MOST_PIXELS) from None
    except UnidentifiedImageError:
        is_heic = contents[4:8] == b"ftyp"
        what = "is HEIC or the like. Export it as JPEG" if is_heic else "is no image. Send a JPEG, PNG or WebP file"
        raise refusal("invalid_image", (), f"This {what}, as the whole body.") from None
    except (OSError, SyntaxError, ValueError):
        raise refusal("invalid_image", (), "The image is cut off or damaged. Send the whole file again.") from None
    # The graph needs some height and width, however thin the photo.
    scale = _SIDE / max(upright.size)
    return upright.resize([max(round(side * scale), _SIDE // 8) for side in upright.size], Image.Resampling.BICUBIC)


def _shrunk(photo: Image.Image) -> Image.Image:
    """A strip at a time, since a second copy of a large photo would take too much memory."""
    photo.draft("RGB", (photo.width * _SIDE // max(photo.size) or 1, photo.height * _SIDE // max(photo.size) or 1))
    factor = max(max(photo.size) // _SIDE, 1)
    small = Image.new("RGB", (math.ceil(photo.width / factor), math.ceil(photo.height / factor)))
    for top in range(0, photo.height, _STRIP * factor):
        strip = photo.crop((0, top, photo.width, min(top + _STRIP * factor, photo.height)))
        small.paste(strip.convert("RGB").reduce(factor), (0, top // factor))
    small.info = photo.info  # It has the rotation tag.
    return small
