"""Made-up learners who practise daily with the real lessons, planner and store. Only the hearing is made up.

`python -m tests.practice.simulation` prints the figures of docs/lessons.md.
"""

import itertools
import random
import tempfile
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tests.store.made import DAY_S, MONDAY_NOON, noise, result
from tutor.findings import Finding
from tutor.lexicon.sentence import parse
from tutor.lexicon.weak_forms import weak_forms
from tutor.practice.knowledge import Knowledge
from tutor.practice.lessons import SKILLS, load_lessons
from tutor.practice.placement import placement_session
from tutor.practice.plan import todays_plan
from tutor.practice.session import Session
from tutor.practice.weak_sounds import words_with
from tutor.store.marking import marked_findings
from tutor.store.store import Store
from tutor.view import with_findings

DAYS = 14
_RECORDING = noise(0.01)


@cache
def _flawless(text):
    analysis, tokens = result(text, "correct"), parse(text)
    found = [
        Finding(skill, at, (at, at + 1), "correct", expected, topic=topic)
        for at, token in enumerate(tokens)
        for skill, topic, values in (
            ("sounds", "", token.accepted[0].phones),
            ("tunes", "", [token.tune] * bool(token.tune)),
            ("rhythm", "weak-form", ["weak"] * (at in weak_forms(tokens))),
            ("rhythm", "pause", [""] * (at == 0)),
        )
        for expected in values
    ]
    return with_findings(analysis, [*analysis.findings, *found])


def heard(text, misses):
    """A result in which just those findings are wrong that `misses` picks."""
    analysis = _flawless(text)
    findings = [
        replace(one, verdict="wrong", heard=one.heard or "S")
        if one.verdict == "correct" and misses(one)
        else one
        for one in analysis.findings
    ]
    return with_findings(analysis, findings)


def never(_finding):
    return False


def missing(skill, expected):
    return lambda finding: (finding.skill, finding.expected) == (skill, expected)


def speak(session, misses=never, slips=lambda: False):
    """Say every item, again when asked. `misses` always go wrong; after a slip the whole item does."""
    while exercise := session.current:
        skills = exercise.skills if slips() else ()
        analysis = heard(exercise.text, lambda one, skills=skills: misses(one) or one.skill in skills)
        while session.record(_RECORDING, analysis).next == "again":
            pass
        session.advance()


@dataclass
class Run:
    plans: list = field(default_factory=list)
    levels: list = field(default_factory=list)

    @property
    def said(self):
        return [exercise for plan in self.plans for exercise in plan.exercises]

    @property
    def new_by_day(self):
        return [len(set(plan.exercises) - plan.tried) for plan in self.plans]

    def first_day_at(self, level):
        """The first day that ends with every skill at that level."""
        return next((day for day, reached in enumerate(self.levels, 1) if reached >= level), None)

    def share_on(self, misses):
        """The share of the items that are marked on it."""
        on = [any(map(misses, marked_findings(one, _flawless(one.text)))) for one in self.said]
        return sum(on) / len(on)


def simulate(store, misses=never, slip_share=0.0, placed=False, days=DAYS, seed=0):
    learner, run, chance = store.add_learner("Sim"), Run(), random.Random(seed)
    lessons = load_lessons()
    if placed:
        speak(placement_session(store, learner.id, "", clock=lambda: MONDAY_NOON - 600), misses)
    for day in range(days):
        now = MONDAY_NOON + day * DAY_S
        plan = todays_plan(
            store, learner.id, lessons, now, lambda phone, avoid: words_with(phone, lessons, "any", avoid)
        )
        session = Session(
            store, learner.id, plan.exercises, clock=itertools.count(now).__next__, kind="daily"
        )
        speak(session, misses, lambda: chance.random() < slip_share)
        assert session.total == len(plan.exercises)
        run.plans.append(plan)
        known = Knowledge(store, learner.id)
        run.levels.append(min(known.level(skill, lessons) for skill in SKILLS))
    return run


def main():
    learners = {
        "flawless": {},
        "flawless, placed": {"placed": True},
        "misses 010": {"misses": missing("stress", "010")},
        "misses 01": {"misses": missing("stress", "01")},
        "misses TH": {"misses": missing("sounds", "TH")},
        "misses L": {"misses": missing("sounds", "L")},
        "misses rises": {"misses": missing("tunes", "rise")},
        **{f"misses 30%, seed {seed}": {"slip_share": 0.3, "seed": seed} for seed in range(3)},
    }
    for name, habits in learners.items():
        with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
            run = simulate(store, **habits)
        print(
            f"{name}: met {sum(run.new_by_day)}, fewest new in a day {min(run.new_by_day)}, "
            f"level 3 on day {run.first_day_at(3)}, "
            f"on the weakness {run.share_on(habits.get('misses', never)):.0%}, "
            f"reviews {sum(len(plan.reviews) for plan in run.plans) / len(run.said):.0%}, "
            f"most left waiting {max(plan.waiting for plan in run.plans)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
