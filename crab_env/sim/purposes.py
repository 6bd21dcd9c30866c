"""What luck is drawn for. Each constant is a place in `Game.luck`.

With a stream for each purpose, two ways of playing one world share as much luck as they can: the
tenth scan finds or does not, however many holes were drilled before it.
"""

from typing import Final

# The crew's.
SPOTS: Final = 0  # where a scout scans
SCANS: Final = 1
DEPOSITS: Final = 2
BURIED_CHESTS: Final = 3
HOLES: Final = 4  # where a drill digs
STRIKES: Final = 5
SECOND_NODULES: Final = 6
PEARLS: Final = 7
TREASURE: Final = 8
BREAKAGES: Final = 9
WORN_CELLS: Final = 10
LOST_LEGS: Final = 11
LOITERING: Final = 12
SCATTERING: Final = 13
JOINING: Final = 14
# The field's.
TIDES: Final = 15
WAVES: Final = 16
SLIDES: Final = 17
MAPS: Final = 18

# The keys of their streams, in the same order.
PURPOSES: Final = (
    "spots", "scans", "deposits", "buried chests", "holes", "strikes", "second nodules", "pearls",
    "treasure", "breakages", "worn cells", "lost legs", "loitering", "scattering", "joining",
    "tides", "waves", "slides", "maps",
)  # fmt: skip
