"""What to tell a learner about a sound: what it was like, then how to make it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from tutor.advice import advise
from tutor.findings import Verdict
from tutor.lexicon.letters import plain
from tutor.lexicon.phones import VOWELS, ipa
from tutor.lexicon.words import Token
from tutor.messages import Message
from tutor.skills.sounds.guide import guide_to
from tutor.skills.sounds.slots import Slot


@dataclass(frozen=True, slots=True)
class Judged:
    slot: Slot
    verdict: Verdict
    heard: str | None  # "" for a sound left out; None where it is right, or nobody can say
    p_wrong: float
    mark: float

    @property
    def weak(self) -> bool:
        return self.slot.expected is None or self.slot.expected.stress == 0

    @property
    def phone(self) -> str:
        """The one that was asked for or, where none was, the one that was added."""
        return self.slot.phone or self.heard or ""

    @property
    def ipa(self) -> str:
        return ipa([self.phone], self.weak)


@cache
def _common_words() -> dict[str, str]:
    lines = (files("tutor.assets") / "sounds" / "words.txt").read_text("utf-8").splitlines()
    return {phones: word for word, _, phones in (line.partition(" ") for line in lines) if word != "#"}


def word_heard(token: Token, word: Sequence[Judged]) -> str | None:
    """The common word that the wrong sounds make of this one, if they are all known and do make one."""
    phones = [one.heard if one.verdict == "wrong" else one.slot.phone for one in word]
    other = None if None in phones else _common_words().get(" ".join(filter(None, phones)))
    return None if other == plain(token.text) else other


def sound_advice(token: Token, word: Sequence[Judged], at: int) -> tuple[Message, ...]:
    """For the sound `word[at]`, which is wrong or unsure."""
    one = word[at]
    like = word_heard(token, word) if one.verdict == "wrong" else None
    opening = (advise("sounds.like-word", like),) if like else ()
    if not one.slot.phone:
        if one.phone not in VOWELS:
            return (*opening, advise("sounds.added", one.ipa, token.text))
        where = "before" if at == 0 else "after" if at == len(word) - 1 else "inside"
        return (*opening, advise(f"sounds.added-{where}", token.text))
    how = advise("sounds.how-schwa") if one.phone == "AH" and one.weak else guide_to(one.phone).how
    if one.verdict == "unsure":
        return advise("sounds.unclear", one.ipa, token.text), how
    if one.heard == "":
        missing = advise("sounds.missing", one.ipa, token.text)
        return (*opening, missing, advise("sounds.finish") if at == len(word) - 1 else how)
    if one.heard is None:
        return advise("sounds.not-right", one.ipa, token.text), how
    return (*(opening or [advise("sounds.like-sound", one.ipa, ipa([one.heard], one.weak))]), how)
