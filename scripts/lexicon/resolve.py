"""One word's entries from CMUdict, misaki and our tables. docs/lexicon.md gives the rules in prose."""

import re
from functools import cache
from pathlib import Path

from likeness import distance, same_stress, stressed_vowel, vowels
from second_dictionary import SecondDictionary, american_phones, british_phones, for_sense
from sources import Sources, Variants

from tutor.lexicon.british import to_british
from tutor.lexicon.cmu import cmu_phones, stressed_on, with_one_primary
from tutor.lexicon.data import table_lines
from tutor.lexicon.entries import SENSES, Entry
from tutor.lexicon.forms import american_spellings, inflected, stems, with_ending
from tutor.lexicon.letters import plain
from tutor.lexicon.phones import Phones, stress_digits

REVIEWED = 20_000  # of the commonest words. Beyond them a doubtful stress is accepted, but not taught.
_BOTH = "+"
_SAME_WORD = 0.9  # a distance: weak vowels may differ, but no consonant or stressed vowel
_WEAK_PREFIX = re.compile(r"(?:re|de|be|pre|se|e)")
_WEAK_ENDING = re.compile(r"(?:[ae]n?ge|es|ed|et|ic|ive|ish|ist|it|in|ice)s?$")


def own_lines(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Resolver:
    def __init__(self, sources: Sources) -> None:
        self.second = SecondDictionary(sources)
        self._reviewed = frozenset(sources.commonest[:REVIEWED])
        self._stems = frozenset(sources.commonest[: 3 * REVIEWED])
        self._little = {word for line in table_lines("function-words.txt") for word in line.split()}
        rows = [line.partition(" ") for line in own_lines("senses.txt") + own_lines("corrections.txt")]
        pairs = [(word, readings) for words, _, readings in rows for word in words.split(",")]
        self.table = dict(pairs)
        if twice := [word for word, readings in pairs if self.table[word] != readings]:
            raise ValueError(f"Listed twice: {twice}")
        self._rejected = {
            word for line in own_lines("rejected.txt") for word in line.partition(":")[0].split()
        }
        self.entries = cache(self._entries)

    def has_reason(self, word: str) -> bool:
        """Whether rejected.txt says why a stress of misaki's is not accepted."""
        return word in self._rejected or any(stem in self._rejected for stem, _ in _inflections(word))

    def is_initialism(self, word: str) -> bool:
        if not word.isalpha() or not 1 < len(word) <= 6 or word in self._little:
            return False
        capitals = self.second.gold[False].get(word.upper(), {}).values()
        known = [*cmu_phones(word), *(american_phones(phonemes, word) for phonemes in capitals)]
        # Three capitals that spell no ordinary word, such as SAT in a list of exams, are usually letters.
        unlisted = len(word) <= 3 and not capitals and not self.second.variants(word, british=False)
        return any(_is_letters(phones, word) for phones in known) or (unlisted and bool(known))

    def _entries(self, word: str) -> tuple[Entry, ...]:
        american = self._from_table(word) if self.table.get(word, _BOTH) != _BOTH else self._voted(word)
        if not american:
            return self._as_american_spelling(word)
        own = self._in_both_accents(word, american)
        return own if word in self.table or word in self._little else self._following_stem(word, own)

    def _as_american_spelling(self, word: str) -> tuple[Entry, ...]:
        spellings = (other for other in american_spellings(word) if cmu_phones(other))
        return next(map(self.entries, spellings), ()) if self.second.has(word) else ()

    def _second(self, word: str, british: bool) -> Variants:
        found = self.second.variants(word, british)
        capitals = self.second.gold[british].get(word.upper(), {})
        if not found and capitals and not self.is_initialism(word):
            return capitals  # NASA
        return found

    def _voted(self, word: str) -> list[Entry]:
        """The American entries, where the two dictionaries and misaki's British entry have a vote each."""
        cmu = [phones for phones in cmu_phones(word) if len(word) == 1 or not _is_letters(phones, word)]
        variants = self._second(word, False)
        usual_first = sorted(variants, key=lambda tag: tag != "DEFAULT")
        theirs = [p for tag in usual_first if (p := american_phones(variants[tag], word))]
        theirs = [phones for phones in theirs if len(word) == 1 or not _is_letters(phones, word)]
        if word in self._little and cmu:
            return [Entry(one) for phones in cmu for one in with_one_primary(phones, word)[:1]]
        if not theirs:
            kept = 1 if word in self._reviewed else None
            return [Entry(one) for phones in cmu for one in with_one_primary(phones, word)[:kept]]
        # Of misaki's variants for parts of speech, the one that CMUdict has is the everyday one.
        second = min(theirs, key=lambda p: not any(same_stress(p, own) for own in cmu))
        cmu = [min(with_one_primary(p, word), key=lambda one: not same_stress(one, second)) for p in cmu]
        gb = [british_phones(v, word, second) for v in self._second(word, True).values()]
        british = min(gb, key=lambda phones: distance(phones, second), default=second)
        agreeing = [phones for phones in cmu if same_stress(phones, second)]
        agreeing.sort(key=lambda phones: round(distance(phones, second)))
        others = [phones for phones in cmu if phones not in agreeing]
        if agreeing:
            taught = _outvoted(agreeing[0], second, british, word) if gb else agreeing[0]
            differs = stressed_vowel(taught) != stressed_vowel(second) or _length(taught) != _length(second)
            if gb and _length(second) == _length(british) > _length(taught) > 2:
                return [Entry(phones) for phones in (second, *agreeing, *others)]  # ex·cel·len·cy
            return [Entry(phones) for phones in (taught, *agreeing[1:], *[second] * differs, *others)]
        outvoted = gb and same_stress(second, british) and word in self._reviewed and word not in self.table
        if word in self.table or not self._is_gold(word):
            return [Entry(phones) for phones in (*others, second)]
        return [Entry(phones) for phones in (second, *([] if outvoted else others))]

    def _is_gold(self, word: str) -> bool:
        return any(
            spelling in self.second.gold[False] for spelling in (word, word.capitalize(), word.upper())
        )

    def _from_table(self, word: str) -> list[Entry]:
        """Here `british` marks an entry as only British, and the sense "us" as only American."""
        entries = []
        for reading in self.table[word].split(";"):
            names, _, sound = (part.strip() for part in reading.rpartition(":"))
            labels = names.split()
            senses = frozenset(labels) & {*SENSES, "us"}
            if sound == "=":
                variants = self.second.variants(word, british=False)
                options = [american_phones(for_sense(variants, _leading(senses, labels, variants)), word)]
            else:
                options = self._stressed_as(word, sound) if sound.isdigit() else [tuple(sound.split())]
            pattern = sound if sound.isdigit() else ""
            entries += [
                Entry(phones, senses, pattern, "gb" in labels, "rare" in labels) for phones in options
            ]
        return entries

    def _stressed_as(self, word: str, pattern: str) -> list[Phones]:
        """The known variants with this main stress or else the first of its length, restressed."""
        voted = [entry.phones for entry in self._voted(word)]
        theirs = [american_phones(phonemes, word) for phonemes in self._second(word, False).values()]
        known = [p for p in (*voted, *theirs, *cmu_phones(word)) if _length(p) == len(pattern)]
        if not known:
            raise ValueError(f"No dictionary has {word!r} with {len(pattern)} syllables")
        place = pattern.index("1")
        fitting = [p for p in known if stress_digits(p).replace("2", "0") == pattern.replace("2", "0")]
        if not fitting:
            return [stressed_on(known[0], place)]
        best = next((p for p in theirs if p in fitting), fitting[0])
        gb = [british_phones(phonemes, word, best) for phonemes in self._second(word, True).values()]
        british = next((phones for phones in gb if same_stress(phones, best)), best)
        first = min(fitting, key=lambda phones: (phones not in voted, round(distance(phones, best))))
        return [_outvoted(first, best, british, word), *(p for p in fitting if p in voted and p != first)]

    def _in_both_accents(self, word: str, entries: list[Entry]) -> tuple[Entry, ...]:
        american = [entry._replace(senses=entry.senses - {"us"}) for entry in entries if not entry.british]
        shared = [entry._replace(british=True) for entry in entries if "us" not in entry.senses]
        variants = self._second(word, True)
        if len(variants) > 1 and not entries[0].senses - {"us"}:
            everyday = min(
                variants.values(),
                key=lambda v: not same_stress(_british(v, word, entries), entries[0].phones),
            )
            variants = {"DEFAULT": everyday}
        theirs = [phones for v in variants.values() if (phones := _british(v, word, entries))]
        if any(_is_letters(phones, word) for phones in theirs) and len(word) > 1:
            theirs = []
        differs = theirs and not same_stress(theirs[0], american[0].phones)
        if differs and word not in self.table and not self.second.is_name(word) and word in self._reviewed:
            shared = []
        if self.table.get(word) == _BOTH and differs:
            american += [Entry(stressed_on(american[0].phones, _place(theirs[0])))] * (
                _length(theirs[0]) == _length(american[0].phones) and not _accepts(american, theirs[0])
            )
        british = _british_entries(shared, theirs, word, keep_all=word in self.table)
        # misaki's British entry is taught, unless a sense or our table's only reading decides.
        decided = american[0].senses or word in self._little or self.has_reason(word)
        only = self.table.get(word, _BOTH) != _BOTH and ";" not in self.table[word]
        if theirs and not (british and (decided or only)):
            if not _accepts(british, theirs[0]):
                british.insert(0, Entry(theirs[0], british=True))
            british.sort(key=lambda entry: entry.phones != theirs[0])
        return self._with_second_stress(word, (*american, *british))

    def _following_stem(self, word: str, own: tuple[Entry, ...]) -> tuple[Entry, ...]:
        """An inflection is said as its stem is, since dictionaries give a stem's variants only once."""
        for stem, ending in _inflections(word):
            if not (stem in self.table or (stem in self._stems and self._is_gold(stem))) or not (
                found := self.entries(stem)
            ):
                continue
            made = inflected(found, ending)
            unconfirmed = not self._second(word, british=False)
            # A long word that only CMUdict has may also differ from its stem in one vowel.
            limit = _SAME_WORD + 0.6 * (unconfirmed and _length(own[0].phones) > 3)
            if any(
                unconfirmed or stem in self.table or _accepts(_near(made, entry, limit), entry.phones)
                for entry in own
                if not entry.british and _near(made, entry, limit)
            ):
                others = [] if stem in self.table else [one for one in own if not _near(made, one, limit)]
                first = others[:1] if own[0] in others else []
                return self._with_second_stress(word, (*first, *made, *others))
        return own

    def _with_second_stress(self, word: str, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        """misaki's usual stress is accepted in its accent, unless a reason against it is recorded."""
        for british in (False, True):
            variants = self._second(word, british)
            own = [entry for entry in entries if entry.british == british]
            if len(variants) == 1 and not self.has_reason(word):
                phonemes = variants["DEFAULT"]
                phones = (
                    _british(phonemes, word, list(entries)) if british else american_phones(phonemes, word)
                )
                if phones and not _accepts(own, phones) and not _is_letters(phones, word):
                    senses = frozenset().union(*(entry.senses for entry in own))
                    entries += (Entry(phones, senses, british=british),)
        return tuple(sorted(entries, key=lambda entry: entry.british))


def _inflections(word: str) -> list[tuple[str, str]]:
    return [(stem, ending) for stem, ending in stems(word) if ending in ("s", "ed", "ing")]


def _leading(senses: frozenset[str], labels: list[str], variants: Variants) -> str:
    """The first of a reading's senses for which misaki has a variant of its own."""
    named = [label for label in labels if label in senses]
    return next((sense for sense in named if sense.upper() in variants), named[0])


def _length(phones: Phones) -> int:
    return len(stress_digits(phones))


def _place(phones: Phones) -> int:
    return stress_digits(phones).find("1")


def _near(entries: tuple[Entry, ...], entry: Entry, limit: float) -> list[Entry]:
    return [
        one for one in entries if one.british == entry.british and distance(one.phones, entry.phones) < limit
    ]


def _accepts(entries: list[Entry], phones: Phones) -> bool:
    return any(same_stress(phones, entry.phones) for entry in entries)


def _british(phonemes: str, word: str, entries: list[Entry]) -> Phones:
    phones = british_phones(phonemes, word, entries[0].phones)
    return phones if stress_digits(phones) else ()


def _british_entries(shared: list[Entry], theirs: list[Phones], word: str, keep_all: bool) -> list[Entry]:
    """Each of misaki's British variants replaces the entries that it is most like. The rest go by rule."""
    by_rule = [entry._replace(phones=to_british(entry.phones, plain(word))) for entry in shared]
    british = list(by_rule)
    for phones in reversed(theirs):
        fitting = [e for e in by_rule if same_stress(e.phones, phones) and "1" in stress_digits(e.phones)]
        nearest = min(fitting, key=lambda entry: distance(entry.phones, phones), default=None)
        for at, entry in enumerate(by_rule):
            if (
                nearest
                and _alike(entry, nearest)
                and (not keep_all or distance(entry.phones, nearest.phones) < _SAME_WORD)
            ):
                pattern = entry.pattern if _length(phones) == len(entry.pattern) else ""
                british[at] = entry._replace(phones=phones, pattern=pattern)
    return british


def _alike(one: Entry, other: Entry) -> bool:
    """Whether two entries differ in nothing that the British dictionary would have a second variant for."""
    return (
        stress_digits(one.phones).replace("2", "0") == stress_digits(other.phones).replace("2", "0")
        and stressed_vowel(one.phones) == stressed_vowel(other.phones)
        and (one.senses == other.senses or distance(one.phones, other.phones) < _SAME_WORD)
    )


def _outvoted(cmu: Phones, second: Phones, british: Phones, word: str) -> Phones:
    """CMUdict's phones, with each vowel on which misaki's two entries agree against it replaced."""
    if not _length(cmu) == _length(second) == _length(british):
        return cmu
    chosen = []
    for at, (ours, us, gb) in enumerate(zip(vowels(cmu), vowels(second), vowels(british), strict=True)):
        prefix = at == 0 and _WEAK_PREFIX.match(word) and ours in ("AH0", "IY0", "IY2") and us[-1] == "0"
        ending = at == _length(cmu) - 1 and _WEAK_ENDING.search(word) and ours == "AH0"
        agreed = us[:2] == gb[:2] and (us[-1] == "1") == (ours[-1] == "1") and "ER" not in (ours[:2], us[:2])
        if gb == "IH0" and (prefix or ending):
            ours = gb  # /rɪˈkɔrd/ and /ˈmɛsɪdʒ/, as learners' dictionaries have them
        elif (ours[:2], gb[:2]) == ("IY", "IA") and "R" in cmu:
            ours = "IH" + ours[-1]  # /hɪr/
        elif agreed and (
            distance((ours,), (us,)) > 0.2 or (ours[:2], us[:2]) == ("AA", "AO") or us == gb == "AH2"
        ):
            ours = us
        chosen.append(ours)
    remaining = iter(chosen)
    return tuple(next(remaining) if phone[-1].isdigit() else phone for phone in cmu)


def _is_letters(phones: Phones, word: str) -> bool:
    """Whether the phones are the names of the word's letters, though one may be misspelt (G IY for G)."""
    if not word.isalpha() or not word.isascii() or not 1 < len(word) <= 6 or _length(phones) < 2:
        return False
    names = tuple(phone for letter in word for phone in cmu_phones(letter + ".")[0])
    plural = with_ending(names[:-2], "s") if word.endswith("s") and len(word) > 2 else ()
    slack = 0.7 if re.search("[aeiouy].*[aeiouy]", word) and len(word) < 3 else 1.5
    return any(_length(phones) == _length(p) and distance(phones, p) <= slack for p in (names, plural))
