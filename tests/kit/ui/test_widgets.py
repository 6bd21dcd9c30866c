import pygame
import pytest

from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Flow,
    Gui,
    Nav,
    Pane,
    Row,
    Scroll,
    Slider,
    Text,
)
from crab_env.kit.ui.widgets.chart import round_ceiling
from crab_env.kit.ui.widgets.theme import SMALLEST_LAYOUT, scale_for


def gui_of(build, size=(300, 200)):
    return Gui([Pane(lambda: Fixed(Card(build()), 300), lambda: pygame.Rect((20, 20), size))])


def buttons(pressed, count, **keywords):
    return [
        Button(str(n), f"#{n}", lambda n=n: pressed.append(n), **keywords) for n in range(count)
    ]


def picture(gui):
    surface = pygame.Surface((640, 400))
    gui.draw(surface)
    gui.draw_attention(surface)
    return pygame.image.tobytes(surface, "RGB")


def test_a_click_presses_the_button_under_it_and_misses_fall_through_to_the_field():
    pressed = []
    gui = gui_of(lambda: Column(*buttons(pressed, 3)))
    assert gui.press_at(gui.spot("1").rect.center)
    assert not gui.press_at((500, 300))
    assert pressed == [1]


def test_a_refused_button_does_nothing_and_gives_its_reason_at_once():
    pressed = []
    gui = gui_of(lambda: Column(*buttons(pressed, 1, refusal="The den is full")))
    gui.point(gui.spot("0").rect.center)
    before = picture(gui)
    gui.press_at(gui.pointer)
    assert pressed == []
    assert picture(gui) != before


def test_the_focus_reaches_every_button_of_a_long_list_and_stays_in_view():
    pressed = []
    gui = gui_of(lambda: Scroll(Column(*buttons(pressed, 30)), "list"))
    for _ in range(30):
        gui.perform(Nav.DOWN)
        spot = gui.spot(gui.focus)
        assert spot.visible == spot.rect
        gui.perform(Nav.ACCEPT)
    assert pressed == list(range(30))


def test_a_button_scrolled_out_of_view_cannot_be_clicked():
    pressed = []
    gui = gui_of(lambda: Scroll(Column(*buttons(pressed, 30)), "list"))
    gui.press_at(gui.spot("8").rect.center)
    assert pressed == []


def test_arrows_move_the_focus_across_a_grid():
    a, b, c, d = buttons([], 4)
    gui = gui_of(lambda: Column(Row(a, b), Row(c, d)))
    visited = []
    for action in (Nav.NEXT, Nav.RIGHT, Nav.DOWN, Nav.LEFT, Nav.LEFT, Nav.UP):
        gui.perform(action)
        visited.append(gui.focus)
    assert visited == ["0", "1", "3", "2", "2", "0"]


def test_the_focus_passes_to_a_neighbour_when_its_button_goes():
    row = buttons([], 3)
    gui = gui_of(lambda: Column(*row))
    gui.focus_on("1")
    del row[1]
    gui.invalidate()
    picture(gui)
    assert gui.focus == "2"


def test_a_slider_follows_a_drag_and_the_arrows():
    value = [0.5]
    gui = gui_of(lambda: Slider("s", value[-1], value.append))
    gui.press_at(gui.spot("s").rect.center)
    gui.point((9999, 0))
    gui.release()
    gui.point((0, 0))
    assert value[-1] == 1
    gui.focus_on("s")
    gui.perform(Nav.LEFT)
    assert value[-1] == pytest.approx(0.9)


def test_a_flow_wraps_instead_of_running_off_its_card():
    gui = gui_of(lambda: Flow(*buttons([], 12, wide=80)), size=(300, 400))
    assert len({spot.rect.y for spot in gui.spots()}) == 4
    assert all(gui.panes[0].rect.contains(spot.rect) for spot in gui.spots())


def test_text_that_does_not_fit_is_noted():
    gui = gui_of(lambda: Text("sideways " * 20))
    assert gui.current_panes()[0].pen.cut_short


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (960, 2000), (3840, 540), (3840, 2160)])
@pytest.mark.parametrize("preference", [0.8, 1, 2])
def test_the_controls_never_grow_past_what_fits(size, preference):
    scale = scale_for(size, preference)
    assert all(
        side / scale >= least - 1e-9 for side, least in zip(size, SMALLEST_LAYOUT, strict=True)
    )


@pytest.mark.parametrize(
    ("value", "top"), [(0, 2), (3.2, 4), (41, 60), (6000, 6000), (8100, 10000)]
)
def test_a_chart_tops_out_at_a_round_number(value, top):
    assert round_ceiling(value) == top
