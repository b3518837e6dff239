"""Which vowels and consonants a learner gets wrong, in whatever they were asked to say."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Accent
from tutor.practice.lessons import Lesson
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.store.tallies import counts

_LATEST_SESSIONS = 7
_LATELY = f"""id IN (SELECT id FROM sessions WHERE learner_id = ?
    ORDER BY started_at DESC LIMIT {_LATEST_SESSIONS})"""
# Fewer errors than this could be the program's own: it corrects about one right sound in a hundred.
_LEAST_WRONG, _LEAST_SHARE = 3, 0.08
_SESSION_SIZE = 12


@dataclass
class SoundTally:
    phone: str
    right: int = 0
    wrong: int = 0
    heard: Counter[str] = field(default_factory=Counter)  # what it was like when wrong; "" if left out

    @property
    def total(self) -> int:
        return self.right + self.wrong

    @property
    def miss_rate(self) -> float:
        """Two right ones are added, so that a sound that was seldom said does not lead."""
        return self.wrong / (self.total + 2)

    @property
    def is_weak(self) -> bool:
        return self.wrong >= _LEAST_WRONG and self.miss_rate >= _LEAST_SHARE

    @property
    def sounds_like(self) -> str | None:
        """What most of its errors were like, if they agree."""
        return next((phone for phone, count in self.heard.items() if 2 * count > self.wrong), None)


def sound_tallies(store: Store, learner_id: str, lately: bool = False) -> dict[str, SoundTally]:
    with store.database.reading() as db:
        found = counts(db, _LATELY if lately else "learner_id = ?", [learner_id])
    tallies: dict[str, SoundTally] = {}
    for one in found:
        if (one.skill, one.topic) == ("sounds", "") and one.expected and one.verdict != "unsure":
            tally = tallies.setdefault(one.expected, SoundTally(one.expected))
            if one.verdict == "correct":
                tally.right += one.count
            else:
                tally.wrong += one.count
                if one.heard is not None:
                    tally.heard[one.heard] += one.count
    return tallies


def weakest_sounds(tallies: dict[str, SoundTally]) -> list[SoundTally]:
    return sorted((one for one in tallies.values() if one.is_weak), key=lambda one: -one.miss_rate)


def words_with(
    phone: str, lessons: Iterable[Lesson], accent: Accent, avoid: Collection[str] = ()
) -> list[Exercise]:
    """Some words of the stress lessons that hold a sound, to be marked on it alone. Takes the dictionary."""
    found = (
        replace(one, lesson=f"/{phone}", skills=("sounds",), expected=(phone,))
        for lesson in lessons
        for one in lesson.exercises
        if one.skills == ("stress",) and one.target is not None and one.name not in avoid
        if phone in parse(one.text, accent)[one.target].accepted[0].phones
    )
    return list(islice(found, _SESSION_SIZE))


def practice_on(sound: SoundTally, lessons: Sequence[Lesson], accent: Accent = "any") -> list[Exercise]:
    """Its minimal pairs, the learner's own confusion first, and then other words."""
    pairs = [one for lesson in lessons for one in lesson.exercises if sound.phone in one.expected]
    pairs.sort(key=lambda one: sound.sounds_like not in one.expected)
    chosen: dict[str, Exercise] = {}
    for one in pairs if len(pairs) >= _SESSION_SIZE else pairs + words_with(sound.phone, lessons, accent):
        chosen.setdefault(one.name, one)
    return list(chosen.values())[:_SESSION_SIZE]
