"""The lab report: what the food web has been up to, as plain data for the Ledger."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Final

from crab_env.kit.i18n import _
from crab_env.render.sealife.species import Species

OBSERVATIONS_KEPT: Final = 8


@dataclass
class LabReport:
    """Species are named by their keys in `SPECIES`."""

    counts: Counter[str] = field(default_factory=Counter)  # alive now
    births: Counter[str] = field(default_factory=Counter)
    meals: Counter[tuple[str, str]] = field(default_factory=Counter)  # by (eater, eaten)
    casts: int = 0
    bites: int = 0
    catches: int = 0
    escapes: int = 0
    notes: deque[tuple[str, dict[str, Species]]] = field(
        default_factory=lambda: deque(maxlen=OBSERVATIONS_KEPT)
    )

    def observe(self, sentence: str, **who: Species) -> None:
        """Note an untranslated sentence, and the species that it names."""
        self.notes.appendleft((sentence, who))

    @property
    def observations(self) -> list[str]:
        """The notes in words, newest first."""
        lines = (
            _(sentence).format_map({part: _(species.one) for part, species in who.items()})
            for sentence, who in self.notes
        )
        return [line[:1].upper() + line[1:] for line in lines]
