"""A text file as people save it, read a line at a time, with a bounded look ahead for a cell of several lines."""

import codecs
import csv
import io
import json
from collections import deque
from collections.abc import Iterator

from ginrummy.errors import refusal

LONGEST_LINE = 10_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_windows_text", _as_windows_text)


class Source:
    """`line` is the line in hand, and `number` counts from 1."""

    def __init__(self, file: io.BufferedReader) -> None:
        start = file.peek(4)[:4]
        if start in _WORKBOOKS:
            raise refusal("invalid_value", (), "This is a workbook or an archive, not text. Save the sheet as CSV.")
        encoding = json.detect_encoding(start)
        # What is not UTF-8 is most often Excel's plain "CSV".
        self._text = io.TextIOWrapper(file, encoding, "as_windows_text" if encoding == "utf-8" else "replace")
        self._ahead: deque[str] = deque()
        self.line, self.number = "", 0

    def advance(self, lines: int = 1) -> bool:
        for _ in range(lines):
            self.line = self._ahead.popleft() if self._ahead else self._read()
            self.number += 1
        return bool(self.line)

    def cells(self, delimiter: str) -> tuple[list[str], int]:
        """The row that starts at this line, and how many more lines it takes."""
        reader = csv.reader(self._from_here(), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, more = next(reader), reader.line_num - 1
        except csv.Error:  # A stray quote spoils its own line at most.
            cells, more = next(csv.reader([self.line], delimiter=delimiter, skipinitialspace=True)), 0
        return [cell.strip() for cell in cells], more

    def _from_here(self) -> Iterator[str]:
        line, length, index = self.line, len(self.line), 0
        while line and length <= LONGEST_LINE:
            yield line
            if index == len(self._ahead):
                self._ahead.append(self._read())
            line = self._ahead[index]
            length, index = length + len(line), index + 1

    def _read(self) -> str:
        """Of an overlong line, only enough is kept to refuse it."""
        rest = line = self._text.readline(LONGEST_LINE + 1)
        while rest and not rest.endswith("\n") and len(line) > LONGEST_LINE:
            rest = self._text.readline(LONGEST_LINE)
        return line
