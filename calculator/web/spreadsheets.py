"""A table as CSV that a spreadsheet reads as it was meant."""

import csv
import io
import re

from calculator.web.data import Table

# A spreadsheet would run a visitor's "=name" as a formula. It may split a line on the mark that the
# file does not use, and so start a cell in the middle of a name.
FORMULA_START = {mark: re.compile(rf'(^|{mark}[ "]*)(?=[=+\-@\t\r])') for mark in ",;"}
NUMBER = re.compile(r"-?\d+([./]\d+(e-?\d+)?)?")


def _cell(text: str, decimal_comma: bool) -> str:
    if NUMBER.fullmatch(text):
        return text.replace(".", ",") if decimal_comma else text
    unused_mark = "," if decimal_comma else ";"
    return FORMULA_START[unused_mark].sub(r"\1'", text)


def csv_text(table: Table, decimal_comma: bool = False) -> str:
    r"""With decimal commas the cells are separated by semicolons, as Indonesian spreadsheets expect.

    >>> csv_text([["a;=1+1", "0.125"]]), csv_text([["Bolt", "0.125"]], decimal_comma=True)
    ('"a;\'=1+1","0.125"\r\n', 'Bolt;0,125\r\n')
    """
    delimiter = ";" if decimal_comma else ","
    text = io.StringIO()
    for row in table:
        cells = [_cell(cell, decimal_comma) for cell in row]
        has_semicolon = any(";" in cell for cell in cells)
        quoting = csv.QUOTE_ALL if has_semicolon else csv.QUOTE_MINIMAL
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerow(cells)  # type: ignore[arg-type]
    return text.getvalue()
