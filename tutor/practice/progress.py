"""How a learner is doing. Accuracy is the share of rounds that were right without a miss."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from sqlite3 import Connection

from tutor.practice.schedule import exercise_for
from tutor.store import rows
from tutor.store.records import Exercise, Mark
from tutor.store.store import Store

_WEAKEST = 12
DAY = "date(at, 'unixepoch', 'localtime')"


@dataclass(frozen=True)
class Tally:
    name: str
    right: int
    total: int  # with those that were skipped, but not those that are pending
    skipped: int = 0
    pending: int = 0
    skill: str = ""  # empty in a tally of days

    @property
    def accuracy(self) -> float:
        return self.right / self.total if self.total else 0.0


@dataclass(frozen=True)
class WordProgress:
    tally: Tally
    exercise: Exercise
    first: Mark
    latest: Mark


@dataclass(frozen=True)
class Progress:
    attempts: int
    words: int
    streak_days: int
    days: list[Tally]  # named 2027-01-02, oldest first
    patterns: list[Tally]  # named 010, TH, or "" where the skill has no patterns; the most practised first
    weakest: list[WordProgress]


def progress(store: Store, learner_id: str, today: date | None = None) -> Progress:
    with store.database.reading() as db:
        (attempts,) = db.execute(
            "SELECT count(*) FROM attempts WHERE learner_id = ?", [learner_id]
        ).fetchone()
        days, patterns, words = (
            tallies(db, column, "learner_id = ?", [learner_id]) for column in (DAY, "pattern", "label")
        )
    words = [word for word in words if word.total + word.pending > word.skipped]
    return Progress(
        attempts,
        len(words),
        _streak({day.name for day in days}, today or date.today()),
        [day for day in days if day.total],
        sorted((p for p in patterns if p.total > p.skipped), key=lambda pattern: -pattern.total),
        [_word(store, learner_id, tally) for tally in hardest(words)[:_WEAKEST]],
    )


def hardest(tallies: list[Tally]) -> list[Tally]:
    """Those with a miss, worst first. One right and one wrong are added, so a lone miss does not lead."""
    missed = (tally for tally in tallies if tally.right < tally.total - tally.skipped)
    return sorted(missed, key=lambda tally: (tally.right + 1) / (tally.total + 2))


def lesson_progress(store: Store, learner_id: str) -> dict[str, int]:
    """For each lesson, how many of its items were right when last decided."""
    with store.database.reading() as db:
        # SQLite takes the other columns from the row that holds the maximum.
        latest = db.execute(
            """SELECT lesson, outcome, max(sequence) FROM rounds
            WHERE learner_id = ? AND lesson != '' AND outcome NOT IN ('pending', 'skipped')
            GROUP BY item, label, skill, lesson""",
            [learner_id],
        )
        return dict(Counter(lesson for lesson, outcome, _ in latest if outcome != "missed"))


def tallies(db: Connection, column: str, where: str, values: Sequence[str]) -> list[Tally]:
    """The rounds that meet a condition, grouped by DAY, or by skill and a column."""
    found = db.execute(
        f"""SELECT {column}, sum(outcome = 'right'), sum(outcome != 'pending'), sum(outcome = 'skipped'),
            sum(outcome = 'pending'), {"''" if column == DAY else "skill"}
        FROM rounds WHERE {where} GROUP BY 1, 6 ORDER BY 1, 6""",
        values,
    )
    return [Tally(*row) for row in found]


def _word(store: Store, learner_id: str, tally: Tally) -> WordProgress:
    clauses = """WHERE learner_id = ? AND label = ? AND skill = ?
        ORDER BY coalesce(r.verdict, m.verdict) = 'unscored', m.sequence {} LIMIT 1"""
    with store.database.reading() as db:
        first, latest = (
            rows.marks(db, clauses.format(way), (learner_id, tally.name, tally.skill))[0]
            for way in ("ASC", "DESC")
        )
    return WordProgress(tally, exercise_for(store, latest), first, latest)


def _streak(days: set[str], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's practice is still to come."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in days:
        length += 1
    return length
