"""Turning a file's bytes into text, for files of hands, score sheets and logs."""

import io
import json
import re
from codecs import BOM_UTF16_LE
from collections.abc import Iterable, Iterator

from ginrummy.errors import refusal

# Latin-1 takes the five bytes that Windows-1252 lacks, so a name in some other code page spoils only itself.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_HAS_ZEROS_BETWEEN_LETTERS = re.compile("\0[^\0]\0[^\0]\0").search
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def decode(contents: bytes) -> str:
    """The text, with every line ended by "\\n"."""
    from charset_normalizer import from_bytes  # Not at the top, where it would slow every command's start.

    # The library cannot tell the byte order of UTF-16 that has no mark, and `json` can, from a first letter in ASCII.
    unmarked = json.detect_encoding(contents)
    if unmarked.endswith(("-le", "-be")):
        contents = contents.decode(unmarked, "replace").encode()
    # Cards look like noise to the library, so it is given no sample to judge, and takes the first encoding that fits.
    text = str(from_bytes(contents, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=float("inf")).best())
    if _HAS_ZEROS_BETWEEN_LETTERS(text):
        raise refusal("invalid_value", (), "This looks like UTF-16 with no byte order mark. Save it as UTF-8.")
    # Files that were joined have a byte order mark each.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(file: Iterable[bytes]) -> Iterator[str]:
    """Each line as soon as it has arrived, so that a person or a program can wait for its answer."""
    pieces = iter(file)
    for piece in pieces:
        if piece.startswith(_WORKBOOKS):
            raise refusal("invalid_value", (), "This is a workbook or an archive, not text. Save the sheet as CSV.")
        if b"\0" in piece or piece.startswith(BOM_UTF16_LE):  # UTF-16 cannot be cut after a newline's byte.
            piece += b"".join(pieces)
        yield from io.StringIO(decode(piece))
