"""`stress-tutor lookup`: how texts are expected to be said."""

import sys
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from tutor.errors import Refusal
from tutor.lexicon.words import Accent, Reading, Token


def lookup(
    texts: Annotated[
        list[str], typer.Argument(metavar="TEXT...", help="Words or sentences, each in quotes.")
    ],
    json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each text.")] = False,
    accent: Annotated[Accent, typer.Option(help="any teaches American, and accepts British too.")] = "any",
) -> None:
    """Show how each text is expected to be said."""
    from tutor.lexicon.sentence import parse

    refused = False
    for text in texts:
        tokens: Sequence[Token] = ()
        status, message = "ok", ""
        try:
            # Arguments that are not valid in the terminal's encoding arrive as surrogates.
            tokens = parse(text.encode(errors="replace").decode(), accent)
        except Refusal as refusal:
            status, message, refused = refusal.status, str(refusal), True
        if json:
            _print_json({"status": status, "message": message, "words": [_fields(token) for token in tokens]})
        elif tokens:
            print(*_lines(tokens), sep="\n", end="\n\n" if len(texts) > 1 and len(tokens) > 1 else "\n")
        else:
            print(message, file=sys.stderr)
    if refused:
        raise typer.Exit(1)


def _print_json(fields: dict[str, object]) -> None:
    import msgspec

    sys.stdout.buffer.write(msgspec.json.encode(fields) + b"\n")


def _taught(token: Token) -> Reading:
    """In BUS station, the second word's stress is only a secondary one."""
    from tutor.lexicon.stress import with_pattern

    reading = token.accepted[0]
    return with_pattern(reading, reading.pattern.replace("1", "2")) if token.compound_tail else reading


def _fields(token: Token) -> dict[str, object]:
    from tutor.lexicon.matching import can_be_wrong

    taught = _taught(token)
    return {
        "text": token.text,
        "spoken": " ".join(said.spoken for said in (token, *token.signs)),
        "sentence": token.sentence,
        "expected": taught.pattern,
        "expected_syllables": [syllable.text for syllable in taught.syllables],
        "ipa": taught.ipa,
        "accepted": list(dict.fromkeys(reading.pattern for reading in (taught, *token.accepted))),
        "scored": can_be_wrong(token),
        "guessed": token.guessed,
        "compound_tail": token.compound_tail,
        "focus": token.focus,
        "tune": token.tune or None,
    }


def _lines(tokens: Sequence[Token]) -> Iterator[str]:
    rows = [
        (
            token.text,
            _shown(_taught(token)),
            f"/{_taught(token).ipa}/",
            "; ".join(_notes(tokens, index)),
        )
        for index, token in enumerate(tokens)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _shown(reading: Reading) -> str:
    """re·CORD."""
    strong = reading.primaries if len(reading.syllables) > 1 else ()
    pieces = (s.text.upper() if at in strong else s.text.lower() for at, s in enumerate(reading.syllables))
    return "·".join(piece.strip("-") for piece in pieces)


def _notes(tokens: Sequence[Token], index: int) -> Iterator[str]:
    from tutor.lexicon.matching import accepted_places, can_be_wrong, other_stresses

    token = tokens[index]
    taught = token.accepted[0]
    if token.guessed:
        yield "a guess: it is in no dictionary"
    elif others := dict.fromkeys([*token.alternatives, *other_stresses(token)]):
        yield "also " + ", ".join(f"{_shown(reading)} /{reading.ipa}/" for reading in others)
    if len(taught.syllables) > 1 and accepted_places(token, taught) and not can_be_wrong(token):
        yield "stress not scored"
    if token.compound_tail:
        yield f"a compound: {tokens[index - 1].text.upper()} {token.text}"
    if token.focus:
        yield "the main accent"
    if token.tune:
        yield f"tune: {token.tune}"
