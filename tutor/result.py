"""What an analysis returns: the words as they were said, and a view of the findings on them.

Every verdict and piece of advice here is filled in from `Analysis.findings` by `tutor.view`.
"""

from dataclasses import dataclass
from typing import Literal

from tutor.findings import Finding, Verdict
from tutor.lexicon.words import Accent
from tutor.messages import Message

Status = Literal["ok", "no_speech", "wrong_text", "bad_audio", "bad_text", "unreadable", "too_long"]


@dataclass(frozen=True)
class Syllable:
    """One syllable as it was said."""

    text: str
    ipa: str
    expected_index: int | None  # its place in Word.expected; None for an added syllable
    start_s: float
    end_s: float
    vowel_start_s: float
    vowel_end_s: float
    nucleus_start_s: float
    nucleus_end_s: float
    p_primary: float
    v_dur: float
    v_loud: float
    f_m1: float  # semitones from the phrase's mean pitch
    f_m2: float
    f_m1_s: float  # when f_m1 and f_m2 occur
    f_m2_s: float


@dataclass(frozen=True)
class Sound:
    """One vowel or consonant of a word, in CMUdict's symbols."""

    phone: str  # empty for a sound that the speaker added
    ipa: str
    start_s: float
    end_s: float
    score: float | None  # the mark that experts would give, where 1 is right
    verdict: Verdict
    heard: str | None  # empty if it was left out; None if it was right, or cannot be told
    advice: str


@dataclass(frozen=True)
class WeakForm:
    """How a little word was said where it is normally weak."""

    heard: str | None  # "weak" or "strong"
    verdict: Verdict


@dataclass(frozen=True)
class Word:
    """One token of the text. A word that was not heard has no syllables and an empty `heard`."""

    text: str
    start_s: float
    end_s: float
    expected: str  # a digit for each syllable: 1 primary, 2 secondary, 0 none
    expected_syllables: tuple[str, ...]  # the spelling, split to match `expected`
    heard: str
    verdict: Verdict = "unscored"  # on its stress alone
    p_wrong: float | None = None
    accented: bool = False
    prominence: float = 0.0
    advice: str = ""
    syllables: tuple[Syllable, ...] = ()
    advice_parts: tuple[Message, ...] = ()  # `advice`, ready for translation
    sounds_verdict: Verdict = "unscored"
    sounds: tuple[Sound, ...] = ()
    weak_form: WeakForm | None = None


@dataclass(frozen=True)
class Focus:
    """A phrase's main accent; `expected` and `heard` index `Analysis.words`."""

    expected: int | None = None
    heard: int | None = None
    verdict: Verdict = "unscored"
    advice: str = ""
    advice_parts: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Tune:
    """How the voice moves at the end of a phrase: rise, fall, fall-rise or level."""

    last_word: int
    expected: str | None
    heard: str | None
    verdict: Verdict
    advice: str


@dataclass(frozen=True)
class Pause:
    after_word: int
    duration_s: float
    verdict: Verdict


@dataclass(frozen=True)
class Pace:
    words_per_minute: int
    pauses: tuple[Pause, ...]


@dataclass(frozen=True)
class Scores:
    """The marks that experts would give the whole recording, from 0 to 100."""

    sounds: int
    fluency: int
    prosody: int
    overall: int


@dataclass(frozen=True)
class Phrase:
    """An intonational phrase, with the references that its syllables' features are measured from."""

    start_s: float
    end_s: float
    n_bottom_sone: float
    mean_f0_hz: float


@dataclass(frozen=True)
class Contours:
    """The curves of the plot. Frame i is centred on (i + 0.5) * step_s."""

    step_s: float
    f0_hz: tuple[float, ...]  # 0 where unvoiced
    loudness_sone: tuple[float, ...]
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True)
class Analysis:
    """The result for one recording. Unless `status` is ok, `message` says what to do and `words` is empty."""

    status: Status
    message: str
    text: str
    duration_s: float = 0.0
    analysis_ms: int = 0
    words: tuple[Word, ...] = ()
    focus: Focus = Focus()  # the first that is marked, or else the strongest
    model_version: str = ""
    message_parts: tuple[Message, ...] = ()  # `message`, ready for translation
    contours: Contours | None = None
    focuses: tuple[Focus, ...] = ()
    tunes: tuple[Tune, ...] = ()
    pace: Pace | None = None
    scores: Scores | None = None
    findings: tuple[Finding, ...] = ()
    accent: Accent = "any"  # for which `text` was read
