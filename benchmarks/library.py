"""The features through Python, on one core, and `tutor.analyze` beside the baseline."""

import os
import sys
from functools import partial
from statistics import median

from benchmarks.figures import Measurement, best_s
from benchmarks.inputs import HANDED_IN, Clip, Setting
from tutor.processes import process_pool

BASELINE = "facebook/wav2vec2-base-960h"


def measure(setting: Setting) -> list[Measurement]:
    with process_pool(1) as pool:
        return pool.submit(_on_one_core, setting).result()


def _on_one_core(setting: Setting) -> list[Measurement]:
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # before any library counts the cores
    return _speech(setting) + _records(setting)


def _speech(setting: Setting) -> list[Measurement]:
    import torch
    import transformers

    from tutor.analysis import LiveAnalysis, analyze
    from tutor.audio.files import read_audio
    from tutor.lexicon.sentence import parse
    from tutor.voice.correction import correct
    from tutor.voice.speech import speak

    def ours_s(clip: Clip, runs: int = 2) -> float:
        recording = read_audio(clip.path)

        def work() -> None:
            result = analyze(recording, clip.text)
            assert result.status == "ok", (clip.path, result.message)

        return best_s(work, runs)

    def baseline_s(clip: Clip) -> float:
        samples = torch.from_numpy(read_audio(clip.path).resampled(16_000).samples)[None]
        with torch.inference_mode():
            return best_s(lambda: baseline(samples), 2)

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    baseline = transformers.Wav2Vec2ForCTC.from_pretrained(BASELINE).eval()
    # A refusal is quicker than a verdict, and would flatter us.
    clips = [
        clip
        for clip in setting.sentences()[: setting.sizes.clips]
        if analyze(clip.path, clip.text).status == "ok"
    ]
    ours, theirs = zip(*((ours_s(clip), baseline_s(clip)) for clip in clips), strict=True)

    minutes = setting.sizes.talk_minutes
    parts, whole = setting.talk(minutes)
    short_cost = sum(ours_s(part, runs=1) for part in parts[:10]) / sum(
        part.duration_s for part in parts[:10]
    )
    long_s = ours_s(whole, runs=1)
    talk = read_audio(whole.path)
    live, second = LiveAnalysis(whole.text, parse(whole.text), talk.rate_hz), talk.rate_hz
    following_s = best_s(
        lambda: [live.add(talk.samples[at : at + second]) for at in range(0, len(talk.samples), second)]
    )
    finish_s = best_s(lambda: live.finish(talk.samples[:0]))

    speak("Ready.")
    voice_s = [best_s(partial(speak, clip.text)) for clip in clips]
    recording = read_audio(clips[0].path)
    analysis = analyze(recording, clips[0].text)
    longest = max(range(len(analysis.words)), key=lambda index: len(analysis.words[index].heard))
    correction_s = best_s(lambda: correct(recording, analysis, longest), 2)
    return [
        Measurement("A 3 s sentence, every skill, warm, one core", "Python", 1000 * median(ours), "ms"),
        Measurement("The baseline on the same clips and core", "torch", 1000 * median(theirs), "ms"),
        Measurement("Speed over the baseline's", "Python", median(theirs) / median(ours), "×", at_least=25),
        Measurement(f"A {minutes}-minute recording, one core", "Python", long_s, "s"),
        Measurement(
            "Its cost per second over that of 12 s ones",
            "Python",
            long_s / whole.duration_s / short_cost,
            "×",
            at_most=1.5,
        ),
        Measurement(
            "Following it live, as a share of one core", "Python", 100 * following_s / whole.duration_s, "%"
        ),
        Measurement("Its result after the last sample", "Python", finish_s, "s", at_most=1),
        Measurement("The model voice making a sentence, one core", "Python", 1000 * median(voice_s), "ms"),
        Measurement("Correcting a word in the learner's voice", "Python", 1000 * correction_s, "ms"),
    ]


def _records(setting: Setting) -> list[Measurement]:
    from benchmarks.classroom import class_week, long_history
    from tutor.classroom.wordlist import read_word_list

    sizes = setting.sizes
    history, with_history = long_history(sizes.history), f"with {sizes.history:,} attempts"
    list_s = best_s(partial(read_word_list, setting.word_list(sizes.words)))
    week = class_week(setting.hand_ins())
    return [
        Measurement(f"Progress {with_history}", "Python", history["progress_s"], "s", at_most=0.5),
        Measurement(f"Choosing today's practice {with_history}", "Python", history["todays_practice_s"], "s"),
        Measurement(f"Saving one more, {with_history}", "Python", 1000 * history["save_attempt_s"], "ms"),
        Measurement(f"Reading a list of {sizes.words:,} words", "Python", list_s, "s", at_most=3),
        Measurement(
            f"Importing {sizes.students} hand-ins of {HANDED_IN} attempts", "Python", week["import_s"], "s"
        ),
        Measurement("Their class view", "Python", week["view_s"], "s"),
    ]
