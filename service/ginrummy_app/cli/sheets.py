"""`game` and `match`: a request or a spreadsheet in, and tables out."""

import io
from collections.abc import Mapping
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
    texts = _texts(call)
    request = _json_in(call, texts)
    if request is not None:
        return call.show(call.answer(request))
    return call.show(_read(call, texts) | {"rules": written(read_rules(call.rules() or STANDARD))})


def _request(call: Call) -> object:
    texts = _texts(call)
    if (request := _json_in(call, texts)) is not None:
        return request
    read, is_one_game = _read(call, texts), call.operation.name == "game"
    if is_one_game and len(read["sheets"]) > 1:
        raise refusal("invalid_value", (), "Several worksheets have scores. To total them, use gin-rummy match.")
    click.echo("\n".join(map(printable, how_it_was_read(read))), err=True)
    return read["sheets"][0] if is_one_game else {"sheets": read["sheets"]}


def _texts(call: Call) -> dict[str, str]:
    """By the name of the worksheet. A file that is not a workbook has one, with no name."""
    file = call.file = call.file and io.BufferedReader(call.file)
    if not file or not file.peek().startswith(b"PK\x03\x04"):
        return {"": call.text()}
    from ginrummy_app.cli.workbook import worksheets  # Not at the top, where it would slow every command's start.

    return worksheets(file, call.options.get("ignored", ()))


def _json_in(call: Call, texts: Mapping[str, str]) -> object:
    text = texts.get("", "no JSON").strip()
    if text and not text.startswith(("{", "[")):
        return None
    if any(call.options.get(name) for name in _ABOUT_A_TABLE):
        raise click.UsageError("--running, --player, --ignore and --dates are for a spreadsheet, given with --file.")
    return parse_json(text)


def _read(call: Call, texts: Mapping[str, str]) -> Reply:
    asked = {field: call.options.get(name) for name, field in _ABOUT_A_TABLE.items()} | {"rules": call.rules()}
    read: dict[str, Reply] = {}
    for name, text in texts.items():
        request = load(SpreadsheetRequest, asked | {"text": text})
        try:
            reply = written(read_spreadsheet(request, one_game=call.operation.name == "game"))
        except GinRummyError as error:
            if name and isinstance(error, NoScores):
                continue
            where = f"Worksheet {quote(name)}, which --ignore would set aside. " if name else ""
            fault = error.faults[0]
            raise GinRummyError(replace(fault, path=(), detail=where + fault.detail)) from None
        if not name or any(sheet["rounds"] or sheet["final_scores"] for sheet in reply["sheets"]):
            read[name] = reply
    if not read:
        raise refusal("invalid_value", (), "No worksheet has a row of headings with scores under it.")
    if "" not in texts:
        others = [quote(name) for name in texts if name not in read]
        unread = f" No scores were found in {listed(others)}." if others else ""
        click.echo(f"Read the worksheets {listed([quote(name) for name in read])}.{unread}", err=True)
    parts = list(read.values())
    if all(part["sheets"][0]["date"] for part in parts):  # The newest year is often the first worksheet.
        parts.sort(key=lambda part: part["sheets"][0]["date"])
    columns = {tuple(column.values()): column for part in parts for column in part["columns"]}
    joined = {name: [item for part in parts for item in part[name]] for name in parts[0]}
    return joined | {"columns": list(columns.values())}
