"""One line of a word list, with what teachers write around a word: numbers, (n.), IPA, a translation."""

import re
from dataclasses import dataclass, replace

from tutor.classroom.syllable_marks import without_marks
from tutor.lexicon.dictionary import look_up

_PARTS = {
    "noun": "n noun nouns 名词 名",
    "verb": "v vt vi vb verb verbs 动词 动",
    "adj": "a adj adjective adjectives 形容词 形",
    "other": "ad adv adverb adverbs prep preposition conj conjunction pron pronoun num interj det phr 副词",
}
_PART_OF = {name: part for part, names in _PARTS.items() for name in names.split()}
_LATIN = r"A-Za-zÀ-ÖØ-öø-ž"
_FOREIGN = r"Ѐ-᳿⺀-\ud7ffΑ-ηι-ω"  # other scripts, but not θ, which IPA borrows
_PHONETIC = r"ɐ-ʯːæðŋθ"
_MARKS = "△▲▽▼★☆※†‡◆◇■□○✓✔☐#"
BULLET = re.compile(
    r"(?:\(?\d{1,5}[.)、．]\s*(?!\d)|\d{1,5}\s+(?=\S+$)|\(?[a-z]\)\s+|[-–•·▪●◦①-⑳\uf0a7\uf0b7]\s*|\*\s+)"
)
_WORD = rf"[{_LATIN}][{_LATIN}'’-]{{0,63}}(?:\{{\w+\}})?"
_TERM = re.compile(rf"[{_LATIN}'’ˈˌ*(][{_LATIN}\d'’ˈˌ·•‧|/(){{}}*.…¹²³ -]{{0,80}}")
# Where a gloss starts for certain: another script, a transcription, a level or a part of speech.
_GLOSS = re.compile(
    rf"[(（\[【]?[{_FOREIGN}]|\s*[\[（]|\s/[^\s/][^/]{{0,60}}/|/\s?[^\s/]{{0,40}}[{_PHONETIC}ˈ]"
    rf"|\s[^\s{_PHONETIC}]{{0,40}}[{_PHONETIC}]|\s[ˈˌ]|\s[ABC][12]\+?$|\s\S{{0,9}}[Ạ-ỹơưđ]"
    r"|\s(?:(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|int|interj|det|aux|abbr|phr|pl)\.(?!m\b)"
    r"|(?:n|v|vt|vi|adj|adv|prep|conj|pron|phr)(?![\w'’-]))"
)
# These start a gloss after a word, but sentences have them too.
_ASIDE = re.compile(r"\s\(|\((?=\w{1,9}\.\)|(?:n|v|adj|adv|noun|verb)\))|\s[-–—]\s|\s?[=→]|\s?[:：]|—")
_TRANSCRIPTION = re.compile(
    rf"[/\[]([^/\[\]]{{2,60}})[/\]]|(?<!\S)([^\s/\[]{{0,40}}[{_PHONETIC}ˈ][^\s/\]]{{0,40}})"
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_TITLE_WORDS = re.compile(r"(?i)\b(?:words|list|vocab\w*|homework|week|unit|lesson|class|stress|report)\b|\d")
_SECTION = re.compile(
    r"(?i)(?:unit|lesson|week|module|chapter|part|list|day|section|page|topic|term|level)\s*\d+[a-z]?\b"
)
_STAND_INS = {"sb": "somebody", "sth": "something", "smb": "somebody", "smth": "something"}
_ARTICLES = re.compile(r"(?i)(?:el|la|los|las|le|les|der|die|das|il|lo|un|une|una|ein|eine|o|de|het) |l['’]")
_SPOKEN = re.compile(r"(?i)\b(?:I|me|my|we|our|yes|thanks|hello|hi|please)\b")  # as no definition is
_MOST_TERM_WORDS = 5


@dataclass(frozen=True, slots=True)
class Entry:
    text: str  # a word, a phrase, or a whole sentence
    part_of_speech: str = ""
    stress: str = ""  # from a column of that name
    ipa: tuple[str, ...] = ()
    sentence: str = ""  # the word's carrier
    context: str = ""


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)* ").endswith((".", "?", "!", "…"))


def part_of_speech(cell: str) -> str:
    """noun, verb, adj, other, or "" for a cell that names none."""
    return _PART_OF.get(cell.strip("().（） ").lower(), "")


def transcriptions(text: str) -> tuple[str, ...]:
    found = (slashed or bare for slashed, bare in _TRANSCRIPTION.findall(text[:300]))
    return tuple(ipa.strip() for ipa in found if re.search("[ˈ'’]", ipa))


def is_english(cell: str) -> bool:
    """Whether a cell holds a word or a short phrase that the dictionary knows."""
    head = _head(_unmarked(cell))[0]
    words = re.findall(r"[^\W\d_]+(?:'[a-z]+)?", head.lower().replace("’", "'"))
    if not 0 < len(words) <= _MOST_TERM_WORDS or _ARTICLES.match(head) or part_of_speech(head):
        return False
    return all(word.isascii() and (word in _STAND_INS or look_up(word[:64])) for word in words)


def is_section(cells: list[str]) -> bool:
    """Whether a line anywhere in a list is a heading, such as "Unit 4: Travel"."""
    line = cells[0]
    is_numbered = _SECTION.match(line.lstrip("# ")) and not ends_sentence(line)
    return len(cells) == 1 and bool(is_numbered or line.endswith((":", "：")) or line.startswith("# "))


def is_title(cells: list[str], following: str) -> bool:
    """Whether a line at the top of a list without headings names the list."""
    line = _unmarked(" ".join(cells))
    if len(cells) > 1 or re.search(r"[*{,;]", line) or ends_sentence(line) or " " not in line:
        return False
    if len(following.split()) > 15 and ends_sentence(following):  # a passage
        return True
    head, gloss = _head(line)
    if _GLOSS.search(line) or (
        gloss and " " not in head and not re.match("(?i)teacher|name|date|class", head)
    ):
        return False
    return (bool(gloss) and " " not in head) or _TITLE_WORDS.search(line) is not None


def words_in(cell: str) -> list[str]:
    """The words of "one, two; three" or "one / two"; none if the cell is not such a run."""
    if re.fullmatch(r"(?:[a-z]{4,30} ){4,999}[a-z]{4,30}", cell):  # a sentence would have little words
        return cell.split()
    if len(chain := re.split(r" [-–—] ", cell)) > 2 or len(chain := re.split(r" ?(?:-?>|→) ?", cell)) > 1:
        return chain if all(_is_word(piece) for piece in chain) else []
    if not re.search("[,;，；、/]", cell) or without_marks(cell)[0] != cell:
        return []
    # Marks inside brackets belong to their word: present (n/v).
    pieces = [piece.strip() for piece in re.findall(r"(?:\([^()]{0,40}\)|[^,;，；、/])+", cell)]
    pieces = [piece for piece in pieces if piece]
    words = sum(_is_word(piece) or bool(part_of_speech(piece)) for piece in pieces)
    has_phrases = words >= 2 and len(pieces) > 2 and words > len(pieces) / 2 and not ends_sentence(cell)
    if has_phrases and all(re.fullmatch(rf"{_WORD}(?: {_WORD})?", piece) for piece in pieces):
        return pieces
    return pieces if words == len(pieces) and not re.search(r"\s/\S+/", cell) else []


def entries_of_cells(cells: list[str], all_words: bool) -> tuple[list[Entry], list[str]]:
    """The entries of a row, and the English words in it that were passed over.

    A second word in another cell may be a topic or a meaning, so it is an entry only with `all_words`.
    """
    if len(cells) == 1 and cells[0].isascii() and cells[0].isalpha():
        return [Entry(cells[0])], []
    cells = [_unmarked(cell) for cell in cells]
    unused: list[str] = []
    run: list[str] = []
    if len(cells) == 1:
        label, colon, rest = cells[0].replace("：", ":").partition(":")
        run = words_in(rest) if colon else []
        if run and (_TITLE_WORDS.search(label) or (label[:1].isupper() and len(run) > 2)):
            cells, all_words, unused = run, True, [label]
        elif run := words_in(cells[0]):
            cells, all_words = run, True
    if not all_words and len(cells) > 1 and part_of_speech(cells[0]):
        cells = [*cells[1:], cells[0]]
    entries: list[Entry] = []
    for cell in cells:
        if entries and part_of_speech(cell):
            entries[-1] = replace(entries[-1], part_of_speech=part_of_speech(cell))
        elif entries and re.match(rf"[/\[ˈˌ]|\S*[{_PHONETIC}]", cell):
            entries[-1] = replace(entries[-1], ipa=entries[-1].ipa + transcriptions(cell))
        elif not re.search(f"[{_LATIN}]", cell):
            continue
        elif entries and _is_example(cell, entries[-1].text):
            entries[-1] = replace(entries[-1], sentence=entries[-1].sentence or without_translation(cell))
        elif not entries or run or (all_words and _is_word(cell)):
            entries += _entries(cell)
        elif (" " not in cell or words_in(cell)) and is_english(cell):
            unused.append(cell)
    return entries, unused


def without_translation(text: str) -> str:
    """A sentence, without what follows it in another script."""
    sentence = re.match(rf"([A-Z\"“*][^{_FOREIGN}]*[.?!\"”])[\s(（-]{{0,4}}[{_FOREIGN}]", text)
    return sentence[1] if sentence else text


def is_stand_in(word: str) -> bool:
    return re.sub("['’]s$", "", word) in _STAND_INS.values()


def _is_example(cell: str, word: str) -> bool:
    """A definition may hold its word too, but is not written as a sentence."""
    stem = re.sub(r"\{.*|\W", "", word.lower().split()[0])[:4]
    is_sentence = " " in cell and (cell[0].isupper() or ends_sentence(cell))
    return is_sentence and not ends_sentence(word) and (stem in cell.lower() or "___" in cell)


def _entries(cell: str) -> list[Entry]:
    if gaps := _CLOZE.findall(cell):
        whole = _CLOZE.sub(r"\1", cell)
        return [Entry(gap, sentence=whole if gap != whole else "") for gap in gaps if gap.strip()]
    head, gloss = _head(cell)
    # Only where a part of speech stands: "(n)", "n." or "- noun", and not in "a noun is ...".
    named = re.findall(r"[(（\[]\s*(\w+)\.?\s*[)）\]]|\b([a-z]+)\.(?!\w*/\w)|^\W*(\w+)$", gloss[:200])
    parts = {part_of_speech("".join(groups)) for groups in named} - {""}
    several = len(parts) != 1 or re.search(r"\b(?:n|v|adj)\.?\s?[/&,]\s?(?:n|v[ti]?|adj)\b", gloss)
    heads = words_in(head) or [head]
    ipa = transcriptions(gloss) if len(heads) == 1 else ()
    part = "" if several else parts.pop()
    return [Entry(_spelt_out(head), part, ipa=ipa) for head in heads if head]


def _head(cell: str) -> tuple[str, str]:
    """What is to be said, and the gloss after it."""
    if cell.isascii() and cell.isalpha():
        return cell, ""
    if translated := re.match(rf"[{_FOREIGN}][^{_LATIN}]*", cell):  # the translation comes first
        cell = cell[translated.end() :].removesuffix(")" if "(" in translated[0] else "")
    cell = without_translation(cell)
    certain, aside = _GLOSS.search(cell, 1, 200), _ASIDE.search(cell, 1, 200)
    for start in sorted(found.start() for found in (certain, aside) if found):
        head, gloss = cell[:start].rstrip(" ,;，"), cell[start:]
        words = len(head.split())
        is_term = words <= _MOST_TERM_WORDS and (_TERM.fullmatch(head) or words_in(head))
        if certain and start == certain.start():
            is_sentence = words > 1 and head[0].isupper() and bool(re.search("[a-z][.?!]$", gloss))
            is_gloss = not is_sentence or bool(re.search(f"[{_PHONETIC}]", gloss))
        else:
            is_sentence = head[:1].isupper() and (
                gloss.endswith(("?", "!")) or (words > 1 and ends_sentence(gloss))
            )
            is_speech = (
                head[:1].isupper() and ends_sentence(gloss) and (len(head) == 1 or _SPOKEN.search(gloss))
            )
            is_gloss = not (is_sentence or is_speech) and gloss.count("*") < 2
        if is_term and is_gloss:
            # Dictionaries number the words that are spelt alike.
            return re.sub(r"^([a-z]{2,}) ?[1-4¹²³]$", r"\1", head), gloss
    return cell.rstrip("¹²³"), ""


def _spelt_out(term: str) -> str:
    """colo(u)r, (be) able to, depend on sth."""
    if term.isalpha() or (ends_sentence(term) and term[0].isupper()):
        return term
    term = re.sub(r"(?<=[a-z])\([a-z]{1,3}\)", "", term)
    term = re.sub(r"\b(sm?b|sm?th)\b\.?", lambda short: _STAND_INS[short[1]], term)
    return " ".join(re.sub(r"[()…]|\.{3}", " ", term).replace("/some", " or some").split()) or term


def _is_word(cell: str) -> bool:
    return bool(re.fullmatch(rf"{_WORD}(?:\s*[(（][^()]*[)）])?", cell))


def _unmarked(cell: str) -> str:
    """Without its number or bullet, and without the stars by which exam lists grade their words."""
    bullet = BULLET.match(cell) or (None if ends_sentence(cell) else re.match(r"\d{1,5}\s+(?=[a-z*])", cell))
    cell = (cell[bullet.end() :] if bullet else cell).strip(_MARKS + " ")
    if cell.count("*") > 1 and re.search(r"\*\w[^*]*(?<!\s)\*", cell):  # a focus
        return cell
    return re.sub(r"^[*＊]+\s*|(?<=[a-z])[*＊†]+(?!\w)", "", cell)
