"""A score spreadsheet, read into the sheets of a match."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated

from ginrummy import values
from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.declaring import AtMost, ReadBy, one_of_codes
from ginrummy.errors import GinRummyError, under
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.sheet.match import MOST_SHEETS
from ginrummy.sheet.reading import MOST_HANDS, MOST_ROUNDS, Game, check_sheet
from ginrummy.spreadsheets.cells import fault_at
from ginrummy.spreadsheets.columns import MOST_COLUMNS, READ_AS, find_headings, give_roles
from ginrummy.spreadsheets.dates import Order
from ginrummy.spreadsheets.of_games import check_all_are_players, has_a_row_for_each_game, read_games
from ginrummy.spreadsheets.of_rounds import RoundReader
from ginrummy.spreadsheets.order import give_dates
from ginrummy.spreadsheets.people import everybody_in
from ginrummy.spreadsheets.rows import Body, Written, text_of
from ginrummy.tables.rows import read_table
from ginrummy.values import HAS_SURROGATE, too_many

MOST_ROWS = MOST_HANDS + 5 * MOST_SHEETS  # Each game may have a title, headings, totals and ruled lines.


@dataclass(frozen=True, slots=True)
class ReadColumn:
    heading: Annotated[str, "As it is written; empty if it has none."]
    read_as: Annotated[str, one_of_codes(READ_AS)]


@dataclass(frozen=True, slots=True)
class SetAside:
    """A title, a note or a ruled line."""

    line: Annotated[int, "Its line in the text, counted from 1."]
    text: Annotated[str, "What it says."]


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    sheets: Annotated[tuple[Game, ...], "The games, oldest first, for `/v1/match` under the same `rules`."]
    columns: Annotated[tuple[ReadColumn, ...], "How each column was read."]
    set_aside: Annotated[tuple[SetAside, ...], "The rows that hold no score."]


@dataclass
class SpreadsheetRequest:
    text: Annotated[str, "A table, as saved or as pasted.", ReadBy(values.name)]
    _: KW_ONLY
    running: Annotated[bool, "The figures are running totals."] = False
    players: Annotated[Sequence[str], "Which headings are people.", AtMost(MOST_COLUMNS)] = ()
    ignore: Annotated[Sequence[str], "Headings to set aside.", AtMost(MOST_COLUMNS)] = ()
    dates: Annotated[Order | None, "Whether the day or the month comes first, where no date settles it."] = None
    rules: Annotated[RulesLike, "They say where a game ends; the preset `standard` if left out."] = STANDARD


@answers(SpreadsheetRequest)
def spreadsheet(request: SpreadsheetRequest) -> Spreadsheet:
    r"""The games in a table of scores. Every cell is used, checked or set aside, or else the table is refused.

    >>> [sheet.final_scores for sheet in spreadsheet("Date,North,South\n2026-03-09,78,121\n2026-03-10,104,9").sheets]
    [(78, 121), (104, 9)]
    """
    return read_spreadsheet(request)


def read_spreadsheet(request: SpreadsheetRequest, *, one_game: bool = False) -> Spreadsheet:
    check = Check()
    if HAS_SURROGATE(request.text):
        check.refuse("invalid_value", ("text",), "The text has half of a Unicode character.")
    lines = check.finish(check.within("text").attempt(read_table, request.text, MOST_ROWS))
    headings = find_headings(lines, request.players)
    titles, below = lines[: lines.index(headings)], lines[lines.index(headings) + 1 :]
    columns = give_roles(headings, below, request.players, request.ignore)
    body = Body(headings, columns, titles)
    for line in below:
        body.read(line)
    games = _games(body, request, one_game)
    if one_game and len(games) > 1:
        second = sorted(min((row.line for row in game.rows), default=lines[-1].number) for game in games)[1]
        raise fault_at(second, "a second game begins here. To total several, use gin-rummy match.")
    if len(games) > MOST_SHEETS:
        raise GinRummyError(*under(("text",), too_many("games", MOST_SHEETS, len(games)).faults))
    return Spreadsheet(
        sheets=tuple(_checked(game, headings.number, request.rules) for game in games),
        columns=tuple(ReadColumn(column.text, column.role) for column in columns),
        set_aside=tuple(SetAside(line.number, text_of(line)) for line in body.set_aside),
    )


def _games(body: Body, request: SpreadsheetRequest, one_game: bool) -> list[Written]:
    everybody, rules = everybody_in(body, request.players), request.rules
    if "date" in body.roles:
        give_dates(body.scores, body.roles["date"], request.dates, only_for_order=one_game)
    running = "player" not in body.roles if "total" in body.roles else request.running
    if not running and has_a_row_for_each_game(body, rules, one_game=one_game):
        if len(everybody) > 2 and not request.players:
            check_all_are_players(body, rules)
        return read_games(body, everybody, rules)
    are_listed = bool(request.players or body.roles.keys() & {"player", "total"})
    same_players = len(everybody) == 2 or (len(everybody) == 3 and are_listed)
    return RoundReader(everybody, rules, same_players=same_players, running=running, one_game=one_game).read(body)


def _checked(written: Written, line: int, rules: Rules) -> Game:
    """With its date, and known to be one that a match takes."""
    game, rows, opening = written
    try:
        sheet = replace(game, date=rows[0].date if rows and rows[0].is_date_sure else None)
        for name in [*(sheet.players or ()), sheet.id or "", *(round_.id or "" for round_ in sheet.rounds or ())]:
            values.short_name(name)
        if len(rows) > MOST_ROUNDS:
            raise too_many("rounds in a game", MOST_ROUNDS, len(rows))
        check = Check()
        return check.finish(check_sheet(check, sheet, rules)).given
    except GinRummyError as error:
        fault = error.faults[0]
        if opening and fault.path[0] == "opening_scores":
            raise fault_at(opening.line, fault.detail) from None
        index = next((step for step in fault.path[1:2] if fault.path[0] == "rounds"), 0)
        raise fault_at(rows[int(index)].line if rows else line, fault.detail) from None
