import pytest

from tests.practice.simulation import missing, simulate, speak
from tests.store.made import DAY_S, HOSPITAL, MARY, MONDAY_NOON, PERMIT, practise
from tutor.practice.lessons import SKILLS, Lesson, load_lessons
from tutor.practice.placement import placed_levels, placement_session
from tutor.practice.plan import SIZE, todays_plan
from tutor.practice.profile import profile
from tutor.practice.weak_sounds import practice_on, sound_tallies, weakest_sounds
from tutor.store.records import Exercise

LESSONS = [Lesson("three", "", 1, "", (HOSPITAL,)), Lesson("pairs", "", 2, "", (PERMIT,))]


def on_day(store, learner, day, lessons=LESSONS):
    return todays_plan(store, learner.id, lessons, MONDAY_NOON + day * DAY_S).exercises


def test_a_miss_is_back_tomorrow_ahead_of_new_items_and_what_is_known_is_not(store, learner):
    practise(store, learner, {HOSPITAL: "correct", MARY: "wrong wrong"})
    assert on_day(store, learner, 0) == (PERMIT,)
    assert on_day(store, learner, 1) == on_day(store, learner, 30) == (MARY, PERMIT)


def test_a_learners_own_word_comes_back_in_the_accent_of_the_day(store, learner):
    own = Exercise("Say banana.", 1, "banana", skills=("stress",))
    practise(
        store, learner, {Exercise("Say banana.", 1, "banana", skills=("stress",), accent="gb"): "correct"}
    )
    assert (on_day(store, learner, 1, []), on_day(store, learner, 9, [])) == ((), (own,))


def test_a_refused_recording_leaves_the_item_new(store, learner):
    practise(store, learner, {HOSPITAL: "no_speech"})
    assert on_day(store, learner, 0) == (HOSPITAL, PERMIT)


def test_a_flawless_learner_reaches_level_3_with_something_new_every_day(store):
    run = simulate(store)
    assert run.first_day_at(3)
    assert min(run.new_by_day) > SIZE // 2
    assert {one.skills[0] for one in run.plans[0].exercises} == set(SKILLS)


@pytest.mark.parametrize("weakness", [("stress", "010"), ("sounds", "TH")])
def test_one_weakness_gets_most_of_the_time_but_not_all(store, weakness):
    run = simulate(store, missing(*weakness))
    assert run.share_on(missing(*weakness)) > 0.5
    assert min(run.new_by_day) > 0


def test_a_learner_who_misses_three_in_ten_is_not_buried_in_reviews(store):
    run = simulate(store, slip_share=0.3)
    assert min(run.new_by_day) >= 4
    assert max(plan.waiting for plan in run.plans) < SIZE // 2


def test_a_flawless_placement_starts_word_stress_at_level_3(store, learner):
    assert placed_levels(store, learner.id) is None
    speak(placement_session(store, learner.id, ""))
    found = profile(store, learner.id, load_lessons())
    assert all(one.lately.score == 1 for one in found.standings)
    assert {one.skill: one.level for one in found.standings}["stress"] == 3
    assert not todays_plan(store, learner.id, load_lessons(), 2 * MONDAY_NOON).reviews


def test_a_placement_finds_a_weak_sound_and_a_weak_pattern(store, learner):
    lessons, th, late = load_lessons(), missing("sounds", "TH"), missing("stress", "01")
    speak(placement_session(store, learner.id, ""), lambda finding: th(finding) or late(finding))
    assert placed_levels(store, learner.id) == {"stress": 0, "focus": 1, "tunes": 1, "rhythm": 1}
    (sound,) = weakest_sounds(sound_tallies(store, learner.id))
    assert (sound.phone, sound.sounds_like) == ("TH", "S")
    assert practice_on(sound, lessons)[0].expected == ("TH", "S")
    patterns = {name: pattern for lesson in lessons for name, pattern in lesson.patterns.items()}
    weak = todays_plan(store, learner.id, lessons).weak
    assert {"TH" if "TH" in one.expected else patterns[one.name] for one in weak} == {"TH", "01"}


def test_skipping_the_hard_words_does_not_pass_a_level(store, learner):
    session = placement_session(store, learner.id, "")
    session.advance()
    speak(session)
    assert placed_levels(store, learner.id)["stress"] == 0
