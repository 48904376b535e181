"""A file of hands: plain lines, JSON Lines, or a spreadsheet saved as text."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from ginrummy.deck.notation import sift_cards
from ginrummy.errors import GinRummyError, quote, refusal
from ginrummy.tables.roles import plain
from ginrummy.tables.rows import LONGEST_LINE, RowReader
from ginrummy_app.cli.hands.columns import OTHERS, Columns, count_cards, has_cards
from ginrummy_app.cli.hands.headings import field_columns, hand_columns
from ginrummy_app.strict_json import parse_json

_MOST_TITLE_LINES = 50
_NAME_THE_COLUMN = "Say which column holds the hand with --column NAME, or head it Hand."
_IS_A_COMMENT = re.compile(r"\s*+#(?! *+[,;|\t])|\|[-:| ]++\s*+$").match  # Not so a column that is headed #.
_IS_JSON = re.compile(r"[\[ \t]*+\{").match
_IS_SURELY_JSON = re.compile(r"[\[ \t]*+\{\s*+\"").match
_MAY_BE_A_HEADER = re.compile("hand|card|c1", re.IGNORECASE).search
HandLine = tuple[int, dict[str, Any] | GinRummyError]  # A line's number, and its fields or why it has none.


class HandFile:
    def __init__(
        self, reader: RowReader, hand_size: int, *, column: str | None, ignored: Iterable[str], typed: bool
    ) -> None:
        """Lines that are being typed get their answers at once, so none is held back as a possible title."""
        self._reader, self._hand_size, self._column = reader, hand_size, column
        self._ignored = set(map(plain, ignored))
        self._most_titles = 0 if typed else _MOST_TITLE_LINES
        self._at_the_top = True
        self._titles: list[HandLine] = []
        self._last_title = ""
        self._columns: Columns | None = None
        self._delimiter: str | None = None
        self._header_line = ""

    def entries(self) -> Iterator[HandLine]:
        """Lines with no cards at the top are a title if a header follows them, and otherwise they are bad hands."""
        reader = self._reader
        while reader.advance():
            line, number = reader.line, reader.number
            if _IS_A_COMMENT(line) or self._took_header():
                continue
            if self._at_the_top and (_IS_JSON(line) or has_cards(line) or len(self._titles) == self._most_titles):
                self._at_the_top = False
                self._check_the_hand_can_be_found()
                yield from self._titles
            try:
                entry: HandLine = number, self._fields(line)
            except GinRummyError as error:
                entry = number, error
            if self._at_the_top:
                self._titles.append(entry)
                self._last_title = line
            else:
                yield entry
        if self._at_the_top:
            self._check_the_hand_can_be_found()
            yield from self._titles

    def _took_header(self) -> bool:
        line = self._reader.line
        if len(line) > LONGEST_LINE or _IS_JSON(line):
            return False
        if not (self._at_the_top or self._column or line == self._header_line or _MAY_BE_A_HEADER(line)):
            return False
        splits = {delimiter: self._cells(delimiter) for delimiter in self._reader.delimiters}
        for delimiter, (cells, more_lines) in sorted(splits.items(), key=lambda split: -len(split[1][0])):
            columns = Columns.headed(cells, self._column, self._ignored)
            if columns and self._may_be_the_header(columns):
                self._columns, self._header_line = columns, line
                self._delimiter = delimiter if len(cells) > 1 else None
                self._titles, self._last_title = [], ""
                self._at_the_top = self._at_the_top and not columns.is_surely_a_header
                self._reader.skip(more_lines)
                return True
        return False

    def _may_be_the_header(self, columns: Columns) -> bool:
        """Files that were joined have a header each, but a row that only says "Cards" somewhere is still a row."""
        current = self._columns
        if columns == current:
            return True
        if not self._at_the_top:
            moves_the_hand = not current or (current.hand, len(current.names)) != (columns.hand, len(columns.names))
            return columns.is_surely_a_header or ("hand" in columns.names and len(columns.names) > 1 and moves_the_hand)
        if current and current.hand:  # It was only a title, such as "My cards", if a wider header follows at once.
            return columns.is_surely_a_header or (not self._titles and len(columns.names) > len(current.names))
        return True

    def _check_the_hand_can_be_found(self) -> None:
        """One refusal at the first row, where otherwise every row would be refused or misread."""
        line = self._reader.line
        if (self._columns and self._columns.hand) or _IS_JSON(line) or len(line) > LONGEST_LINE:
            return
        if self._column:
            detail = f"No row above the hands has the heading {quote(self._column)}, which --column names."
            raise refusal("invalid_value", (), detail)
        for delimiter in self._reader.delimiters:
            cells = self._cells(delimiter)[0]
            hands = sum(count_cards(cell) >= self._hand_size for cell in cells)
            is_under_headings = self._last_title.count(delimiter) == len(cells) - 1
            has_other_cells = len(list(filter(None, cells))) > 1
            is_an_unnamed_column = not self._columns and hands and has_other_cells and is_under_headings
            if is_an_unnamed_column or (self._columns and hands > 1):
                raise refusal("invalid_value", (), f"No heading names the hand. {_NAME_THE_COLUMN}")

    def _fields(self, line: str) -> dict[str, Any]:
        self._reader.check_length()
        columns, text = self._columns, line.strip()
        if (_IS_SURELY_JSON if columns else _IS_JSON)(line) or (text.startswith("[[") and sift_cards(text)[1]):
            entry = parse_json(line.rstrip())
            return _by_field(entry, self._column, self._ignored) if isinstance(entry, dict) else {"hand": entry}
        delimiters = [mark for mark in self._reader.delimiters if mark in line]
        if not columns:
            if self._at_the_top and delimiters and not count_cards(text):
                raise refusal("invalid_value", (), f"There is no hand here. Is this a header? {_NAME_THE_COLUMN}")
            return {"hand": text}
        delimiter = self._delimiter or next(iter(delimiters), ",")  # A header of one cell does not show its own.
        cells, more_lines = self._cells(delimiter)
        self._reader.skip(more_lines)
        if not more_lines and self._is_plain(columns, cells):
            return {"hand": text}
        return columns.entry(cells, delimiter, self._hand_size)

    def _cells(self, delimiter: str) -> tuple[list[str], int]:
        return self._reader.cells(delimiter, is_row=lambda line: count_cards(line) >= self._hand_size)

    def _is_plain(self, columns: Columns, cells: list[str]) -> bool:
        """A line that ignores the header is still a hand, if no part of it can be another column's."""
        if not columns.fields:
            return len(cells) == 1 or (columns.overflows(cells) and count_cards(";".join(cells)) <= self._hand_size)
        # Under a lone "Player", the first of eleven cards may be somebody's initials.
        return len(cells) == 1 and self._hand_size <= count_cards(cells[0]) <= self._hand_size + bool(self._delimiter)


def _by_field(members: dict[str, Any], column: str | None, ignored: Collection[str]) -> dict[str, Any]:
    """Keys are told as headings are."""
    keys = [key for key, value in members.items() if value is not None and plain(key) not in ignored]
    names = list(map(plain, keys))
    fields = {field: keys[columns[0]] for field, columns in field_columns(names, column).items()}
    entry = {field: members[key] for field, key in fields.items()}
    if not column and isinstance(members.get("hand"), list | str) and not str(members["hand"]).isdecimal():
        entry["hand"] = members["hand"]
    elif hand := [members[keys[index]] for index in hand_columns(names, column)]:
        entry["hand"] = hand if len(hand) > 1 else hand[0]
    elif column:
        raise refusal("invalid_value", (), f"There is no key {quote(column)}, which --column names.")
    return entry | {OTHERS: [(key, members[key]) for key in keys if key not in fields.values()]}
