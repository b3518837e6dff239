"""What an experiment gives back, and its Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

NOT_GIVEN = "–"


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def markdown(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        table = "\n".join(f"| {' | '.join(line)} |" for line in lines)
        return "\n\n".join(filter(None, [f"### {self.title}", self.note, table]))


@dataclass(frozen=True)
class Point:
    name: str
    ours: float  # accuracies are in per cent
    paper: float | None


@dataclass(frozen=True)
class Panel:
    title: str
    points: Sequence[Point]
    baseline: Point


@dataclass(frozen=True)
class Chart:
    file: str
    title: str
    axis: str
    panels: Sequence[Panel]
    ordered: bool  # whether the points lie on a scale, and so are joined by a line

    def markdown(self) -> str:
        rows = [
            (panel.title, point.name.replace("\n", " "), percent(point.ours), percent(point.paper))
            for panel in self.panels
            for point in (*panel.points, panel.baseline)
        ]
        return Table(
            self.title, ("Task", self.axis, "Ours", "Paper"), rows, f"![{self.title}]({self.file})"
        ).markdown()


def percent(value: float | None) -> str:
    return NOT_GIVEN if value is None else f"{value:.1f}"
