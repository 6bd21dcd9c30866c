"""Which building stands on which plot."""

from __future__ import annotations

from typing import Final

from crab_env.sim.parts import Part

PLOTS: Final = [560.0, 603.0, 646.0, 689.0, 732.0, 775.0, 818.0]
PLOT_GAP: Final = 43.0
BUILDINGS: Final = [
    "den", "workshop", "ore_pile", "crushing_yard", "bar_stack", "stockpile", "collector"
]  # fmt: skip
LINE_DEPTH: Final = 0.78  # where crabs stand to work at a building

ANNEX_PLOTS: Final = [300.0, 343.0, 386.0]
ANNEX_BUILDINGS: Final = ["annex_pile", "annex_yard"]
ANNEX_DEPTH: Final = 0.5
SPARE: Final = ""

PAD_DEPTH: Final = 0.86


class Layout(Part):
    """The plots' occupants, and each building's x."""

    def __init__(self) -> None:
        self.plots = list(BUILDINGS)
        self.annex_plots = [*ANNEX_BUILDINGS, SPARE]
        self.den = PLOTS[0]
        self.workshop = PLOTS[1]
        self.ore_pile = PLOTS[2]
        self.crushing_yard = PLOTS[3]
        self.bar_stack = PLOTS[4]
        self.stockpile = PLOTS[5]
        self.collector = PLOTS[6]
        self.annex_pile = ANNEX_PLOTS[0]
        self.annex_yard = ANNEX_PLOTS[1]

    @property
    def pad(self) -> float:
        return (self.ore_pile + self.crushing_yard) / 2.0

    def plot_of(self, building: str) -> int:
        return self._row_of(building).index(building)

    def move(self, building: str, plot: int) -> None:
        """Set a building on a plot, swapping with whatever is there."""
        row = self._row_of(building)
        row[row.index(building)] = row[plot]
        row[plot] = building
        for name, x in zip(self.plots + self.annex_plots, PLOTS + ANNEX_PLOTS, strict=True):
            if name != SPARE:
                setattr(self, name, x)

    def _row_of(self, building: str) -> list[str]:
        return self.annex_plots if building in ANNEX_BUILDINGS else self.plots
