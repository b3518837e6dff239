"""All that was found in a learner's attempts, marked or not, without opening their results."""

from collections import Counter
from dataclasses import dataclass
from sqlite3 import Connection

from tutor.findings import Verdict
from tutor.result import Analysis

_NOT_KNOWN = "?"  # a key cannot hold NULL

Counts = Counter[tuple[str, str, str, str, str]]  # by skill, topic, expected, heard and verdict


@dataclass(frozen=True)
class Count:
    skill: str
    topic: str
    expected: str
    heard: str | None
    verdict: Verdict  # the program's
    count: int


def counts(db: Connection, where: str, values: list[str]) -> list[Count]:
    """The findings in the sessions that meet a condition, such as "learner_id = ? AND started_at > ?"."""
    found = db.execute(
        f"""SELECT skill, topic, expected, nullif(heard, '{_NOT_KNOWN}'), verdict, sum(count) FROM tallies
        WHERE session_id IN (SELECT id FROM sessions WHERE {where})
        GROUP BY 1, 2, 3, 4, 5 HAVING sum(count)""",
        values,
    )
    return [Count(*row) for row in found]


def counts_of(analysis: Analysis) -> Counts:
    return Counter(
        (one.skill, one.topic, one.expected, _NOT_KNOWN if one.heard is None else one.heard, one.verdict)
        for one in analysis.findings
        if one.verdict != "unscored"
    )


def measures_of(analysis: Analysis) -> list[tuple[str, float, int]]:
    """A measure is the only finding of its topic, and has a value where nothing is expected."""
    topics = Counter(one.topic for one in analysis.findings)
    words = sum(bool(word.heard) for word in analysis.words)
    return [
        (one.topic, float(one.value), words)
        for one in analysis.findings
        if one.topic and topics[one.topic] == 1 and one.value is not None and not one.expected
    ]


def add_counts(db: Connection, session_id: str, added: Counts, sign: int = 1) -> None:
    db.executemany(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (session_id, skill, topic, expected, heard, verdict)
        DO UPDATE SET count = count + excluded.count""",
        ((session_id, *key, sign * count) for key, count in added.items()),
    )
