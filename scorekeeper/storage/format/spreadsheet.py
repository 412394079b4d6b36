"""Results as a spreadsheet, a row a match. See docs/records.md."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from typing import NamedTuple, TypeVar

from ...gatherings.lists import Pair, read_pair
from ...model import values
from ...model.dates import Order, readings
from ...model.limits import MAX_MATCHES, MAX_NUMBER, MAX_SPREADSHEET_BYTES
from ...model.problems import BadInput, Problem, within
from ...model.values import name_key, shown
from .text import check_size

T = TypeVar("T")

COLUMNS = ("Date", "Team A", "Team B", "Score A", "Score B", "Game", "Note")
_NEEDED = COLUMNS[:5]
_TITLE_ROWS = 100
_NO_DATE = "No date"
_UNNAMED = (("You", "Partner"), ("Left", "Right"))
_NOBODY = {"you", "partner", "left", "right", "us", "them"}
"""What the screen calls seats and teams that have no name."""
_FORMULA = re.compile("'*[=+\\-@＝＋－＠]")
_QUOTED = re.compile("“[^“”]+”")
_PASTED_CELL = re.compile(r'(?<![^\t\r\n]) *+(?:("(?:[^"]|"")*+")(?![^\t\r\n])|"[^\t\r\n]*)')
"""A cell that starts with a quotation mark. Copied from a spreadsheet, it may be just text: `"Best" ever`."""
_score = values.number(-MAX_NUMBER)


class Side(NamedTuple):
    """Two players, and the team's own name. What is not named is empty."""

    players: tuple[str, str]
    team: str = ""

    @property
    def key(self) -> tuple[str, ...]:
        """The same for the same pair, however it is written."""
        keys = sorted(key for name in self.players if (key := name_key(name)) and key not in _NOBODY)
        return tuple(keys) or ("", name_key(self.team))


@dataclass(frozen=True, slots=True)
class Row:
    day: date | None
    teams: tuple[Side, Side]
    scores: tuple[int, int]
    game: str = ""
    note: str = ""


class WhichOrder(BadInput):
    """No date in the file tells whether the day or the month comes first."""

    def __init__(self, line: int, typed: str, days: dict[Order | None, date]) -> None:
        problem = Problem(
            "line {line}: the date {value} can be read in two ways", line=line, value=shown(typed)
        )
        super().__init__(problem.template, **problem.values)
        self.typed, self.days = typed, days


def write_rows(rows: Iterable[Row]) -> bytes:
    """Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark."""
    writer = csv.writer(out := io.StringIO())
    writer.writerow(COLUMNS)
    for row in rows:
        teams = map(_write_side, row.teams, _UNNAMED)
        writer.writerow([row.day or _NO_DATE, *teams, *row.scores, as_text(row.game), as_text(row.note)])
    return out.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _write_side(side: Side, unnamed: tuple[str, str]) -> str:
    pair = " & ".join(_quoted(name or seat) for name, seat in zip(side.players, unnamed, strict=True))
    if side.team:
        pair = f"{_quoted(side.team)}: {pair}" if any(side.players) else _quoted(side.team)
    return as_text(pair)


def _quoted(name: str) -> str:
    """A name that would read as two, such as `Khan, Ali`, goes in quotation marks."""
    return name if read_pair(name) == Pair(name) else f"“{name}”"


def is_spreadsheet(name: str, data: bytes) -> bool:
    """By its name, unless it starts as a match file does. A workbook counts, so that it is told to be saved as CSV."""
    named = name.lower().endswith((".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers"))
    return named and not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def read_rows(
    data: bytes, order: Order | None = None, game: Callable[[str], str] = str, latest: date = date.max
) -> list[Row]:
    """All of them, or BadInput, which names the lines at fault. `game` raises it for an unknown game."""
    check_size(len(data), MAX_SPREADSHEET_BYTES)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput("this is not UTF-8 text: in the spreadsheet, choose Save As, then CSV UTF-8") from None
    header, lines = _table(text)
    found: list[tuple[int, str, dict[Order | None, date], Row]] = []
    faults: dict[int, BadInput] = {}
    for line, cells in lines:
        if len(found) + len(faults) == MAX_MATCHES:
            raise BadInput("there are more rows than the limit of {limit}", limit=MAX_MATCHES)
        try:
            found.append((line, *_row(header, cells, game)))
        except BadInput as error:
            faults[line] = error

    one_way = ((line, next(iter(days))) for line, _, days, _ in found if len(days) == 1 and None not in days)
    settled_at, order = (0, order) if order else next(one_way, (0, None))
    for line, typed, days, _ in found:
        if order and days and not days.keys() & {None, order}:
            faults[line] = _other_way_round(typed, settled_at)
        elif days and days.get(order, min(days.values())) > latest:
            faults[line] = BadInput("the date {value} is still to come", value=shown(typed))
    _refuse(faults)
    for line, typed, days, _ in found:
        if len(days) > 1 and not order:
            raise WhichOrder(line, typed, days)
    return [replace(row, day=days.get(None) or days.get(order)) for _, _, days, row in found]


def _other_way_round(typed: str, settled_at: int) -> BadInput:
    if settled_at:
        return BadInput(
            "the date {value} has its day and month the other way round from line {line}",
            value=shown(typed),
            line=settled_at,
        )
    return BadInput("the date {value} does not fit the order that was chosen", value=shown(typed))


def _refuse(faults: dict[int, BadInput]) -> None:
    if faults:
        first, *others = sorted(faults)
        fault = within(Problem("line {line}", line=first), faults[first])
        lines = ", ".join([*map(str, others[:10]), *(["…"] if others[10:] else [])])
        raise BadInput("{cause} (other bad lines: {lines})", cause=fault, lines=lines) if others else fault


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each with the line that it starts on."""
    if delimiter == "\t":
        text = _PASTED_CELL.sub(lambda cell: cell[1] or '"{}"'.format(cell[0].replace('"', '""')), text)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for cells in reader:
            if any(map(name_key, cells)):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(
            "line {line}: a quotation mark is not closed at the end of its cell", line=line
        ) from None


def _titles(cells: list[str]) -> list[str]:
    """Each cell as the column that it names, or empty."""
    known = {name_key(title): title for title in COLUMNS} | {"notes": "Note"}
    return [known.get(re.sub(r"[\W_]", "", cell.casefold()), "") for cell in cells]


def _table(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header is the first line that names most of the columns, with whichever delimiter it uses."""
    top = list(islice(io.StringIO(text, newline=""), _TITLE_ROWS))
    if not text.strip():
        raise BadInput("the file is empty")
    for at, line in enumerate(top):
        for delimiter in ",;\t":
            header = _titles(line.split(delimiter))
            if len(set(header) & set(_NEEDED)) > 2:
                lines = _lines("\n" * at + text[len("".join(top[:at])) :], delimiter)
                header = _checked(_titles(next(lines)[1]), at + 1)
                return header, ((n, cells) for n, cells in lines if _titles(cells) != header)
    first = next((line for line in top if line.strip()), "").rstrip("\r\n").split("\t")
    margin = next((at for at, cell in enumerate(first) if cell.strip()), 0)
    scores = first[margin + 3 : margin + 5]
    if len(scores) == 2 and all(cell.strip().isdecimal() for cell in scores):  # copied without their header
        return [*[""] * margin, *COLUMNS], _lines(text, "\t")
    raise BadInput("no line names the columns {columns}", columns=", ".join(_NEEDED))


def _checked(header: list[str], line: int) -> list[str]:
    for title in COLUMNS:
        if header.count(title) > 1:
            raise BadInput("line {line}: the column {column} stands twice", line=line, column=shown(title))
        if title in _NEEDED and title not in header:
            raise BadInput("line {line}: the column {column} is missing", line=line, column=shown(title))
    return header


def _row(
    header: list[str], cells: list[str], game: Callable[[str], str]
) -> tuple[str, dict[Order | None, date], Row]:
    """With its date as typed, and what that may mean."""
    if any(cells[len(header) :]):
        raise BadInput("it has more cells than the header: put a cell that holds a comma in quotation marks")
    under = dict(zip(header, cells, strict=False))

    def cell(title: str, read: Callable[[str], T]) -> T:
        text = under.get(title, "")
        if not text and title in _NEEDED:
            raise BadInput("{column} is empty", column=title)
        try:
            return read(text[1:] if text.startswith("'") and _FORMULA.match(text) else text)
        except BadInput as error:
            raise within(title, error) from None

    days = cell("Date", lambda typed: {} if name_key(typed) == name_key(_NO_DATE) else readings(typed))
    ours, theirs = (cell(title, _read_side) for title in ("Team A", "Team B"))
    keys = [name_key(name) for name in (*ours.players, *theirs.players)]
    for name in filter(None, (*ours.players, *theirs.players)):
        if keys.count(name_key(name)) > 1:
            raise BadInput("{name} has two seats", name=name)
    scores = cell("Score A", _score), cell("Score B", _score)
    return (
        under["Date"],
        days,
        Row(None, (ours, theirs), scores, cell("Game", game), cell("Note", values.note)),
    )


def _read_side(typed: str) -> Side:
    """What stands in quotation marks is hidden from `read_pair`, behind a character that no name holds."""
    hidden = iter(_QUOTED.findall(typed := typed.replace("\0", "")))
    pair = read_pair(_QUOTED.sub("\0", typed))
    if not pair.whole:
        raise BadInput("{value} is not a pair such as Asha & Imran", value=shown(typed))

    def name(part: str) -> str:
        whole = next(hidden)[1:-1] if part == "\0" else re.sub("\0", lambda _: next(hidden), part)
        return "" if name_key(whole) in _NOBODY else values.name(whole)

    team, one, other = map(name, (pair.team, *(pair.players or ("", ""))))
    return Side((one, other), team)
