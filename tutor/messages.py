"""Sentences for the user, kept apart from their values so that the window can translate them."""

import re
from dataclasses import dataclass

# Control codes, and the marks that reverse the direction of what follows. A terminal would obey them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Message:
    """An English `str.format` template and the values of its numbered fields."""

    template: str
    values: tuple[str, ...] = ()
    id: str = ""  # of advice, which is stored under it: see `tutor.advice`

    def __str__(self) -> str:
        return self.template.format(*self.values)


def printable(value: object) -> str:
    """A user's text, file name or title, safe to show."""
    return _CONTROLS.sub("\ufffd", str(value).replace("\r\n", "\n"))


def say(template: str, *values: object) -> Message:
    """`template` must be a literal: the translation catalogue is collected from these calls."""
    return Message(template, tuple(map(printable, values)))


def english(messages: tuple[Message, ...]) -> str:
    return " ".join(str(message) for message in messages)
