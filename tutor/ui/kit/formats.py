"""Numbers and dates as the user's language writes them."""

from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from tutor.ui.kit.i18n import tr


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def day_text(day: date, with_year: bool = True) -> str:
    pattern = tr("d MMM yyyy") if with_year else tr("d MMM")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def time_text(at: float) -> str:
    return f"{day_text(date.fromtimestamp(at))} {QDateTime.fromSecsSinceEpoch(int(at)).toString('HH:mm')}"
