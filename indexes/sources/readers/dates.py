"""Reading a column of dates. Nothing is guessed: a date that lacks its day or year is unreadable."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal

from sorespot.indexes.sources.readers.names import plain
from sorespot.indexes.sources.readers.table import UnreadableError, quoted

DateOrder = Literal["dmy", "mdy"]

_ISO = re.compile(r"(?:19|20)\d\d-?\d\d-?\d\d(?:$|[T ])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?|\d\.\d{6,}e\+?\d\d?", re.I)
_DAY_AND_MONTH = re.compile(r"(?<![\d/.:-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_ZONE_HOURS = {"Z": 0, "UTC": 0, "GMT": 0, "CET": 1, "CEST": 2, "MSK": 3, "JST": 9, "EST": -5, "EDT": -4, "CDT": -5}
_ZONE_HOURS |= {"MST": -7, "MDT": -6, "PST": -8, "PDT": -7}  # not CST, IST or BST: each names several zones
_TIME = re.compile(
    r"T?(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?\s*(?:(?P<half>[ap])\.?m\b\.?)?\s*"
    r"(?P<zone>(?-i:Z|[A-Z]{1,3}T|UTC|MSK)\b)?\s*(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?\b)?(?:\s*\(.*\))?",
    re.I,
)
# The first three or four letters of each also stand for it, unless they begin two months' names.
_MONTH_NAMES = """january januar januari janvier janv enero janeiro gennaio styczeń stycznia ocak январь января січня
    february februar februari février févr febrero fevereiro febbraio luty lutego şubat февраль февраля февр лютого
    march märz mrz mars marzo março maart mrt marts maret marzec marca mart март марта березня
    april avril abril aprile kwiecień kwietnia nisan апрель апреля квітня
    may mai mayo maio maggio mei maj maja mayıs май мая травня
    june juni juin junio junho giugno czerwiec czerwca haziran июнь июня червня
    july juli juillet juil julio julho luglio lipiec lipca temmuz июль июля липня
    august août agosto augustus augusti agustus agt sierpień sierpnia ağustos август августа серпня
    september sept septembre septiembre setembro settembre wrzesień września eylül сентябрь сентября сент вересня
    october oktober octobre octubre outubro ottobre październik października ekim октябрь октября жовтня
    november novembre noviembre novembro listopad listopada kasım ноябрь ноября нояб листопада
    december dezember décembre diciembre dezembro dicembre desember grudzień grudnia aralık декабрь декабря грудня"""
_MONTHS = {
    form: number
    for number, line in enumerate(_MONTH_NAMES.splitlines(), 1)
    for name in map(plain, line.split())
    for form in (name, name[:3], name[:4])
    if form != "jui"
}
_AFTERNOON, _MORNING = "午後|下午|晚上|오후", "午前|上午|오전"
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)


def find_order(cells: Iterable[str]) -> DateOrder:
    """Day or month first, from the whole column."""
    found = [match for cell in cells if (match := _DAY_AND_MONTH.search(cell))]
    day_first = next((match[0] for match in found if int(match[3]) <= 12 < int(match[1]) <= 31), None)
    month_first = next((match[0] for match in found if int(match[1]) <= 12 < int(match[3]) <= 31), None)
    remedy = "Say which with --date-order dmy or --date-order mdy."
    if day_first and month_first:
        raise UnreadableError(f"has both day-first ({day_first}) and month-first ({month_first}) dates. {remedy}")
    # Nobody writes the month first with dots.
    unclear = next((match[0] for match in found if match[2] != "." and int(match[1]) != int(match[3])), None)
    if unclear and not day_first and not month_first:
        raise UnreadableError(f"has ambiguous dates: in {quoted(unclear)} the day or the month may be first. {remedy}")
    return "mdy" if month_first else "dmy"


def looks_like_date(cell: str) -> bool:
    return bool(read_date(cell, "dmy") or read_date(cell, "mdy"))


def read_date(cell: str, order: DateOrder) -> datetime | None:
    cell = cell.strip()
    if not 5 <= len(cell) <= 80:
        return None
    try:
        moment = _read(cell, order)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError, KeyError, OSError):
        return None
    if not 1990 <= moment.year <= 2100:
        return None
    return moment.replace(microsecond=0) if moment.microsecond else moment


def _read(cell: str, order: DateOrder) -> datetime:
    if _ISO.match(cell):
        try:
            return datetime.fromisoformat(cell)
        except ValueError:
            pass  # "2026-03-01 9:05 PM"
    if _NUMBER.fullmatch(cell):
        return _from_number(cell)
    clock = _TIME.search(cell)
    if not clock:
        return datetime.combine(_read_day(cell, order), time())
    hour = int(clock["hour"])
    if half := clock["half"] or re.search(f"{_AFTERNOON}|{_MORNING}", cell):
        hour = hour % 12 + 12 * (half in ("p", "P") or bool(re.search(_AFTERNOON, cell)))
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    offset = timedelta(hours=_ZONE_HOURS[clock["zone"] or "Z"]) + (-offset if clock["sign"] == "-" else offset)
    day = _read_day(f"{cell[: clock.start()]} {cell[clock.end() :]}", order)
    return datetime.combine(day, time(hour, int(clock["minute"]), int(clock["second"] or 0))) - offset


def _from_number(cell: str) -> datetime:
    if len(cell) == 14 and cell.startswith("20") and cell.isdecimal():
        return datetime.strptime(cell, "%Y%m%d%H%M%S")
    number = float(cell.replace(",", "."))
    if number < 100_000:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86400))
    while 1e11 < number < 1e20:  # milli-, micro- or nanoseconds
        number /= 1000
    return datetime.fromtimestamp(number, UTC)


@lru_cache(maxsize=8192)
def _read_day(text: str, order: DateOrder) -> date:
    numbers = re.findall(r"\d+", text)
    months = [_MONTHS[word] for word in map(plain, re.findall(r"[^\W\d]+", text)) if word in _MONTHS]
    if re.search(r"\b(?:thg|tháng)\b", text):  # Vietnamese numbers its months
        day, month, year = numbers
    elif months and len(numbers) == 2:
        day, year = sorted(numbers, key=lambda number: len(number) == 4)
        month = str(months[-1])  # the last, as "mar" is also a Tuesday
    elif match := _DAY_AND_MONTH.search(text):
        day, month, year = match.group(1, 3, 4) if order == "dmy" else match.group(3, 1, 4)
    else:
        year, month, day = numbers
        if len(year) != 4:
            raise ValueError(text)
    return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
