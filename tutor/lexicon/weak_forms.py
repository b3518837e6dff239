"""The little words that are normally weak, and the places where they are not."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.lexicon.phones import Phones, bare
from tutor.lexicon.words import Token


class Forms(NamedTuple):
    weak: Phones
    strong: Phones
    respelled: str  # the weak form, for a learner who reads no IPA

    @property
    def changes_vowel(self) -> bool:
        return bare(self.weak) != bare(self.strong)


# Only words whose vowel changes, and which are weak in nearly every use. "That", "some", "have" and "do" are
# often strong ("that book", "some people", "I have two"), and only a parser could tell when.
_FORMS = {
    word: Forms(tuple(weak.split()), tuple(strong.split()), respelled)
    for word, weak, strong, respelled in (
        ("a", "AH0", "EY1", "uh"),
        ("an", "AH0 N", "AE1 N", "uhn"),
        ("the", "DH AH0", "DH IY1", "thuh"),
        ("and", "AH0 N D", "AE1 N D", "uhnd"),
        ("as", "AH0 Z", "AE1 Z", "uhz"),
        ("than", "DH AH0 N", "DH AE1 N", "thuhn"),
        ("at", "AH0 T", "AE1 T", "uht"),
        ("for", "F ER0", "F AO1 R", "fer"),
        ("from", "F R AH0 M", "F R AA1 M", "frm"),
        ("of", "AH0 V", "AA1 V", "uhv"),
        ("to", "T AH0", "T UW1", "tuh"),
        ("can", "K AH0 N", "K AE1 N", "kn"),
        ("was", "W AH0 Z", "W AA1 Z", "wz"),
        ("are", "ER0", "AA1 R", "er"),
        ("them", "DH AH0 M", "DH EH1 M", "thm"),
    )
}
_BEFORE_A_VOWEL = {
    "the": Forms(("DH", "IY0"), _FORMS["the"].strong, "thi"),
    "to": Forms(("T", "UW0"), _FORMS["to"].strong, "tu"),
}
_ARTICLES = frozenset({"a", "an", "the"})
_PREPOSITIONS = frozenset({"at", "for", "from", "of", "to"})
_VERBS = frozenset({"can", "was", "are"})
_DETERMINERS = _ARTICLES | {"my", "your", "his", "our", "their", "one", "each", "every", "another"}
# No object begins with these, so a preposition before one has lost its object: "what it is for and why".
_NO_OBJECT = frozenset(
    {"and", "or", "but", "if", "because", "is", "was", "are", "were", "i", "he", "she", "we", "they"}
    | {"at", "for", "from", "of", "to", "in", "on", "with", "by", "when", "as"}
)
_NO_VERB_PHRASE = frozenset({"and", "or", "but", "if", "because", "though", "too"})
_ASKING = frozenset({"what", "who", "where", "which"})
_TIMES = frozenset({"now", "then", "today", "tonight", "tomorrow", "yesterday", "again", "anyway", "exactly"})
_CLAUSE_WORDS = 8


def forms_of(script: Sequence[Token], index: int) -> Forms | None:
    """How a little word sounds before the word that follows it; None for any other word."""
    word = script[index].text.lower()
    if word in _BEFORE_A_VOWEL and index + 1 < len(script):
        before_a_vowel = not script[index + 1].accepted[0].syllables[0].onset
        return (_BEFORE_A_VOWEL if before_a_vowel else _FORMS)[word]
    return _FORMS.get(word)


def weak_forms(script: Sequence[Token]) -> dict[int, Forms]:
    """The words that are normally weak where they stand, by their index."""
    return {
        index: forms
        for index in range(len(script))
        if is_weak(script, index) and (forms := forms_of(script, index))
    }


def is_weak(script: Sequence[Token], index: int) -> bool:
    token, word = script[index], script[index].text.lower()
    if word not in _FORMS or token.focus or token.stress_marked or token.tune or len(script) == 1:
        return False
    before = script[index - 1] if index and not script[index - 1].punctuation else None
    if before and token.text.isupper() and not before.text.isupper():
        return False  # "plan A", or capitals for emphasis
    if word == "them":
        return before is not None and not before.function_word and not _is_contrasted(script, index)
    if token.punctuation or index == len(script) - 1:
        return False
    following = script[index + 1].text.lower()
    if word == "can" and before and before.text.lower() in _DETERMINERS:
        return False
    if word in _VERBS:
        is_noun = word == "can" and following in ("of", "is", "was")
        return not (is_noun or following in _NO_VERB_PHRASE or _is_stranded(script, index))
    if word in _PREPOSITIONS:
        return not (following in _NO_OBJECT or _is_stranded(script, index) or _is_contrasted(script, index))
    return word not in _ARTICLES or following not in ("and", "or", "is")


def _is_stranded(script: Sequence[Token], index: int) -> bool:
    """Its object went to the front as a question word, and only a time is left: "Who is it for today?" """
    earlier = script[max(0, index - _CLAUSE_WORDS) : index]
    return script[index + 1].text.lower() in _TIMES and any(one.text.lower() in _ASKING for one in earlier)


def _is_contrasted(script: Sequence[Token], index: int) -> bool:
    """Set against another word of its kind: "to and from school", "for him, not from him", "us or them"."""
    word = script[index].text.lower()
    first = max(0, index - 4)
    near = [token.text.lower() for token in script[first : index + 6]]
    at = index - first
    if word == "them":
        return "not" in near[at + 1 : at + 3]
    if at >= 2 and near[at - 1] in ("and", "or") and near[at - 2] in _PREPOSITIONS:
        return True
    if at >= 3 and near[at - 1] in ("not", "but") and near[at + 1] in near[: at - 1]:
        return word not in near[:at]
    later = near[at + 2 :]
    return len(later) > 2 and later[0] in ("not", "but") and later[1] != word and later[2] == near[at + 1]
