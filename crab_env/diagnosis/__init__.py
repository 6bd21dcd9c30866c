"""Why a line is slow, and what to do about it. It gives data, which views put into words.

`model.py` forecasts what a `Line` makes. The Ledger, the previews, the coach and the debrief all
ask it, so they agree. None of them changes a game, or reads its luck.
"""

from crab_env.diagnosis.coach import advise, advising, tips
from crab_env.diagnosis.debrief import Debrief, Split, debriefing
from crab_env.diagnosis.ledger import BOTTLENECKS, CAUSES, Ledger, Reading, read_ledger
from crab_env.diagnosis.losses import LOSSES
from crab_env.diagnosis.previews import Preview, changed_walks, line_walks, preview
from crab_env.diagnosis.review import Loss, Review, reviewing
from crab_env.diagnosis.tip import Reason, Tip
from crab_env.diagnosis.walks import Walk

__all__ = [
    "BOTTLENECKS",
    "CAUSES",
    "LOSSES",
    "Debrief",
    "Ledger",
    "Loss",
    "Preview",
    "Reading",
    "Reason",
    "Review",
    "Split",
    "Tip",
    "Walk",
    "advise",
    "advising",
    "changed_walks",
    "debriefing",
    "line_walks",
    "preview",
    "read_ledger",
    "reviewing",
    "tips",
]
