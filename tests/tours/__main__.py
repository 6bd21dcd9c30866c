"""Tour every screen in a language: `python -m tests.tours de --sheets FOLDER`.

It prints the text that does not fit, and photographs the screens, four to a sheet.
"""

import argparse
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

import pygame

from crab_env.kit import i18n
from tests.tours import proofreading
from tests.tours.touring import SMALLEST, TOURS, tour

ACROSS, DOWN = 2, 2


def write_sheets(shots, folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    wide, tall = SMALLEST
    for number, first in enumerate(range(0, len(shots), ACROSS * DOWN), 1):
        sheet = pygame.Surface((ACROSS * wide, DOWN * tall))
        for place, shot in enumerate(shots[first : first + ACROSS * DOWN]):
            sheet.blit(shot, (place % ACROSS * wide, place // ACROSS * tall))
        pygame.image.save(sheet, folder / f"{name}-{number}.jpg")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=i18n.languages())
    parser.add_argument("--sheets", type=Path, help="the folder for the pictures")
    parser.add_argument("--no-pictures", dest="sheets", action="store_const", const=None)
    parser.add_argument("--only", choices=TOURS, nargs="+", default=TOURS)
    options = parser.parse_args()
    faults = {}
    for name in options.only:
        shots = []
        painting = nullcontext() if options.sheets else proofreading.unpainted()
        with tempfile.TemporaryDirectory() as home, painting:
            for stop in tour(name, options.language, home):
                for fault in stop.read().faults:
                    if faults.setdefault(fault, stop.name) == stop.name:
                        print(f"{name}, {stop.name}: {fault}")
                if options.sheets and not stop.repeats:
                    shots.append(stop.photograph())
        if options.sheets:
            write_sheets(shots, options.sheets, name)
    print(f"{len(faults)} to see to")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
