"""A player made of posted events, at the real loop."""

from unittest import mock

import pygame

from crab_agents.seating import seat_at
from crab_env.kit.ui.widgets import Pen
from crab_env.kit.window.progress import ProgressDialog
from crab_env.play.launcher import Launcher
from crab_env.play.menu import Menu
from crab_env.play.profile.settings import Settings
from crab_env.render.panels.hud import PAGES
from crab_env.sim import Scenario, new_game

FRAME = 1 / 60


class Driver:
    """Opens the game as `crab play` does. Drawing is slow, so it is off unless asked for."""

    def __init__(self, fresh=None, *, drawing=False, size=(1280, 720)):
        self.launcher = Launcher.in_new_window(Settings.load()[0], seat_at, size)
        self.app = self.launcher.app
        if not drawing:
            self.app.draw = lambda: None
        self.launcher.free_play(fresh)
        self.saves = self.launcher.saves
        pygame.event.clear()
        self.frame(0)

    @property
    def top(self):
        return self.app.screens[-1]

    @property
    def screen(self):
        return self.app.screens[0]

    @property
    def game(self):
        return self.screen.game

    @property
    def hud(self):
        return self.screen.hud

    @property
    def toasts(self):
        return [notice.title for notice in self.screen.frame.toasts.notices]

    def frame(self, dt=FRAME):
        self.app.frame(dt, pygame.event.get())

    def wait(self, seconds, dt=0.25):
        for _ in range(round(seconds / dt)):
            self.frame(dt)

    def wait_until(self, condition, most_seconds=600):
        for _ in range(most_seconds * 4):
            if condition():
                return
            self.frame(0.25)
        raise AssertionError("it never happened")

    def settle(self):
        """Let the work in the background, and any card that waits for work, finish."""
        while self.app.background.busy or isinstance(self.top, ProgressDialog):
            self.frame(0)

    def consult(self):
        """The coach's tip, once the frames that are drawn have worked it out."""
        self.screen.gui.current_panes()
        for _ in range(5000):
            if not self.hud.counsel.is_busy(self.game):
                return self.hud.counsel.tip
            self.screen.frame.consult()
        raise AssertionError("the coach never stops thinking")

    def debrief(self):
        """Go from the card at a game's end to its debrief, and wait until that is made."""
        self.click("debrief")
        self.wait_until(lambda: self.top.debriefer.done)
        return self.top.debriefer.debrief

    def menu(self, page, *keys):
        """Open a page of the menu, and click on it."""
        if not isinstance(self.top, Menu):
            self.key("f10")
        self.click(f"menu:{page}", *keys)
        if self.app.screens:
            self.settle()

    def follow(self, agent, minutes=40):
        """Take an agent's verbs in the player's place, without the frames between."""
        seat, session = seat_at(agent, self.game), self.screen.session
        while self.game.won_at is None and self.game.clock.minutes < minutes and not session.over:
            session.act(seat.choose())
            session.run(2)
        self.game.listen()

    def wait_for_card(self):
        self.wait_until(lambda: len(self.app.screens) > 1)

    @property
    def words(self):
        """All the text on the top screen."""
        with mock.patch.object(Pen, "write", autospec=True) as write:
            self.top.gui.invalidate()
            self.top.gui.current_panes()
        self.top.gui.invalidate()
        return " ".join(call.args[1] for call in write.call_args_list)

    def post(self, kind, **fields):
        """One event, and a frame in which no time passes."""
        pygame.event.post(pygame.Event(kind, **fields))
        self.frame(0)

    def key(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")
            self.post(pygame.KEYUP, key=pygame.key.key_code(name))

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=at)

    def drag(self, start, end):
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.point(end)
        if self.app.screens:
            self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def click_at(self, at):
        self.drag(at, at)

    def spot(self, key):
        spot = self.top.gui.spot(key)
        assert spot is not None, f"there is no {key} on screen"
        return spot

    def click(self, *keys):
        """Click each control in turn, turning the wheel until it is in view."""
        for key in keys:
            self.top.gui.invalidate()
            while (spot := self.spot(key)).visible != spot.rect:
                window = spot.scrolling.window
                self.point(window.center)
                self.post(pygame.MOUSEWHEEL, x=0, y=3 if spot.rect.y < window.y else -3)
            self.click_at(spot.rect.center)

    def tab_to(self, key):
        """Reach a control with Tab, and press Return."""
        self.top.gui.invalidate()
        for _ in range(100):
            if self.top.gui.focus == key:
                return self.key("return")
            self.key("tab")
        raise AssertionError(f"Tab never reaches {key}")

    def open_page(self, page):
        tab = next(tab for tab, pages in PAGES.items() if page in pages)
        if self.hud.page != page:
            self.click(f"tab:{tab}", *([f"page:{page}"] if len(PAGES[tab]) > 1 else []))

    def field_spot(self, kind, name="", number=0):
        """Scroll something on the field into view, and say where it is."""
        view, camera = self.hud.view, self.hud.camera
        rect = view.target_rect((kind, name, number), camera)
        camera.look_at(camera.place(rect.center)[0])
        return view.target_rect((kind, name, number), camera).center

    def quit(self):
        if self.saves is not None:
            pygame.event.post(pygame.Event(pygame.QUIT))
            self.app.run()
            self.saves.close()
            self.saves = None
            pygame.event.clear()


def rich_game(**changes):
    return new_game(0, Scenario(credits=1_000_000, **changes))
