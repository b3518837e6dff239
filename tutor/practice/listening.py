"""Questions for ear training, drawn from the lessons. Making one takes the dictionary."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from typing import Literal

from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse, word_spans
from tutor.lexicon.weak_forms import weak_forms
from tutor.lexicon.words import Accent
from tutor.messages import Message, say
from tutor.practice.lessons import Lesson
from tutor.store.records import Exercise

Game = Literal["stress", "senses", "pairs", "endings", "focus", "tunes", "meanings", "groups", "weak"]

SKILL_OF: dict[Game, str] = {
    "stress": "stress", "senses": "stress", "pairs": "sounds", "endings": "sounds", "focus": "focus",
    "tunes": "tunes", "meanings": "tunes", "groups": "rhythm", "weak": "rhythm",
}  # fmt: skip

_CARRIER = "The word is "  # the voice says a short word less clearly by itself
_MOST_CHOICES = 3  # of whole sentences
_MOST_WORDS = 9  # each has a number key
_ENDINGS = """cat/cats book/books dog/dogs key/keys bus/buses box/boxes page/pages win/wins hand/hands
    walk/walked stop/stopped laugh/laughed wash/washed play/played call/called move/moved want/wanted
    wait/waited sport/support train/terrain blow/below claps/collapse steam/esteem state/estate
    sleep/asleep pay/play/pray back/black fight/flight/fright sick/stick top/stop seat/street
    bell/belt car/card ten/tent sold/sole guess/guest"""
_PAUSES = (
    ("Can you hear, Daniel?", "Can you hear Daniel?"),
    ("I need paper, bags, and string.", "I need paper bags, and string."),
    ("We had fruit, salad, and tea.", "We had fruit salad, and tea."),
    ("Twenty, two, and five.", "Twenty two, and five."),
    ("Bring the ice, cream, and cake.", "Bring the ice cream, and cake."),
    ("Please call Mary, Ann, and Joe.", "Please call Mary Ann, and Joe."),
)
# Each choice makes good English, so that only the ear can tell.
_WEAK_FRAMES = (
    ("It's a letter {} Anna.", "for from to"),
    ("I'd like {} ticket.", "a the"),
    ("We {} come on Monday.", "can can't"),
    ("The shops {} closed.", "are were"),
    ("We have tea {} cake.", "or and"),
    ("Don't throw it {} me.", "at to"),
    ("Is this the train {} London?", "for from to"),
    ("It's a picture {} my mother.", "of for from"),
    ("The door {} open.", "is was"),
    ("I'll ask {} today.", "them him her"),
    ("She needs {} apple.", "an the"),
    ("They {} swim very well.", "can can't"),
)


@dataclass(frozen=True)
class Choice:
    shown: str | Message
    spoken: str  # with markup, for the model voice


@dataclass(frozen=True)
class Question:
    game: Game
    ask: Message
    choices: tuple[Choice, ...]
    answer: int  # the choice that is said
    pattern: str = ""  # where the choices are the parts of one word or sentence, a digit for each
    shown: str = ""  # beside the question
    example: str = ""  # beside the answer

    @property
    def spoken(self) -> str:
        return self.choices[self.answer].spoken


@dataclass(frozen=True)
class WordQuestion:
    """A word by itself, as it is taught."""

    word: str
    text: str  # for the model voice
    syllables: tuple[str, ...]
    pattern: str
    stressed: int  # counted from 0

    @property
    def spelt(self) -> str:
        return "".join(
            text.upper() if at == self.stressed else text.lower() for at, text in enumerate(self.syllables)
        )


def deal(
    games: Sequence[Game],
    lessons: Sequence[Lesson],
    count: int,
    accent: Accent = "any",
    first: Collection[str] = (),
    avoid: Collection[str] = (),
    seed: int | None = None,
    keep: Callable[[Question], bool] | None = None,
) -> list[Question]:
    """Up to `count` questions, from the games in turn. The lessons with an id in `first` are drawn on
    first, and items with a name in `avoid` never."""
    dealer = _Dealer(lessons, accent, first, avoid, random.Random(seed))
    decks = {game: filter(keep, _DECKS[game](dealer)) for game in games}
    dealt = (next(decks[game], None) for game in islice(cycle(games), count * len(games)))
    questions = list(islice(filter(None, dealt), count))
    # A teacher's own lessons may leave a game with nothing to ask.
    return questions or list(islice(filter(keep, _endings(dealer)), count))


def heard_word(exercise: Exercise, accent: Accent = "any") -> WordQuestion:
    if exercise.target is None:
        raise ValueError(f"{exercise.text!r} practises no single word")
    token = parse(exercise.text, accent)[exercise.target]
    reading = token.accepted[0]
    stressed = reading.primaries[-1] if reading.primaries else 0
    syllables = tuple(syllable.text for syllable in reading.syllables)
    return WordQuestion(token.text, _stressed_on(token.text, stressed), syllables, reading.pattern, stressed)


def word_alone(exercise: Exercise) -> str:
    """An exercise's target as a text of its own, read as it is in its sentence."""
    word = heard_word(exercise, exercise.accent)
    if len(word.syllables) > 1:
        return word.text
    tag = re.search(r"\{\w+\}", exercise.text[slice(*word_spans(exercise.text)[exercise.target or 0])])
    return f"*{word.word}{tag[0] if tag else ''}*."


def _stressed_on(word: str, syllable: int) -> str:
    return f"*{word}{{{syllable + 1}}}*."


@dataclass(frozen=True)
class _Dealer:
    lessons: Sequence[Lesson]
    accent: Accent
    first: Collection[str]
    avoid: Collection[str]
    chance: random.Random

    def items(self, *skills: str) -> list[Exercise]:
        found = (one for lesson in self.lessons for one in lesson.exercises)
        return [one for one in found if one.skills and one.skills[0] in skills]

    def shuffled(self, groups: Iterable[Sequence[Exercise]]) -> list[Sequence[Exercise]]:
        kept = self.mixed(group for group in groups if all(one.name not in self.avoid for one in group))
        return sorted(kept, key=lambda group: group[0].lesson not in self.first)

    def mixed[T](self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.chance.random())

    def one_of(self, game: Game, ask: Message, choices: Sequence[Choice], shown: str = "") -> Question:
        return Question(game, ask, tuple(choices), self.chance.randrange(len(choices)), shown=shown)

    def twins(self, *skills: str) -> list[Sequence[Exercise]]:
        """Items that have the same words, and differ in how they are said."""
        by_words = defaultdict(list)
        for exercise in self.items(*skills):
            by_words[_bare(exercise.text)].append(exercise)
        groups = (self.mixed(group)[:_MOST_CHOICES] for group in by_words.values())
        return self.shuffled(group for group in groups if len(group) > 1)


def _stress(dealer: _Dealer) -> Iterator[Question]:
    for (exercise,) in dealer.shuffled([one] for one in dealer.items("stress") if one.target is not None):
        word = heard_word(exercise, dealer.accent)
        choices = tuple(Choice(text, _stressed_on(word.word, at)) for at, text in enumerate(word.syllables))
        pattern = "".join(
            "1" if at == word.stressed else digit.replace("1", "2") for at, digit in enumerate(word.pattern)
        )
        yield Question("stress", say("Which part is the strongest?"), choices, word.stressed, pattern)


def _senses(dealer: _Dealer) -> Iterator[Question]:
    by_label = {one.label: one for one in dealer.items("stress")}
    labels = ((label, label.replace("(noun)", "(verb)")) for label in by_label if label.endswith("(noun)"))
    for pair in dealer.shuffled(
        [by_label[noun], by_label[verb]] for noun, verb in labels if verb in by_label
    ):
        noun, verb = (heard_word(one, dealer.accent) for one in pair)
        if noun.stressed != verb.stressed:
            choices = (
                Choice(say("Noun: {0}", noun.spelt), noun.text),
                Choice(say("Verb: {0}", verb.spelt), verb.text),
            )
            answer = dealer.chance.randrange(2)
            ask = say("Which “{0}” do you hear?", noun.word)
            yield Question("senses", ask, choices, answer, example=without_markup(pair[answer].text))


def _pairs(dealer: _Dealer) -> Iterator[Question]:
    words = ([one for one in lesson.exercises if one.expected and one.label] for lesson in dealer.lessons)
    for pair in dealer.shuffled(pair for own in words for pair in pairwise(own)):
        one, other = (parse(e.text, dealer.accent)[e.target or 0].accepted[0].phones for e in pair)
        differences = [{a, b} for a, b in zip(one, other, strict=False) if a != b]
        if len(one) == len(other) and len(differences) == 1 and differences[0] <= set(pair[0].expected):
            choices = [Choice(heard_word(e).word.lower(), _CARRIER + word_alone(e)) for e in pair]
            yield dealer.one_of("pairs", say("Which word do you hear?"), choices)


def _endings(dealer: _Dealer) -> Iterator[Question]:
    for words in dealer.mixed(_ENDINGS.split()):
        choices = [Choice(word, f"{_CARRIER}*{word}*.") for word in words.split("/")]
        yield dealer.one_of("endings", say("Which word do you hear?"), choices)


def _focus(dealer: _Dealer) -> Iterator[Question]:
    for (exercise,) in dealer.shuffled([one] for one in dealer.items("focus")):
        tokens, text = parse(exercise.text), exercise.text.replace("*", "")
        pattern = "".join(str(int(token.focus)) for token in tokens)
        if (
            pattern.count("1") == 1
            and len(tokens) <= _MOST_WORDS
            and not any(t.punctuation for t in tokens[:-1])
        ):
            starred = (f"{text[:a]}*{text[a:b]}*{text[b:]}" for a, b in word_spans(text))
            choices = tuple(Choice(token.text, said) for token, said in zip(tokens, starred, strict=True))
            ask = say("Which word is the strongest?")
            yield Question("focus", ask, choices, pattern.index("1"), pattern, example=exercise.context)


def _tunes(dealer: _Dealer) -> Iterator[Question]:
    """The tune is drawn by chance, so that the words cannot give it away."""
    names = {"rise": say("↗ Up"), "fall": say("↘ Down"), "fall-rise": say("↘↗ Down, then up")}
    for (exercise,) in dealer.shuffled([one] for one in dealer.items("tunes")):
        if last := re.fullmatch(r"(.*\{)(rise|fall|fall-rise)(\}\W*)", exercise.text):
            tunes = dict.fromkeys(["rise", "fall", last[2]])
            choices = [Choice(names[tune], last[1] + tune + last[3]) for tune in tunes]
            shown = without_markup(exercise.text).rstrip(".?!…") + " …"
            yield dealer.one_of("tunes", say("Where does the voice go at the end?"), choices, shown)


def _meanings(dealer: _Dealer) -> Iterator[Question]:
    for twins in dealer.twins("focus", "tunes"):
        if len({one.context for one in twins} - {""}) == len(twins):
            choices = [Choice(one.context, one.text) for one in twins]
            yield dealer.one_of("meanings", say("Listen. Which one fits?"), choices, _bare(twins[0].text))


def _groups(dealer: _Dealer) -> Iterator[Question]:
    """The voice often runs through a comma, so each group is said as a sentence of its own."""
    taught = ([one.text for one in twins] for twins in dealer.twins("rhythm"))
    for texts in dealer.mixed([*taught, *_PAUSES]):
        choices = [Choice(without_markup(text), text.replace(",", "{rise}.")) for text in texts]
        if len({tuple(bool(token.punctuation) for token in parse(text)) for text in texts}) == len(texts):
            yield dealer.one_of("groups", say("Listen to the pauses. Which one do you hear?"), choices)


def _weak(dealer: _Dealer) -> Iterator[Question]:
    """By turns: which little word was it, and was it said weak or strong?"""
    for frame, words in dealer.mixed(_WEAK_FRAMES):
        choices = [Choice(word, frame.format(word)) for word in words.split()]
        yield dealer.one_of("weak", say("Which little word do you hear?"), choices, frame.format("____"))
        word = words.split()[0]
        if forms := weak_forms(parse(frame.format(word))).get(frame.split().index("{}")):
            choices = [
                Choice(say("Weak: “{0}”", forms.respelled), frame.format(word)),
                Choice(say("Strong and clear"), frame.format(word + "{1}")),
            ]
            yield dealer.one_of("weak", say("How is “{0}” said?", word), choices, frame.format(word))


def _bare(text: str) -> str:
    """The words alone, with nothing to show how they are said."""
    return " ".join(re.findall(r"[\w'’-]+", without_markup(text)))


_DECKS: dict[Game, Callable[[_Dealer], Iterator[Question]]] = {
    "stress": _stress, "senses": _senses, "pairs": _pairs, "endings": _endings, "focus": _focus,
    "tunes": _tunes, "meanings": _meanings, "groups": _groups, "weak": _weak,
}  # fmt: skip
