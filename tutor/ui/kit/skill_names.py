"""What the skills are called."""

from tutor.ui.kit.i18n import tr


def skill_name(skill: str) -> str:
    names = {
        "stress": tr("Word stress"),
        "focus": tr("Sentence focus"),
        "sounds": tr("Sounds"),
        "tunes": tr("Tunes"),
        "rhythm": tr("Rhythm"),
    }
    return names.get(skill, skill)
