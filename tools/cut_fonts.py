"""Cut the game's fonts down to the characters it shows: `python -m tools.cut_fonts`.

Needs fontTools and Debian's fonts-inter, fonts-noto-cjk and fonts-noto-color-emoji. Every emoji and
kanji in the package's source and catalogues is kept, so to add one, use it and run this again.
"""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from crab_env.kit.ui.line_breaks import JAPANESE

PACKAGE = Path(__file__).resolve().parent.parent / "crab_env"
FONTS = PACKAGE / "kit" / "ui" / "fonts"
INTER = Path("/usr/share/fonts/opentype/inter")
NOTO = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
NOTO_CJK = Path("/usr/share/fonts/opentype/noto")  # each collection's first font is the Japanese

WEIGHTS = ("Inter-Regular.otf", "Inter-SemiBold.otf", "InterDisplay-ExtraBold.otf")
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x218, 0x21C)]
GREEK_AND_CYRILLIC = [*range(0x384, 0x3CF), *range(0x400, 0x460), 0x490, 0x491]
KANA_AND_MARKS = [*range(0x3000, 0x3020), *range(0x3041, 0x3100), *range(0xFF01, 0xFFA0)]
COMMON_KANJI_ROWS = range(0xB0, 0xD0)  # level 1 of JIS X 0208, in EUC-JP: for names and chat
SIGNS = "\u202f‚–—‘’“”„…•‹›€−≈≤≥←↑→↓★☆▲▼◀▶◆●○■✓✗№"
EMOJI_STYLE = 0xFE0F
FIRST_EMOJI = 0x2190
# Kept whether used or not: the crabs' talk, and feelings to go with it.
SPARE_EMOJI = (
    "🔋🦵⛏🪨🧱🪙🚩🔥🌋🌊🐙🦪🦀❓👍➡✅💔⛔❗❤"
    "😀😄😊😍🤩😎😋😅😂🥳😌😴🥱😮😲😱😨😰😓😢😭😞😤😠😡🙄🤔😵🥵🥶🤕😬😏🥰😩😇"
    "🎉🎊✨⭐🌟💤💦💨💪💡💢💥💫🎵🎶👋👏🙏🤝👀💃⚡🌙☀⛈🔧🔨🔩⚙📡🔍💰💎🏆🎁🗺🏠🚢⚓"
    "🐢🐋🦈🐟🦞🐚🐌🐍🦐🦑🐸🌿🎂🏮⏳⏰📈📉📜🎓☕"
)


def cut(font: TTFont, characters: list[int], name: str) -> None:
    # .notdef is the box that is drawn for a character that the font lacks.
    options = subset.Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx", "VORG"]  # for writing downwards
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(FONTS / name)
    print(f"{name}: {len(font.getBestCmap())} characters, {(FONTS / name).stat().st_size:,} bytes")


def use_tabular_digits(font: TTFont) -> None:
    """Give every digit the same width, so that a running figure does not jitter."""
    layout = font["GSUB"].table
    feature = next(f for f in layout.FeatureList.FeatureRecord if f.FeatureTag == "tnum").Feature
    lookup = layout.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    tabular = getattr(lookup, "ExtSubTable", lookup).mapping
    digits = {ord(digit): tabular[font.getBestCmap()[ord(digit)]] for digit in "0123456789"}
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(digits)


def characters_in_use() -> set[str]:
    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.po")]
    return set("".join(path.read_text(encoding="utf-8") for path in paths))


def emoji() -> list[int]:
    characters = (characters_in_use() | set(SPARE_EMOJI)) - set(SIGNS)
    return [EMOJI_STYLE, *(ord(each) for each in characters if ord(each) >= FIRST_EMOJI)]


def japanese() -> list[int]:
    cells = (bytes([row, cell]) for row in COMMON_KANJI_ROWS for cell in range(0xA1, 0xFF))
    common = {cell.decode("euc_jp", "ignore") for cell in cells}
    kept = (each for each in common | characters_in_use() if re.fullmatch(JAPANESE, each))
    return [*KANA_AND_MARKS, *map(ord, kept)]


def main() -> None:
    for name in WEIGHTS:
        font = TTFont(INTER / name, recalcTimestamp=False)
        use_tabular_digits(font)
        cut(font, [*LATIN, *GREEK_AND_CYRILLIC, *map(ord, SIGNS)], name)
    cut(TTFont(NOTO, recalcTimestamp=False), emoji(), NOTO.name)
    for weight in ("Regular", "Bold"):
        font = TTFont(NOTO_CJK / f"NotoSansCJK-{weight}.ttc", fontNumber=0, recalcTimestamp=False)
        cut(font, japanese(), f"NotoSansCJKjp-{weight}.otf")


if __name__ == "__main__":
    main()
