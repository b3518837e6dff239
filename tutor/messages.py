"""Sentences for the user, kept apart from their values so that the window can translate them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """An English `str.format` template and the values of its numbered fields."""

    template: str
    values: tuple[str, ...] = ()
    id: str = ""  # of advice, which is stored under it: see `tutor.advice`

    def __str__(self) -> str:
        return self.template.format(*self.values)


def say(template: str, *values: object) -> Message:
    """`template` must be a literal: the translation catalogue is collected from these calls."""
    return Message(template, tuple(str(value) for value in values))


def english(messages: tuple[Message, ...]) -> str:
    return " ".join(str(message) for message in messages)
