"""Turning a file's bytes into text."""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain

from ginrummy.errors import refusal

_SAMPLE = 1024 * 1024  # The bytes from which the encoding is told.
_NOT_TEXT = "This file is not text. Save a table as CSV; or if it is text, name its encoding with --encoding."


def file_text(file: io.BufferedReader, encoding: str | None) -> str:
    """With every line ended by "\\n"."""
    return "".join(_decoded(iter(partial(file.read, _SAMPLE), b""), encoding))


def file_lines(file: io.BufferedReader, encoding: str | None) -> Iterator[str]:
    """Each line as soon as it has arrived, so that a person or a program can wait for its answer."""
    begun = ""
    for text in _decoded(iter(partial(file.read1, _SAMPLE), b""), encoding):
        *lines, begun = (begun + text).split("\n")
        yield from (f"{line}\n" for line in lines)
    if begun:
        yield begun


def _decoded(pieces: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    import chardet  # Not at the top, where it would slow every command's start.

    first = next(pieces, b"")
    if not (encoding := encoding or chardet.detect(first, max_bytes=_SAMPLE)["encoding"]):
        raise refusal("invalid_value", (), _NOT_TEXT)
    encoding = encoding.replace("ascii", "utf-8")  # Suit signs may yet follow.
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        for text in codecs.iterdecode(chain([first], pieces), encoding):
            yield line_ends.decode(text).replace("\ufeff", "")  # Files that were joined have a byte order mark each.
    except UnicodeError:
        detail = f"This file is not all in {encoding}. Name its encoding with --encoding, such as cp1252."
        raise refusal("invalid_value", (), detail) from None
