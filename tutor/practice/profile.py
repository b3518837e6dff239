"""Where a learner stands in each skill, in plain terms."""

from dataclasses import dataclass

from tutor.practice.knowledge import Knowledge
from tutor.practice.lessons import SKILLS, Lesson
from tutor.practice.plan import todays_plan
from tutor.practice.progress import Tally, skill_days, summed
from tutor.practice.weak_sounds import SoundTally, weakest_sounds
from tutor.store.store import Store

_NEXT_LESSONS = 3


@dataclass(frozen=True)
class Standing:
    skill: str
    lately: Tally
    level: int  # where their practice has got to


@dataclass(frozen=True)
class Profile:
    standings: list[Standing]
    weak_sounds: list[SoundTally]
    next_lessons: list[Lesson]


def profile(store: Store, learner_id: str, lessons: tuple[Lesson, ...]) -> Profile:
    known, days = Knowledge(store, learner_id), skill_days(store, learner_id)
    plan, by_id = todays_plan(store, learner_id, lessons), {lesson.id: lesson for lesson in lessons}
    coming = dict.fromkeys(exercise.lesson for exercise in (*plan.weak, *plan.new))
    return Profile(
        [Standing(skill, summed(days.get(skill, [])), known.level(skill, lessons)) for skill in SKILLS],
        weakest_sounds(known.sounds),
        [by_id[lesson_id] for lesson_id in coming][:_NEXT_LESSONS],
    )
