"""A small widget layer.

A panel is a function that returns a tree of widgets. A `Pane` calls it a few times a second and
keeps the picture; a `Gui` holds a screen's panes and leads the pointer and the focus over them.
"""

from crab_env.kit.ui.text_buffer import TextBuffer
from crab_env.kit.ui.widgets.chart import Chart, Series
from crab_env.kit.ui.widgets.commands import Command, Nav
from crab_env.kit.ui.widgets.controls import Button, Slider, Stepper, Toggle, choices, stepper
from crab_env.kit.ui.widgets.gui import Gui
from crab_env.kit.ui.widgets.labels import (
    Icon,
    Meter,
    Paragraph,
    Picture,
    Text,
    fact,
    heading,
    rule,
)
from crab_env.kit.ui.widgets.layout import (
    Beside,
    Box,
    Card,
    Column,
    Fixed,
    Flow,
    Grow,
    Hot,
    Row,
    Scroll,
    Tall,
    Widget,
    spring,
)
from crab_env.kit.ui.widgets.pane import Pane
from crab_env.kit.ui.widgets.pen import Pen
from crab_env.kit.ui.widgets.rows import entry, figure_tile, grid, inset
from crab_env.kit.ui.widgets.table import Heading, Line, Table
from crab_env.kit.ui.widgets.text_field import TextField

__all__ = [
    "Beside",
    "Box",
    "Button",
    "Card",
    "Chart",
    "Column",
    "Command",
    "Fixed",
    "Flow",
    "Grow",
    "Gui",
    "Heading",
    "Hot",
    "Icon",
    "Line",
    "Meter",
    "Nav",
    "Pane",
    "Paragraph",
    "Pen",
    "Picture",
    "Row",
    "Scroll",
    "Series",
    "Slider",
    "Stepper",
    "Table",
    "Tall",
    "Text",
    "TextBuffer",
    "TextField",
    "Toggle",
    "Widget",
    "choices",
    "entry",
    "fact",
    "figure_tile",
    "grid",
    "heading",
    "inset",
    "rule",
    "spring",
    "stepper",
]
