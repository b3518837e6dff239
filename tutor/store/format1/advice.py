"""The advice of format 1, which was stored in full, and the id that each piece has now."""

_TEMPLATES = {
    "focus.good": "Good. The main accent was on {0}.",
    "focus.unclear": "The main accent was not clear. Try again, and make {0} stand out.",
    "focus.heard": "The main accent was on {0}.",
    "focus.turn": "Make {0} longer, and let your voice turn there.",
    "focus.longer-higher": "Make {0} longer and higher.",
    "focus.low-after": "Keep the words after it low and light.",
    "focus.lighter": "Say “{0}” more lightly.",
    "focus.none-strong": "No word stood out. Choose the most important word and make it longer and higher.",
    "focus.all-strong": "Every word was strong. Say the small words quickly and lightly.",
    "reading.other-words": "That sounded like other words. Read the sentence and say it again.",
    "reading.not-heard": "“{0}” was not heard. Say it again, clearly.",
    "recording.no-speech": "No speech was heard. Check the microphone, then say the sentence again.",
    "recording.noise": "There is too much noise. Find a quieter place or move nearer the microphone.",
    "recording.clipped": "The recording is too loud and distorted. Move back from the microphone.",
    "recording.whisper": "No clear voice was heard. Do not whisper: say it in your normal voice.",
    "stress.good": "Good. You stressed {0}.",
    "stress.flat": "That was flat: no syllable stood out.",
    "stress.try-again": "Try again.",
    "stress.unclear": "The stress was not clear. Try again, and make {0} stand out.",
    "stress.heard": "You stressed {0}.",
    "stress.heard-number": "You stressed syllable {0}.",
    "stress.longer-higher-louder": "Make {0} longer, higher and louder.",
    "stress.longer-higher": "Make {0} longer and higher.",
    "stress.longer-louder": "Make {0} longer and louder.",
    "stress.higher-louder": "Make {0} higher and louder.",
    "stress.longer": "Make {0} longer.",
    "stress.higher": "Make {0} higher.",
    "stress.louder": "Make {0} louder.",
    "stress.stand-out": "Make {0} stand out more.",
    "stress.full-vowel": "Give {0} its full, clear vowel.",
    "stress.weak-vowel": "Say “{0}” quickly, with a weak “uh” sound.",
    "stress.keep-short": "Keep “{0}” short.",
    "stress.added-at-end": "You added a syllable at the end. Finish the word with no extra vowel.",
    "stress.added": "You added a syllable. Say the consonants together, with no vowel between them.",
    "stress.dropped": "The syllable “{0}” was missing. Say it lightly.",
}


def advice_id(template: str, skill: str) -> str:
    """Empty for a template that has none. The two skills share one."""
    ids = [one for one, text in _TEMPLATES.items() if text == template]
    return min(ids, key=lambda one: not one.startswith(skill), default="")
