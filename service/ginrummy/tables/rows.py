"""The rows of a spreadsheet that was saved as text."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ginrummy.errors import refusal
from ginrummy.values import too_many

LONGEST_LINE = 10_000
_NAMES_THE_DELIMITER = re.compile(r"\"?sep=([^\w\"\n ])\"?[\s,;]*+", re.IGNORECASE).fullmatch
_IS_MARKDOWN = re.compile(r"\|(?=.*---)[-:| ]++\s*+|```\w*+\s*+").fullmatch  # A table's rule, or a code fence.
is_empty = re.compile(r"[\s,;|\"\x1a]*+").fullmatch


class Line(NamedTuple):
    number: int  # Counted from 1.
    cells: list[str]


def read_table(text: str, most_rows: int) -> list[Line]:
    """Every row that has anything in it. The delimiter is the one that splits the most lines."""
    lines = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t,;|")]
    filled = [line for _, line in numbered if not is_empty(line)]
    if len(filled) > most_rows:
        raise too_many("rows", most_rows, len(filled))
    usual = max(RowReader.delimiters, key=lambda delimiter: sum(delimiter in line for line in filled))
    unpadded = ((number, line.rstrip(usual) if line.endswith(usual * 2) else line) for number, line in numbered)
    reader, rows = RowReader((number, f"{line}\n") for number, line in unpadded), []
    while reader.advance():
        cells, more_lines = reader.cells(usual if usual in reader.delimiters else reader.delimiters)
        if any(cells):
            rows.append(Line(reader.number, cells))
        reader.skip(more_lines)
    return rows


class RowReader:
    """A file, a line at a time. Each comes with its `number`, and `line` is the one in hand."""

    delimiters = "\t;,|"  # A "sep=" line narrows them to one.

    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self._lines = iter(lines)
        self._ahead: deque[tuple[int, str]] = deque()
        self.line, self.number = "", 0

    def advance(self) -> bool:
        """Go to the next line that may be a row. False at the end of the file."""
        while True:
            self.skip(1)
            if named := _NAMES_THE_DELIMITER(self.line):
                self.delimiters = named[1]
            elif not self.line or not (is_empty(self.line) or _IS_MARKDOWN(self.line)):
                return bool(self.line)

    def skip(self, lines: int) -> None:
        for _ in range(lines):
            self.number, self.line = self._ahead.popleft() if self._ahead else next(self._lines, (self.number, ""))

    def check_length(self) -> None:
        if len(self.line) > LONGEST_LINE:
            raise refusal(
                "too_many", (), f"Line {self.number} has over {LONGEST_LINE:,} characters.", limit=LONGEST_LINE
            )

    def cells(self, delimiter: str, is_row: Callable[[str], bool] = lambda line: False) -> tuple[list[str], int]:
        """The row that starts at this line, and how many more lines it takes.

        A cell in quotes may take several lines, but stray quotes must not hide the rows between them. So this line is
        read alone if the quotes are ditto marks, or if `is_row` knows one of the lines between them for a row.
        """

        def hides_rows(cell: str) -> bool:
            edges, bare = (delimiter, "\n"), cell.strip(" ")
            between_ditto_marks = bare.startswith(edges) and bare.endswith(edges)
            return between_ditto_marks or any(delimiter in line and is_row(line) for line in cell.split("\n"))

        self.check_length()
        reader = csv.reader(self._from_here(), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            if not any(hides_rows(cell) for cell in cells if "\n" in cell):
                return [cell.strip() for cell in cells], reader.line_num - 1
        except csv.Error:
            pass
        parts = ['""""' if part.strip() == '"' else part for part in self.line.split(delimiter)]
        cells = next(csv.reader([delimiter.join(parts)], delimiter=delimiter, skipinitialspace=True))
        return [cell.strip() for cell in cells], 0

    def _from_here(self) -> Iterator[str]:
        """This line and the next ones, as far as one row may reach. They stay to be read again."""
        length = 0
        for _, line in chain([(self.number, self.line)], list(self._ahead), self._read_ahead()):
            length += len(line)
            if length > LONGEST_LINE:
                return
            yield line

    def _read_ahead(self) -> Iterator[tuple[int, str]]:
        for numbered in self._lines:
            self._ahead.append(numbered)
            yield numbered
