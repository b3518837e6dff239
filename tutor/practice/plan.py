"""What today's ten minutes are spent on. docs/lessons.md gives the rules and their effect."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from tutor.practice.knowledge import RUN, Knowledge
from tutor.practice.lessons import Lesson
from tutor.practice.schedule import Card, card_of, due_dates, last_exercise, tonight
from tutor.practice.weak_sounds import weakest_sounds
from tutor.store.records import Exercise
from tutor.store.store import Store

SIZE = 18  # at about half a minute each, with retries
_MOST_REVIEWS = 10
_MOST_REFRESHERS = 2  # reviews of lesson items that are going well
_LEAST_NEW = 4  # kept for the rest of the course, however much is weak
_SETTLED_RUN = 2  # right this often since its last miss, a lesson's item is no longer urgent
_DAY_S = 86_400

Item = tuple[Lesson, Exercise]


@dataclass(frozen=True)
class Plan:
    reviews: tuple[Exercise, ...]
    weak: tuple[Exercise, ...]  # more on the rules, patterns and sounds that are being missed
    new: tuple[Exercise, ...]
    waiting: int  # urgent reviews that are left for another day
    tried: frozenset[Exercise]  # those that have been said before

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        """Reviews come first, before a lesson can remind the learner."""
        return (*self.reviews, *self.weak, *self.new)

    @property
    def minutes(self) -> float:
        return len(self.exercises) / 2


def todays_plan(
    store: Store,
    learner_id: str,
    lessons: Sequence[Lesson],
    now: float | None = None,
    words_for: Callable[[str, Collection[str]], list[Exercise]] | None = None,
) -> Plan:
    """`words_for` gives more words for a weak sound, leaving out some names: see `words_with`."""
    midnight = tonight(now or time.time())
    known, due = Knowledge(store, learner_id), due_dates(store, learner_id)
    items = [(lesson, exercise) for lesson in lessons for exercise in lesson.exercises]
    urgent, refreshers = _due(known, [card for card, at in due.items() if at < midnight], lessons)
    cards = (urgent + refreshers[:_MOST_REFRESHERS])[:_MOST_REVIEWS]
    # An item is reviewed as its lesson words it today, unless it has left the lesson.
    worded = {(lesson.id, card_of(exercise)): exercise for lesson, exercise in items}
    reviews = [
        worded.get((known.lesson_of.get(card, ""), card)) or last_exercise(store, learner_id, card)
        for card in cards
    ]
    taken = set(cards)
    rested = [item for item in items if known.cards[card_of(item[1])].last_at < midnight - _DAY_S]
    said = {label for skill, label in due if skill == "sounds"}
    more = (
        one for sound in weakest_sounds(known.sounds) if words_for for one in words_for(sound.phone, said)
    )
    weak = _take(chain(_weakest(known, rested), more), taken, SIZE - len(reviews) - _LEAST_NEW)
    untried = [item for item in items if card_of(item[1]) not in due]
    new = _take(_course(known, untried), taken, SIZE - len(reviews) - len(weak))
    tried = frozenset(chain(reviews, (one for one in weak if card_of(one) in due)))
    return Plan(tuple(dict.fromkeys(reviews)), weak, new, max(len(urgent) - _MOST_REVIEWS, 0), tried)


def _due(known: Knowledge, due: list[Card], lessons: Sequence[Lesson]) -> tuple[list[Card], list[Card]]:
    """The urgent cards and the others. One that was never missed, in a lesson that is known, is left out."""
    by_id = {lesson.id: lesson for lesson in lessons}
    urgent, refreshers = [], []
    for card in due:
        record, source = known.cards[card], known.lesson_of.get(card, "")
        if not source or not (record.never_missed or len(record.run) >= _SETTLED_RUN):
            urgent.append(card)
        elif not record.never_missed or (source in by_id and not known.knows(by_id[source])):
            refreshers.append(card)
    return sorted(urgent, key=lambda card: known.cards[card].never_missed), refreshers


def _take(offered: Iterator[Exercise], taken: set[Card], count: int) -> tuple[Exercise, ...]:
    """The first that are not yet in the plan. A session tells its items apart by name."""

    def unused() -> Iterator[Exercise]:
        for exercise in offered:
            if all(label != exercise.name for _, label in taken):
                taken.add(card_of(exercise))
                yield exercise

    return tuple(islice(unused(), max(count, 0)))


def _weakest(known: Knowledge, items: list[Item]) -> Iterator[Exercise]:
    """The greatest need first. Each of these counts against an item: a harder level, its lesson having had
    its turn, and above all having lately been said right."""
    turns: Counter[str] = Counter()
    ranked = []
    for lesson, exercise in items:
        if need := known.need(lesson, exercise):
            run = len(known.cards[card_of(exercise)].run)
            ranked.append((need - 0.5 * run - 0.15 * lesson.level - 0.08 * turns[lesson.id], exercise))
            turns[lesson.id] += not run
    return (exercise for _, exercise in sorted(ranked, key=lambda one: -one[0]))


def _course(known: Knowledge, untried: list[Item]) -> Iterator[Exercise]:
    """Level by level, a few items of each lesson that is still to be shown, the longest unvisited first.
    What was passed over comes last, the hardest first."""
    lessons = list({lesson.id: lesson for lesson, _ in untried}.values())
    knows, places = {lesson.id: known.knows(lesson) for lesson in lessons}, _interleaved(lessons)
    counts: Counter[tuple[str, bool]] = Counter()
    shown: set[tuple[str, str]] = set()
    ranked = []
    for lesson, exercise in untried:
        pattern = lesson.skill, lesson.patterns.get(exercise.name, "")
        passed = knows[lesson.id] and (pattern in shown or known.knows_pattern(lesson, exercise))
        if knows[lesson.id]:
            shown.add(pattern)  # one item is enough to try a pattern
        turn = counts[lesson.id, passed] // RUN
        counts[lesson.id, passed] += 1
        level, visited = -lesson.level if passed else lesson.level, known.lessons[lesson.id].last_at
        rank = bool(known.need(lesson, exercise)), passed, turn, level, visited, places[lesson.id]
        ranked.append((rank, exercise))
    return (exercise for _, exercise in sorted(ranked, key=lambda one: one[0]))


def _interleaved(lessons: list[Lesson]) -> dict[str, float]:
    """Each lesson's place from 0 to 1 among those of its skill and level, so that the skills take turns."""
    totals = Counter((lesson.skill, lesson.level) for lesson in lessons)
    seen: Counter[tuple[str, int]] = Counter()
    places = {}
    for lesson in lessons:
        group = lesson.skill, lesson.level
        places[lesson.id] = seen[group] / totals[group]
        seen[group] += 1
    return places
