from functools import cache

from fontTools.ttLib import TTFont

from crab_env.kit.ui import text


@cache
def characters_of(file):
    return frozenset(map(chr, TTFont(text.FONTS / file).getBestCmap()))


def missing_glyphs(words):
    """What would be drawn as a box, in any weight."""
    runs = (run for weight in text.Weight for run in text.runs(words.replace("\n", ""), weight))
    return {each for run, file in runs for each in set(run) - characters_of(file)}
