"""A file of hands: plain lines, JSON Lines, or a spreadsheet saved as text."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from ginrummy.deck import sift_cards
from ginrummy.errors import GinRummyError, refusal
from ginrummy_app.cli.columns import Columns, count_cards, has_cards
from ginrummy_app.cli.headings import field_columns, hand_columns, plain
from ginrummy_app.cli.rows import LONGEST_LINE, RowReader
from ginrummy_app.strict_json import parse_json

_MOST_TITLE_LINES = 50
_UNKNOWN_HEADER = (
    "There is no hand here. If this is a header, call the hand's column Hand, or its columns Card 1, Card 2 and so on: "
    "until then, every cell is read as cards."
)
_IS_EMPTY = re.compile(r"[\s,;|\"\x1a]*+|\|[-:| ]++\s*+").fullmatch
_IS_JSON = re.compile(r"[\[ \t]*+\{").match
_IS_SURELY_JSON = re.compile(r"[\[ \t]*+\{\s*+\"").match
_MAY_BE_A_HEADER = re.compile("hand|card|c1", re.IGNORECASE).search


class Row(NamedTuple):
    line: int
    entry: dict[str, Any] | GinRummyError


class HandFile:
    def __init__(self, source: RowReader, hand_size: int, *, typed: bool = False) -> None:
        """Lines that are being typed get their answers at once, so none is held back as a possible title."""
        self._source, self._hand_size = source, hand_size
        self._most_held = 0 if typed else _MOST_TITLE_LINES
        self._columns: Columns | None = None
        self._delimiter: str | None = None
        self._header_line = ""

    def rows(self) -> Iterator[Row]:
        """Lines with no cards at the top are a title if a header follows them, and otherwise they are bad hands."""
        source, at_the_top = self._source, True
        held: list[Row] = []
        while source.advance():
            line, number = source.line, source.number
            if len(line) <= LONGEST_LINE:
                if _IS_EMPTY(line):
                    continue
                if not _IS_JSON(line) and self._took_header(at_the_top):
                    held.clear()
                    continue
            try:
                held.append(Row(number, self._entry(line, at_the_top)))
            except GinRummyError as error:
                held.append(Row(number, error))
            at_the_top = at_the_top and len(held) <= self._most_held and not (_IS_JSON(line) or has_cards(line))
            if not at_the_top:
                yield from held
                held.clear()
        yield from held

    def _took_header(self, at_the_top: bool) -> bool:
        """Further down, where files were joined, a header must name the columns of the cards."""
        source = self._source
        if not (at_the_top or source.line == self._header_line or _MAY_BE_A_HEADER(source.line)):
            return False
        splits = {delimiter: source.cells(delimiter) for delimiter in self._source.delimiters}
        for delimiter, (cells, more_lines) in sorted(splits.items(), key=lambda split: -len(split[1][0])):
            columns = Columns.headed(cells)
            if columns and (at_the_top or columns.hand or columns == self._columns):
                self._columns, self._header_line = columns, source.line
                self._delimiter = delimiter if len(cells) > 1 else None
                source.skip(more_lines)
                return True
        return False

    def _entry(self, line: str, at_the_top: bool) -> dict[str, Any]:
        if len(line) > LONGEST_LINE:
            raise refusal("too_many", (), f"A line may take {LONGEST_LINE:,} characters at most.")
        columns, text = self._columns, line.strip()
        if (_IS_SURELY_JSON if columns else _IS_JSON)(line) or (text.startswith("[[") and sift_cards(text)[1]):
            entry = parse_json(line.rstrip())
            return _by_field(entry) if isinstance(entry, dict) else {"hand": entry}
        if not columns:
            if at_the_top and any(mark in text for mark in self._source.delimiters) and not count_cards(text):
                raise refusal("invalid_value", (), _UNKNOWN_HEADER)
            return {"hand": text}
        # A header of one cell does not show its delimiter.
        delimiter = self._delimiter or next((mark for mark in self._source.delimiters if mark in line), ",")
        cells, more_lines = self._source.cells(delimiter)
        self._source.skip(more_lines)
        if not more_lines and self._is_plain(columns, cells):
            return {"hand": text}
        return columns.entry(cells, delimiter, self._hand_size)

    def _is_plain(self, columns: Columns, cells: list[str]) -> bool:
        """A line that ignores the header is still a hand, if no part of it can be another column's."""
        if not columns.fields:
            return len(cells) == 1 or (columns.overflows(cells) and count_cards(";".join(cells)) <= self._hand_size)
        # Under a lone "Player", the first of eleven cards may be somebody's initials.
        return len(cells) == 1 and self._hand_size <= count_cards(cells[0]) <= self._hand_size + bool(self._delimiter)


def _by_field(members: dict[str, Any]) -> dict[str, Any]:
    """Keys are told as headings are. The rest are dropped, but for a misspelt field, which is kept to be refused."""
    keys = [key for key, value in members.items() if value is not None]
    names = list(map(plain, keys))
    entry = {field: members[keys[columns[0]]] for field, columns in field_columns(names).items()}
    if isinstance(members.get("hand"), list | str) and not str(members["hand"]).isdecimal():
        entry["hand"] = members["hand"]
    elif hand := [members[keys[index]] for index in hand_columns(names)]:
        entry["hand"] = hand if len(hand) > 1 else hand[0]
    absent = [field for field in ("hand", "first_upcard", "taken", "rules") if field not in entry]
    return entry | {key: members[key] for key in keys if get_close_matches(key[:20], absent, cutoff=0.85)}
