"""Charts as PNG files, drawn with no display."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tutor.training.papers.report import Chart, Panel, percent

_OURS, _PAPER, _BASELINE = "#1f5fa8", "#c2570c", "#6b7280"
_BACKING = {"color": "white", "pad": 0}


def _draw(axes: Axes, panel: Panel, chart: Chart) -> None:
    ours = [point.ours for point in panel.points]
    axes.plot(ours, "o-" if chart.ordered else "o", color=_OURS, label="Ours")
    given = [(at, point.paper) for at, point in enumerate(panel.points) if point.paper is not None]
    if given:
        axes.plot(*zip(*given, strict=True), "D", color=_PAPER, fillstyle="none", label="Paper")
    for at, point in enumerate(panel.points):
        ours_above = point.paper is None or point.ours >= point.paper
        for value, colour, above in ((point.ours, _OURS, ours_above), (point.paper, _PAPER, not ours_above)):
            if value is not None:
                offset = (0, 7 if above else -14)
                axes.annotate(
                    percent(value),
                    (at, value),
                    offset,
                    textcoords="offset points",
                    ha="center",
                    color=colour,
                    bbox=_BACKING,
                )
    baseline = f"{panel.baseline.name}, {percent(panel.baseline.ours)}"
    axes.axhline(panel.baseline.ours, color=_BASELINE, linestyle="--", linewidth=1, label=baseline)
    axes.set_xticks(range(len(ours)), [point.name for point in panel.points])
    axes.set(title=panel.title, xlabel=chart.axis, ylabel="Syllables right (%)", xlim=(-0.5, len(ours) - 0.5))
    axes.margins(y=0.18)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(
        loc="upper center", bbox_to_anchor=(0.5, -0.27), ncols=3, frameon=False, fontsize=8, columnspacing=1
    )


def save_chart(chart: Chart, folder: Path) -> None:
    figure = Figure(figsize=(5 * len(chart.panels), 3.8), layout="constrained")
    figure.suptitle(chart.title)
    for axes, panel in zip(
        figure.subplots(1, len(chart.panels), squeeze=False)[0], chart.panels, strict=True
    ):
        _draw(axes, panel, chart)
    figure.savefig(folder / chart.file, dpi=100)
