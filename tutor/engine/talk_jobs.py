"""What the engine does for Rehearse.

A long take stays here, and the window is sent a report and then a sentence at a time. It is saved from here
too: encoding it holds the interpreter's lock. What is kept between jobs is only a short cut, since all of it
can be had again from the journal or the store.
"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.audio.recording import Recording
from tutor.engine.lanes import in_lane
from tutor.engine.memory import give_back_freed
from tutor.errors import TutorError
from tutor.lexicon.words import Accent
from tutor.messages import say
from tutor.result import Analysis
from tutor.store.records import MAX_TEXT
from tutor.store.schema.talks import Talk
from tutor.store.store import Store
from tutor.talks import journal, library, parts, shadowing
from tutor.talks.comparison import Comparison, compare
from tutor.talks.drills import Drill, drills_for
from tutor.talks.report import FIRST_FIXES, Report, report_of
from tutor.talks.script import ScriptWord, script_of
from tutor.talks.stretches import Stretch, recorded_stretch, spoken_stretch

if TYPE_CHECKING:
    from tutor.talks.hearing import LiveTake

Heard = tuple[Analysis, Recording]


class Shown(NamedTuple):
    script: tuple[ScriptWord, ...]  # of the text as it was read
    report: Report


_live: dict[Path, LiveTake] = {}
_held: dict[object, Heard] = {}  # one at most: a take by its id, or a speaker by the recording and its text


def forget() -> None:
    _live.clear()
    _held.clear()
    give_back_freed()


def _hold(key: object, heard: Heard) -> Heard:
    _held.clear()
    _held[key] = heard
    return heard


def read_document(path: Path) -> str:
    from tutor.documents import read_text

    return _cleaned(read_text(path))


def _cleaned(text: str) -> str:
    from tutor.lexicon.pasted import clean_passage
    from tutor.lexicon.sentence import MAX_WORDS

    if len(text) > MAX_TEXT:
        raise TutorError(say("The text is too long. Use a part of it, of up to {0} words.", MAX_WORDS))
    return clean_passage(text)


def save_talk(folder: Path, talk: Talk, accent: Accent, speaker: Path | None) -> Talk:
    """`speaker` is a new recording to shadow. Refuses a text that cannot be read, or is not the speaker's."""
    from tutor.talks.hearing import hear_file

    talk = replace(talk, text=_cleaned(talk.text))
    script_of(talk.text, accent)
    with Store(folder, shared=True) as store:
        if speaker is None:
            if talk.model_sound:
                _speaker(folder, talk, accent)
            return library.save_talk(store, talk)
        forget()
        heard = hear_file(speaker, talk.text, accent)
        talk = replace(talk, model_sound=store.sounds.save(talk.learner_id, heard[1]))
        _hold((talk.model_sound, talk.text, accent), heard)
        try:
            return library.save_talk(store, talk)
        except TutorError:
            store.drop_sounds(talk.learner_id, [talk.model_sound])
            raise


def _take_up(path: Path) -> LiveTake:
    """It is out of `_live` while it is used, so that a job that is cancelled leaves none half fed."""
    from tutor.talks.hearing import LiveTake

    if path not in _live:
        forget()
    return _live.pop(path, None) or LiveTake(path)


def follow(path: Path) -> int:
    take = _take_up(path)
    place = take.follow()
    _live[path] = take
    return place


def finish(path: Path) -> Report:
    take = _take_up(path)
    return report_of(_hold(take.heading.id, take.finish())[0])


def keep(folder: Path, path: Path) -> bool:
    """Turn a journal into a saved take, and return whether it held speech. Until then it is not removed."""
    heading = journal.heading_of(path)
    analysis, recording = _held.get(heading.id) or _hold(heading.id, _take_up(path).finish())
    has_speech = analysis.status != "no_speech"
    if has_speech:
        give_back_freed()
        with Store(folder, shared=True) as store:
            library.save_take(store, heading, recording, analysis)
    journal.remove(path)
    give_back_freed()
    return has_speech


def take_from_file(folder: Path, heading: journal.Heading, path: Path) -> None:
    from tutor.talks.hearing import hear_file

    forget()
    analysis, recording = _hold(heading.id, hear_file(path, heading.text, heading.accent))
    give_back_freed()
    with Store(folder, shared=True) as store:
        library.save_take(store, heading, recording, analysis)


def _take(folder: Path, take_id: str) -> Heard:
    if heard := _held.get(take_id):
        return heard
    with Store(folder, shared=True) as store:
        return _hold(take_id, store.replay(library.attempt_of(store, take_id)))


def show(folder: Path, take_id: str) -> Shown:
    analysis, _ = _take(folder, take_id)
    return Shown(script_of(analysis.text, analysis.accent), report_of(analysis))


@in_lane("quick")
def around_word(folder: Path, take_id: str, word: int) -> parts.Part:
    """It must not wait for the take to be saved."""
    analysis, recording = _take(folder, take_id)
    return parts.part_of(analysis, recording, parts.words_around(analysis.text, word))


def stretch_of_take(folder: Path, take_id: str, word: int) -> Stretch | None:
    return recorded_stretch(*_take(folder, take_id), word, onwards=True)


def stretch_of_model(folder: Path, talk: Talk, accent: Accent, onwards: bool, word: int) -> Stretch | None:
    if talk.model_sound:
        return recorded_stretch(*_speaker(folder, talk, accent), word, onwards)
    return spoken_stretch(talk.text, accent, word, onwards)


def compared(folder: Path, take_id: str, earlier_ids: list[str]) -> tuple[str, Comparison] | None:
    """With the first of `earlier_ids` that could be judged."""
    with Store(folder, shared=True) as store:
        for earlier_id in earlier_ids:
            earlier = store.analysis(library.attempt_of(store, earlier_id))
            if earlier.words:
                return earlier_id, compare(earlier, _take(folder, take_id)[0])
    return None


def drills(folder: Path, take_id: str) -> list[Drill]:
    groups = report_of(_take(folder, take_id)[0]).groups[:FIRST_FIXES]
    with Store(folder, shared=True) as store:
        return drills_for(store, library.attempt_of(store, take_id), groups)


def _speaker(folder: Path, talk: Talk, accent: Accent) -> Heard:
    from tutor.analysis import analyze
    from tutor.talks.hearing import checked

    key = talk.model_sound, talk.text, accent
    if heard := _held.get(key):
        return heard
    forget()
    with Store(folder, shared=True) as store:
        recording = store.sounds.load(talk.learner_id, talk.model_sound)
    return _hold(key, (checked(analyze(recording, talk.text, accent=accent)), recording))


def speakers_phrases(folder: Path, talk: Talk, accent: Accent) -> list[range]:
    return shadowing.phrases_of(_speaker(folder, talk, accent)[0])


def speakers_phrase(
    folder: Path, talk: Talk, accent: Accent, words: range
) -> tuple[parts.Part, shadowing.Melody]:
    part = parts.part_of(*_speaker(folder, talk, accent), words)
    return part, shadowing.melody_of(part.analysis, part.analysis)


@in_lane("verdict")
def shadow(recording: Recording, model: Analysis) -> tuple[Analysis, shadowing.Shadowed]:
    from tutor.analysis import analyze

    analysis = analyze(recording, model.text, accent=model.accent)
    return analysis, shadowing.shadowed(analysis, model)
