"""The View tab: where the field is scrolled to, and how it is shown."""

from dataclasses import replace

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.widgets import Column, Fixed, Grow, Row, Slider, Text, Widget, choices
from crab_env.kit.ui.widgets.theme import SMALL
from crab_env.render.crabs import Marks
from crab_env.render.panels.hud import Hud


def view(hud: Hud) -> Widget:
    def scroll(share: float) -> None:
        hud.camera.scroll_share = share

    def lay_out(big_field: bool) -> None:
        hud.big_field = big_field

    def zoom(place: int) -> None:
        hud.zoom = place

    def mark(marks: Marks) -> None:
        hud.style = replace(hud.style, marks=marks)

    def talk(in_words: bool) -> None:
        hud.style = replace(hud.style, words=in_words)

    tip = _("Or drag the field, or hold the left and right arrows.")
    layouts = {True: _("Floating"), False: _("Docked")}
    zooms = dict(enumerate((_("Whole line"), _("Near"), pgettext("zoom", "Close"))))
    marks = {Marks.SHAPES: _("Shapes"), Marks.LETTERS: _("Letters"), Marks.OFF: _("Off")}
    talks = {False: _("Emoji"), True: _("Words")}
    slider = Slider("scroll", hud.camera.scroll_share, scroll, tip)
    return Column(
        _option(_("Zoom"), choices("zoom", zooms, hud.zoom, zoom)),
        _option(_("Scroll"), slider) if hud.zoom else None,
        _option(_("Panel"), choices("big_field", layouts, hud.big_field, lay_out)),
        _option(_("Marks"), choices("marks", marks, hud.style.marks, mark)),
        _option(_("Talk"), choices("words", talks, hud.style.words, talk)),
        gap=6,
    )


def _option(name: str, control: Widget) -> Widget:
    return Row(Fixed(Text(name, SMALL), 56), Grow(control))
