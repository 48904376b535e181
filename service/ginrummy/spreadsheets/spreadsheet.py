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
from ginrummy.spreadsheets.cells import count_in, fault_at
from ginrummy.spreadsheets.columns import MOST_COLUMNS, READ_AS, Heading, find_headings, give_roles
from ginrummy.spreadsheets.dates import Order
from ginrummy.spreadsheets.of_games import check_is_a_player, has_a_row_for_each_game, read_games
from ginrummy.spreadsheets.of_rounds import RoundReader
from ginrummy.spreadsheets.order import counts_down, give_dates, trend, turned_over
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
    games = _games(body, columns, headings.number, request, one_game)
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


def _games(
    body: Body, columns: Sequence[Heading], line: int, request: SpreadsheetRequest, one_game: bool
) -> list[Written]:
    rows, rules, roles = body.rows, request.rules, {column.role: column for column in columns}
    scores, everybody = [row for row in rows if row.kind == "scores"], body.everybody(request.players)
    if stranger := next((row for row in scores if row.figures.keys() - set(everybody)), None):
        raise fault_at(stranger.line, "this row names somebody whom --player does not.", option="players")
    if len(everybody) < max(2, len(request.players)):
        raise fault_at(line, "not all the players are found here. Name them with --player.", option="players")
    if "date" in roles:
        give_dates(scores, roles["date"], request.dates, only_for_order=one_game)
    running = "player" not in roles if "total" in roles else request.running
    may_be_shutouts = not one_game and not roles.keys() & {"round", "outcome"} and not body.has_winners_alone
    of_games = not running and has_a_row_for_each_game(scores, rules, may_be_shutouts=may_be_shutouts)
    if not of_games and "round" not in roles and len({row.game for row in scores}) == len(scores) > 1:
        for row in scores:  # Some people call each round a game.
            row.number, row.game = count_in(row.game or ""), None
    is_a_count = of_games and abs(trend(row.number for row in scores)) < len(scores) - 1  # Such as of a game's hands.
    if rows and counts_down(scores, by_number=not is_a_count):
        rows = turned_over(rows)
    if len(rows) > 1 and rows[0].kind == "total":  # It stands at the top, to be seen.
        rows = [*rows[1:], rows[0]]
    if of_games:
        for column in columns if len(everybody) > 2 and not request.players else ():
            check_is_a_player(column, line, scores, rules)
        return read_games(rows, everybody, rules)
    if len(scores) > 1 and all(rules.wins_the_game(sum(row.figures.values())) for row in scores) and not running:
        raise fault_at(scores[0].line, "each row here has won a game, so each needs the loser's score too.")
    has_columns = "player" in roles or "total" in roles
    same_players = len(everybody) == 2 or (len(everybody) == 3 and (has_columns or bool(request.players)))
    games = RoundReader(everybody, rules, same_players=same_players, running=running, one_game=one_game).read(rows)
    return games[::-1] if counts_down([game.rows[0] for game in games if game.rows], by_number=False) else games


def _checked(written: Written, line: int, rules: Rules) -> Game:
    """With its date, and known to be one that a match takes."""
    game, rows = written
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
        index = next((step for step in fault.path[1:2] if fault.path[0] == "rounds"), 0)
        raise fault_at(rows[int(index)].line if rows else line, fault.detail) from None
