"""`game` and `match`: a request or a spreadsheet in, and tables out."""

import io
from collections.abc import Callable, Mapping
from dataclasses import replace

import click

from ginrummy.data import written
from ginrummy.errors import GinRummyError, printable, quote, refusal
from ginrummy.rules.presets import STANDARD, read_rules
from ginrummy.spreadsheets.columns import NoScores
from ginrummy.spreadsheets.spreadsheet import SpreadsheetRequest, read_spreadsheet
from ginrummy.words import listed
from ginrummy_app.cli.call import Call
from ginrummy_app.cli.csv_output import write_csv
from ginrummy_app.operations.operation import Reply
from ginrummy_app.strict_json import parse_json
from ginrummy_app.views.sheets import game_rows, how_it_was_read, match_rows
from ginrummy_schemas.requests import load

Worksheets = Mapping[str, str]  # The text of each, by its name.
# Their own names keep `--player` apart from a sheet's `players`.
_ABOUT_A_TABLE = {"is_running": "running", "people": "players", "ignored": "ignore", "order": "dates"}


def total_file(call: Call) -> None:
    as_csv, as_html = call.options["csv"], call.options.get("html", False)
    if as_csv + as_html + call.as_json > 1:
        raise click.UsageError("Choose one way to print the answer.")
    reply = call.answer(_request(call))
    if as_csv:
        write_csv(game_rows(reply) if call.operation.name == "game" else match_rows(reply))
    elif as_html:
        from ginrummy_app.views.report import report  # Not at the top, where it would slow every command's start.

        click.echo(report(reply).encode())
    else:
        call.show(reply)


def answer_spreadsheet(call: Call) -> None:
    contents = _contents(call)
    if isinstance(contents, str) and _is_json(contents):
        call.show(call.answer(_json_request(call, contents)))
    else:
        call.show(_read(call, contents) | {"rules": written(read_rules(call.rules() or STANDARD))})


def _request(call: Call) -> object:
    contents = _contents(call)
    if isinstance(contents, str) and _is_json(contents):
        return _json_request(call, contents)
    read, is_one_game = _read(call, contents), call.operation.name == "game"
    if is_one_game and len(read["sheets"]) > 1:
        raise refusal("invalid_value", (), "Several worksheets have scores. To total them, use gin-rummy match.")
    click.echo("\n".join(map(printable, how_it_was_read(read))), err=True)
    return read["sheets"][0] if is_one_game else {"sheets": read["sheets"]}


def _contents(call: Call) -> str | Worksheets:
    file = call.file = call.file and io.BufferedReader(call.file)
    if not file or not file.peek().startswith(b"PK\x03\x04"):
        return call.text()
    from ginrummy_app.cli.workbook import worksheets  # Not at the top, where it would slow every command's start.

    return worksheets(file, call.options.get("ignored", ()))


def _is_json(text: str) -> bool:
    return text.lstrip()[:1] in ("{", "[", "")


def _json_request(call: Call, text: str) -> object:
    if any(call.options.get(name) for name in _ABOUT_A_TABLE):
        raise click.UsageError("--running, --player, --ignore and --dates are for a spreadsheet, given with --file.")
    return parse_json(text)


def _read(call: Call, contents: str | Worksheets) -> Reply:
    asked = {field: call.options.get(name) for name, field in _ABOUT_A_TABLE.items()}
    request = load(SpreadsheetRequest, asked | {"rules": call.rules(), "text": ""})

    def read_table(text: str) -> Reply:
        try:
            return written(read_spreadsheet(replace(request, text=text), one_game=call.operation.name == "game"))
        except GinRummyError as error:
            raise type(error)(replace(error.faults[0], path=())) from None  # A file has no field called text.

    return read_table(contents) if isinstance(contents, str) else _joined(_with_scores(contents, read_table))


def _with_scores(worksheets: Worksheets, read_table: Callable[[str], Reply]) -> list[Reply]:
    read = {}
    for name, text in worksheets.items():
        try:
            reply = read_table(text)
        except NoScores:
            continue
        except GinRummyError as error:
            detail = f"Worksheet {quote(name)}, which --ignore would set aside. {error}"
            raise GinRummyError(replace(error.faults[0], detail=detail)) from None
        if any(sheet["rounds"] or sheet["final_scores"] for sheet in reply["sheets"]):
            read[name] = reply
    if not read:
        raise refusal("invalid_value", (), "No worksheet has a row of headings with scores under it.")
    others = [quote(name) for name in worksheets if name not in read]
    unread = f" No scores were found in {listed(others)}." if others else ""
    click.echo(f"Read the worksheets {listed([quote(name) for name in read])}.{unread}", err=True)
    return list(read.values())


def _joined(parts: list[Reply]) -> Reply:
    if all(part["sheets"][0]["date"] for part in parts):  # The newest year is often the first worksheet.
        parts.sort(key=lambda part: part["sheets"][0]["date"])
    columns = {tuple(column.values()): column for part in parts for column in part["columns"]}
    joined = {name: [item for part in parts for item in part[name]] for name in parts[0]}
    return joined | {"columns": list(columns.values())}
