"""Questions that the model voice says clearly. A learner must not be marked wrong for the voice's slip."""

from collections.abc import Collection, Sequence

from tutor.lexicon.words import Accent
from tutor.practice.lessons import Lesson
from tutor.practice.listening import Game, Question, deal


def deal_audible(
    games: Sequence[Game],
    lessons: Sequence[Lesson],
    count: int,
    accent: Accent,
    first: Collection[str] = (),
    avoid: Collection[str] = (),
) -> list[Question]:
    """As `deal`. For the engine's process."""
    return deal(games, lessons, count, accent, first, avoid, keep=lambda one: is_audible(one, accent))


def is_audible(question: Question, accent: Accent) -> bool:
    """Whether our own ear, too, takes the last word for the answer, where one sound decides it."""
    from tutor.analysis import analyze
    from tutor.voice.speech import speak

    if question.game not in ("pairs", "endings"):
        return True
    recording = speak(question.spoken, accent=accent)

    def fit(text: str) -> float:
        words = analyze(recording, text, accent=accent).words
        if not words or words[-1].sounds_verdict == "wrong":
            return 0.0
        return min((sound.score for sound in words[-1].sounds if sound.score is not None), default=0.0)

    # A word without its ending fits the sound of the whole word well enough, so it is no test.
    rivals = [
        choice.spoken
        for choice in question.choices
        if choice.spoken != question.spoken
        and (question.game == "pairs" or len(choice.spoken) >= len(question.spoken))
    ]
    return fit(question.spoken) > max(map(fit, rivals), default=0.0)
