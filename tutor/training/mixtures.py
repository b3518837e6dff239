"""What each branch of the encoder learns from: the sets of views, and their shares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.training.data.clips import Clip
from tutor.training.data.corpora import fold_of
from tutor.training.material import Material
from tutor.training.networks.views import Mixture, View
from tutor.training.synthetic.accent_examples import retuned
from tutor.training.synthetic.restress import restressed
from tutor.training.synthetic.screening import screened

Shares = Mapping[str, float]

VIEWS = {
    "readers": 4500,
    "readers-alone": 3000,
    "syllables": 2000,
    "no-speaker": 700,
    "learners": 6000,
    "words": 3000,
    "prominence": 1400,
    "kokoro": 4500,
    "piper": 2500,
    "moved-readers": 2500,
    "moved-words": 1000,
    "moved-learners": 1000,
    "retuned-readers": 4000,
    "retuned-synthetic": 1500,
    "retuned-learners": 1000,
    "fresh-tunes": 2000,
}
# Sets whose speakers are split into folds. The rest are shared by every fold's models.
IN_FOLDS = ("learners", "words", "moved-words", "moved-learners")

# Shares of the views drawn. A view of a reader or a learner is four times as long as one of a word.
PHONES = {"readers": 20, "prominence": 5, "kokoro": 9, "piper": 3, "readers-alone": 14, "syllables": 8}
PHONES |= {"no-speaker": 2, "moved-readers": 3, "retuned-readers": 6, "learners": 30, "words": 10}
STRESS = {"readers": 16, "kokoro": 20, "piper": 8, "moved-readers": 10, "retuned-synthetic": 5}
STRESS |= {"learners": 30, "words": 5, "moved-words": 2, "moved-learners": 4}
ACCENT = {"prominence": 20, "retuned-readers": 50, "retuned-synthetic": 18, "retuned-learners": 12}


def words_alone(clips: Sequence[Clip], shortest_frames: int = 34) -> list[Clip]:
    """Stressed words of one syllable, cut out of their sentences."""
    return [
        clip.cut(at, at, 15)
        for clip in clips
        for at, (token, word) in enumerate(zip(clip.tokens, clip.words, strict=True))
        if word
        and len(word.syllables) == 1
        and not token.function_word
        and word.end - word.start >= shortest_frames
    ]


@dataclass
class Mixtures:
    material: Material
    _views: dict[str, list[View]] = field(default_factory=dict)

    @cached_property
    def _synthetic(self) -> list[Clip]:
        return screened(self.material.aligned("synthetic-kokoro") + self.material.aligned("synthetic-piper"))

    def _clips(self, name: str) -> Sequence[Clip | None]:
        material, count, seed = self.material, VIEWS[name], self.material.seed
        kind, _, source = name.partition("-")
        makers: dict[str, Callable[[], Sequence[Clip | None]]] = {
            "readers-alone": lambda: words_alone(self._plain("readers")),
            "syllables": lambda: words_alone(material.aligned("syllables"), 0),
            "no-speaker": lambda: [None],
            "fresh-tunes": lambda: retuned(self._plain("readers"), count, seed + 1),
            f"retuned-{source}": lambda: retuned(self._plain(source), count, seed),
            f"moved-{source}": lambda: restressed(self._plain(source), count, seed),
        }
        return makers[name]() if name in makers else self._plain(kind)

    def _plain(self, name: str) -> list[Clip]:
        material = self.material
        if name == "readers":
            return material.readers("training")
        if name == "learners":
            return material.learners
        if name == "words":  # those with a sense are the only human minimal pairs
            return [clip for clip in material.words if not clip.utterance.cells.get("sense")]
        if name == "prominence":  # a third of its readers measure it
            return [clip for clip in material.aligned(name) if fold_of(clip.utterance.speaker) != 0]
        return [
            clip for clip in self._synthetic if name in ("synthetic", clip.utterance.corpus.split("-")[-1])
        ]

    def views(self, name: str) -> list[View]:
        if name not in self._views:
            self._views[name] = self.material.views(name, lambda: self._clips(name), VIEWS[name])
        return self._views[name]

    def shared(self, shares: Shares) -> Mixture:
        return [(share, self.views(name)) for name, share in shares.items() if name not in IN_FOLDS]

    def without(self, fold: int | None, shares: Shares) -> Mixture:
        """All of `shares`, but for the speakers of `fold`."""

        def outside(views: list[View]) -> list[View]:
            return [view for view in views if view.clip and fold_of(view.clip.utterance.speaker) != fold]

        own = [(share, outside(self.views(name))) for name, share in shares.items() if name in IN_FOLDS]
        return [*self.shared(shares), *own]

    def people(self) -> set[str]:
        return {view.clip.utterance.person for name in VIEWS for view in self.views(name) if view.clip}
