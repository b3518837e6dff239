"""How a learner is doing. Each skill has its own figures, or easy sounds would drown out missed stresses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import starmap
from sqlite3 import Connection

from tutor.practice.schedule import card_of, exercise_for
from tutor.store import rows
from tutor.store.records import Exercise, Mark, as_time, new_id
from tutor.store.schema.course import SKIPS, Skip
from tutor.store.store import Store

LISTENING = "listening"  # beside the skills

_WEAKEST = 12
_LATELY_DAYS = 7  # of practice
_ENOUGH = 5  # rounds
DAY = "date(at, 'unixepoch', 'localtime')"
# Local time is slow to work out, so rows are first summed by this: every zone's day begins on one.
_QUARTER_HOUR = "CAST(at AS INTEGER) / 900"
_COUNTS = (
    "sum(outcome = 'right'), sum(outcome != 'pending'), sum(outcome = 'skipped'), sum(outcome = 'pending')"
)


@dataclass(frozen=True)
class Tally:
    name: str
    right: int
    total: int  # with those that were skipped, but not those that are pending
    skipped: int = 0
    pending: int = 0
    skill: str = ""  # empty in a tally of days
    fixed: int = 0  # missed, then said right

    @property
    def accuracy(self) -> float:
        """The share that was right without a miss."""
        return self.right / self.total if self.total else 0.0

    @property
    def score(self) -> float | None:
        """The share that was right in the end, as a teacher's report counts it."""
        return (self.right + self.fixed) / self.total if self.total else None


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
    days: dict[str, list[Tally]]  # by skill, and for LISTENING; named 2027-01-02, oldest first
    patterns: list[Tally]  # named 010, TH, or "" where the skill has no patterns; the most practised first
    weakest: list[WordProgress]

    @property
    def weakest_skill(self) -> Tally | None:
        """Lately, among the spoken skills with enough to go on, if any has."""
        lately = [summed(days) for skill, days in self.days.items() if skill != LISTENING]
        return min(lately, key=lambda one: (one.total < _ENOUGH, not one.total, one.score or 0), default=None)


def progress(store: Store, learner_id: str, today: date | None = None) -> Progress:
    with store.database.reading() as db:
        attempts, items = db.execute(
            f"SELECT count(*), count(DISTINCT item) FROM attempts WHERE {rows.IN_OWN_SESSIONS}", [learner_id]
        ).fetchone()
        patterns, words = (
            tallies(db, column, "learner_id = ?", [learner_id]) for column in ("pattern", "label")
        )
    days = skill_days(store, learner_id)
    practised = {day.name for own in days.values() for day in own}
    return Progress(
        attempts,
        items,
        _streak(practised, today or date.today()),
        days,
        sorted((p for p in patterns if p.total > p.skipped), key=lambda pattern: -pattern.total),
        [_word(store, learner_id, tally) for tally in hardest(words)[:_WEAKEST]],
    )


def skill_days(store: Store, learner_id: str) -> dict[str, list[Tally]]:
    """A tally for each skill and day. What was never said, with no skill chosen, counts under word stress."""
    with store.database.reading() as db:
        found = db.execute(
            f"""SELECT {DAY}, sum(n * (outcome = 'right')), sum(n * (outcome != 'pending')),
                sum(n * (outcome = 'skipped')), sum(n * (outcome = 'pending')),
                coalesce(nullif(skill, ''), 'stress'), sum(n * (outcome = 'fixed'))
            FROM (
                SELECT at, skill, outcome, count(*) AS n FROM rounds WHERE learner_id = ?1
                    GROUP BY {_QUARTER_HOUR}, skill, outcome
                UNION ALL SELECT at, skill, 'skipped', 1 FROM skips WHERE learner_id = ?1
                UNION ALL SELECT at, ?2, iif(is_right, 'right', 'missed'), 1
                    FROM answers WHERE learner_id = ?1
            ) GROUP BY 1, 6 ORDER BY 1""",
            (learner_id, LISTENING),
        )
        days = defaultdict(list)
        for tally in starmap(Tally, found):
            days[tally.skill].append(tally)
    return dict(days)


def summed(days: Sequence[Tally], latest: int = _LATELY_DAYS) -> Tally:
    """The latest of one skill's days as one tally, named after the first of them."""
    days = days[-latest:]
    right, total, skipped, pending, fixed = (
        sum(getattr(day, name) for day in days) for name in ("right", "total", "skipped", "pending", "fixed")
    )
    return (
        Tally(days[0].name, right, total, skipped, pending, days[0].skill, fixed) if days else Tally("", 0, 0)
    )


def save_skips(store: Store, learner_id: str, exercises: Iterable[Exercise], at: float | None = None) -> None:
    with store.database.writing() as db:
        for exercise in exercises:
            SKIPS.put(db, Skip(new_id(), learner_id, as_time(at), card_of(exercise)[0]))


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
        f"""SELECT {column}, {_COUNTS}, {"''" if column == DAY else "skill"}, sum(outcome = 'fixed')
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


def daily_scores(store: Store, learner_id: str, topic: str) -> list[tuple[str, float]]:
    """Each day's mean of a score, from 0 to 100. A longer recording counts for more."""
    with store.database.reading() as db:
        return db.execute(
            f"""SELECT {DAY}, sum(total) / sum(words) FROM (
                SELECT at, sum(value * words) AS total, sum(words) AS words
                FROM attempts JOIN measures ON attempt_id = id
                WHERE learner_id = ? AND topic = ? AND words GROUP BY {_QUARTER_HOUR}
            ) GROUP BY 1 ORDER BY 1""",
            (learner_id, topic),
        ).fetchall()


def _streak(days: set[str], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's practice is still to come."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in days:
        length += 1
    return length
