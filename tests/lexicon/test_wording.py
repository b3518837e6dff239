import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import Refusal
from tutor.lexicon.pasted import clean_passage, sentences_of
from tutor.lexicon.sentence import parse, word_spans


def read_aloud(text, accent="any"):
    return " ".join(token.spoken for token in parse(text, accent)).lower()


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Louis XIV", "louis the fourteenth"),
        ("King Olaf V died", "king olaf the fifth died"),
        ("World War I began", "world war one began"),
        ("In this chapter I explain", "in this chapter i explain"),
        ("Part Ⅵ", "part six"),
        ("Malcolm X", "malcolm x"),
        ("€3.5m", "three point five million euros"),
        ("US$7 billion", "seven billion dollars"),
        ("£5-10 million", "five to ten million pounds"),
        ("Dec. 25", "december twenty fifth"),
        ("on 12 June 1990", "on the twelfth of june nineteen ninety"),
        ("the 4th of July", "the fourth of july"),
        ("1999-12-01", "december first nineteen ninety nine"),
        ("next Sat. at noon", "next saturday at noon"),
        ("I sat. Jan came.", "i sat jan came"),
        ("8 m² and 1 km", "eight square meters and one kilometer"),
        ("20 °C", "twenty degrees celsius"),
        ("9m/s", "nine meters per second"),
        ("5G", "five g"),
        ("see pp. 10-12", "see pages ten to twelve"),
        ("He said no. 20 people left.", "he said no twenty people left"),
        ("555-0134", "five five five zero one three four"),
        ("ann@mail.org", "ann at mail dot org"),
        ("tell sb/sth", "tell somebody something"),
        ("St. Paul", "saint paul"),
        ("H2O", "h two o"),
        ("an HSK test", "an h s k test"),
        ("NASA", "nasa"),
        ("OpenAI", "open a i"),
        ("a good um-\r\nbrella", "a good umbrella"),
        ("um\ufffebrella", "umbrella"),
        ("well-\nknown", "well known"),
        ("pre- and post-war", "pre and post war"),
        ("Tea[1, 2] is old.[note 3] Rice¹² too.", "tea is old rice too"),
    ],
)
def test_text_is_read_as_people_read_it(text, spoken):
    assert read_aloud(text) == spoken


def test_british_dates_and_numbers():
    assert read_aloud("3/4/2021", "gb") == "the third of april twenty twenty one"
    assert read_aloud("3/4/2021", "us") == "march fourth twenty twenty one"
    assert read_aloud("205", "gb") == "two hundred and five"


@pytest.mark.parametrize("joint", ["—", "--", ",", "…", "/", ";", "."])
def test_punctuation_parts_two_words(joint):
    text = f"so tired{joint}*Sleepy* now"
    assert [token.text for token in parse(text)] == ["so", "tired", "Sleepy", "now"]
    assert [text[start:end] for start, end in word_spans(text)][1:3] == [f"tired{joint}", "*Sleepy*"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["C. S. Lewis met Prof. Hill on Feb. 2 at No. 4.", "It rained."],
        ["We chose plan B.", "Then the U.S. Navy came."],
        ["“Why?” she asked.", "Bring pens, ink, etc.", "Tom left at 5 p.m.", "He was late."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    text = " ".join(sentences)
    assert list(sentences_of(text)) == sentences
    assert parse(text)[-1].sentence == len(sentences) - 1


def test_a_pasted_passage_keeps_its_paragraphs():
    pasted = (
        "Our river\r\nThe river that runs through our town begins in the moun-\r\n"
        "tains, where Dr. Hall and the pupils of the school in\r\nOxford measured it.[2]\r\n"
        "Nobody swims there now.*\r\n\r\nThe end\r\n"
    )
    assert clean_passage(pasted).split("\n\n") == [
        "Our river",
        "The river that runs through our town begins in the mountains, where Dr. Hall and the pupils of the "
        "school in Oxford measured it.",
        "Nobody swims there now.",
        "The end",
    ]


PARTS = (
    "record|live|May|Jan.|Henry|Chapter|VIII|I|A|No.|$2|£|million|3|21st|0|m|km/h|°C|²|¹|[3]|www.|.com|@|bus|"
    "station|GDP|s|é|"
    "hos-\n|pital|\xad|\ufffe|—|-|/|.|,|?|*|{noun}|{2}|{rise}|(|)|’|#|&|:|\n\n|2024-03-15|٣|ß| | | | | "
)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PARTS.split("|")), max_size=10).map("".join),
    st.sampled_from(["any", "us", "gb"]),
)
def test_pasted_text_gives_sound_tokens_or_a_message(text, accent):
    list(sentences_of(clean_passage(text)))
    try:
        tokens = parse(text, accent)
    except Refusal as refusal:
        assert refusal.status == "bad_text" and str(refusal)
        return
    assert len(tokens) == len(word_spans(text))
    assert [token.readings for token in tokens] == [token.readings for token in parse(text)]
    for token in tokens:
        assert token.spoken.isascii() and token.spoken.strip()
        assert token.accepted and all(reading.syllables and reading.ipa for reading in token.accepted)
        assert {one.phones for one in token.accepted} <= {one.phones for one in token.readings}
