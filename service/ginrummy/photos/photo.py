"""The cards in a photo."""

import os
from pathlib import Path

from ginrummy.errors import refusal
from ginrummy.photos.sightings import Photo, cards_at

LARGEST_PHOTO = 20 * 1024 * 1024


def photo(image: bytes | str | os.PathLike[str]) -> Photo:
    """An estimate of the cards in a JPEG, PNG or WebP image, from its bytes or its path. It needs the extra `photo`.

    >>> str(photo("docs/examples/knocker.jpg").cards)
    '2C 5C KC KD 7H 8H 9H 10H AS KS'
    """
    try:
        from ginrummy.photos.graph import places_in
    except ModuleNotFoundError:
        detail = "Reading photos needs the extra `photo`. In a clone, install it with: pip install '.[photo]'"
        raise refusal("not_installed", (), detail, extra="photo") from None
    return cards_at(*places_in(Path(image).read_bytes() if isinstance(image, str | os.PathLike) else image))
