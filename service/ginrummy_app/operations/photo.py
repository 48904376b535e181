"""Reading a photo. Its request is no JSON and has no rules, so it is not among the `OPERATIONS`."""

import ginrummy
from ginrummy.data import written
from ginrummy.photos.photo import LARGEST_PHOTO
from ginrummy_app.operations.operation import Reply
from ginrummy_app.problems import too_large

PHOTO_PATH = "/v1/photo"
PHOTO_SUMMARY = "Which cards are in this photo?"
ABOUT_PHOTOS = (
    "Reads the rank and suit in each card's corner, so the cards may be fanned, overlapped and turned any way. The "
    "photo is a JPEG, PNG or WebP image of up to 20 MiB and 50 megapixels (13 for WebP), and is kept nowhere."
)


def answer_photo(contents: bytes) -> Reply:
    if len(contents) > LARGEST_PHOTO:
        raise too_large(LARGEST_PHOTO)
    return written(ginrummy.photo(contents))
