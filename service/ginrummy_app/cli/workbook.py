"""An Excel workbook, as the text of each of its worksheets."""

import csv
import datetime
import io
import warnings
import zipfile
from collections.abc import Collection
from typing import Any

import openpyxl

from ginrummy.errors import GinRummyError, quote, refusal
from ginrummy.spreadsheets.cells import word
from ginrummy.spreadsheets.spreadsheet import MOST_ROWS
from ginrummy.values import too_many

_LARGEST = 64 * 1024 * 1024  # Unzipped.


def worksheets(file: io.BufferedReader, ignored: Collection[str]) -> dict[str, str]:
    """A formula gives the value that Excel last saved for it."""
    contents = io.BytesIO(file.read(_LARGEST))
    try:
        if sum(member.file_size for member in zipfile.ZipFile(contents).infolist()) > _LARGEST:
            detail = f"Unzipped, this file is over {_LARGEST >> 20} MiB, so it is no score sheet."
            raise refusal("too_large", (), detail)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and other things that are not read.
            values, formulas = (openpyxl.load_workbook(contents, True, data_only=each) for each in (True, False))
            return {
                sheet.title: _as_text(sheet, formulas[sheet.title])
                for sheet in values.worksheets
                if word(sheet.title) not in map(word, ignored)
            }
    except GinRummyError:
        raise
    except Exception:  # A damaged file can make the library raise almost anything.
        raise refusal("invalid_value", (), "This is not an Excel workbook that can be read. Save it as CSV.") from None


def _as_text(values: Any, formulas: Any) -> str:
    """Each row on the line of its own number."""
    text, rows = io.StringIO(), 0
    table = csv.writer(text, delimiter="\t")
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs write them wrong, and cells would be lost.
    for cells, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        for cell, formula in zip(cells, written, strict=True):
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n":
                detail = f"{quote(values.title)} has no saved value for {formula.coordinate}. Save it in Excel first."
                raise refusal("invalid_value", (), detail)
        row = [_written(cell.value) for cell in cells]
        if (rows := rows + any(row)) > MOST_ROWS:
            raise too_many("rows", MOST_ROWS, rows)
        table.writerow(row if any(row) else ())
    return text.getvalue()


def _written(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else " ".join(str(value).split())
