"""What a learner has shown that they know, by word, by pattern and by a lesson's rule."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from tutor.practice.lessons import Lesson
from tutor.practice.placement import placed_levels
from tutor.practice.schedule import Card, card_of
from tutor.practice.weak_sounds import sound_tallies
from tutor.store.records import Exercise
from tutor.store.rows import IN_OWN_SESSIONS
from tutor.store.store import Store

RUN = 3  # different items right in a row show that a lesson's rule is known
_LATEST_ROUNDS = 10_000  # over a year of daily practice
_RECENT = 8  # rounds from which a weakness is judged
_WEAK_SHARE = 0.5
_SURE_SOUND = 8  # times right, and hardly ever wrong, before its lessons are passed over


@dataclass
class Record:
    """The decided rounds of one card, pattern or lesson: each one's label, and whether it had no miss."""

    rounds: list[tuple[str, bool]] = field(default_factory=list)  # newest first
    last_at: float = 0.0

    @cached_property
    def run(self) -> list[str]:
        """The labels since the last miss."""
        return [label for label, _ in takewhile(lambda one: one[1], self.rounds)]

    @property
    def never_missed(self) -> bool:
        return len(self.run) == len(self.rounds)

    @cached_property
    def miss_rate(self) -> float:
        """Drawn towards a quarter, so that little evidence says little."""
        recent = self.rounds[:_RECENT]
        return (sum(not right for _, right in recent) + 0.5) / (len(recent) + 2)

    @cached_property
    def is_weak(self) -> bool:
        """One hard word is no weak rule: it takes two."""
        missed = [label for label, right in self.rounds[:_RECENT] if not right]
        return len(set(missed)) > 1 and len(missed) >= _WEAK_SHARE * len(self.rounds[:_RECENT])


class Knowledge:
    def __init__(self, store: Store, learner_id: str) -> None:
        self.cards: dict[Card, Record] = defaultdict(Record)
        self.lessons: dict[str, Record] = defaultdict(Record)
        self.patterns: dict[tuple[str, str], Record] = defaultdict(Record)  # by skill and pattern
        self.lesson_of: dict[Card, str] = {}  # where each card was last practised
        self.sounds = sound_tallies(store, learner_id, lately=True)
        self.placed = placed_levels(store, learner_id)
        self._pattern_of: dict[tuple[str, str], str] = {}  # by lesson and label
        with store.database.reading() as db:
            found = db.execute(
                f"""SELECT skill, label, pattern, lesson, outcome, at FROM rounds
                WHERE {IN_OWN_SESSIONS} AND outcome != 'skipped'
                    AND NOT (by_word AND outcome = 'right' AND skill != 'stress')
                ORDER BY sequence DESC LIMIT ?""",
                (learner_id, _LATEST_ROUNDS),
            ).fetchall()
        for skill, label, pattern, lesson, outcome, at in found:
            self.lesson_of.setdefault((skill, label), lesson)
            self._pattern_of.setdefault((lesson, label), pattern)
            for record in self.cards[skill, label], self.lessons[lesson], self.patterns[skill, pattern]:
                record.last_at = record.last_at or at
                if outcome != "pending":
                    record.rounds.append((label, outcome == "right"))

    def knows(self, lesson: Lesson) -> bool:
        record, sounds = self.lessons[lesson.id], [self.sounds.get(phone) for phone in lesson.contrasts]
        if any(sound and sound.is_weak for sound in sounds):
            return False
        if len(set(record.run)) >= min(RUN, len(lesson.exercises)):
            return True
        if not record.never_missed:
            return False
        if sounds:
            return all(sound and sound.right >= _SURE_SOUND * (1 + 2 * sound.wrong) for sound in sounds)
        return lesson.level <= (self.placed or {}).get(lesson.skill, 0)

    def knows_pattern(self, lesson: Lesson, exercise: Exercise) -> bool:
        """A lesson's rule may be known while one of its patterns has never been said, or was just missed."""
        pattern = lesson.patterns.get(exercise.name)
        record = self.patterns[lesson.skill, pattern or ""]
        placed = lesson.level <= (self.placed or {}).get(lesson.skill, 0)
        return not pattern or bool(record.run) or (placed and not record.rounds)

    def need(self, lesson: Lesson, exercise: Exercise) -> float:
        """How badly an item's rule and pattern are going, up to 2. It is 0 unless one of them is weak."""
        rule, skill = self.lessons[lesson.id], card_of(exercise)[0]
        pattern = self._pattern_of.get((lesson.id, exercise.name)) or lesson.patterns.get(exercise.name, "")
        if skill == "sounds" and exercise.expected:
            sounds = [self.sounds.get(phone) for phone in ([pattern] if pattern else exercise.expected)]
            rates = [
                one.miss_rate + 0.2 * (one.sounds_like in exercise.expected)
                for one in sounds
                if one and one.is_weak
            ]
            return rule.miss_rate + max(rates) if rates else 0.0
        shared = self.patterns[skill, pattern] if pattern and skill != "sounds" else rule
        return (
            rule.miss_rate + shared.miss_rate
            if shared.is_weak or (rule.is_weak and not shared.run[RUN:])
            else 0.0
        )

    def level(self, skill: str, lessons: tuple[Lesson, ...]) -> int:
        """The first level that has over a fifth of its lessons to go, or else the last."""
        own = [lesson for lesson in lessons if lesson.skill == skill and lesson.exercises]
        for level in sorted({lesson.level for lesson in own}):
            known = [self.knows(lesson) for lesson in own if lesson.level == level]
            if 5 * known.count(False) > len(known):
                return level
        return max((lesson.level for lesson in own), default=1)
