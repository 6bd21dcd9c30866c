"""The list of games on the network, and joining one."""

import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, translated
from crab_env.kit.lobby.parts import emblem, title
from crab_env.kit.lobby.party import Party, Side
from crab_env.kit.lobby.room_screen import RoomScreen
from crab_env.kit.net import limits
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.client import Client, Joining
from crab_env.kit.net.discovery import Browser, Listing
from crab_env.kit.net.identity import Identity
from crab_env.kit.net.messages import Reason
from crab_env.kit.net.reasons import RefusedError, in_words
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Fixed,
    Grow,
    Meter,
    Paragraph,
    Row,
    Scroll,
    Tall,
    Text,
    TextBuffer,
    TextField,
    Widget,
    heading,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BODY, SMALL, STRONG, TITLE, WASH
from crab_env.kit.window.dialogs import Dialog, big_button

LIST = 230  # units
ASKS_FOR_PASSPHRASE = Reason.LOCKED, Reason.PASSPHRASE, Reason.GUESSING


class FindScreen(Dialog):
    """It listens for games only while it is on top. A row's key is its address, so the focus
    stays on its game as others come and go."""

    wide = 700

    def __init__(self, side: Side, identity: Identity) -> None:
        super().__init__(side.app)
        self.side, self._identity = side, identity
        self._address = TextBuffer(identity.last_address, limit=100)
        self._browser: Browser | None = None
        self._listings: list[Listing] = []
        self._trouble = self._deaf = ""

    def content(self) -> Widget:
        field = TextField("address", self._address, "192.168.1.20:47710", self._join_typed)
        join = Button("join", _("Join"), lambda: self._join_typed(self._address.text), wide=84)
        games = Column(*map(self._row, self._listings), gap=4) if self._listings else self._empty()
        return Column(
            title(_("Find a game")),
            Tall(Scroll(games, "games"), LIST),
            heading(_("Join by address")),
            Row(Grow(field), join),
            Paragraph(self._trouble, SMALL.inked(ALARM)) if self._trouble else None,
            Row(big_button("close", _("Back"), self.close), spring()),
            gap=10,
        )

    def _empty(self) -> Widget:
        advice = _(
            "Games on your network appear here. Guest wireless often hides them: "
            "ask the host for the address on their screen."
        )
        head = Paragraph(self._deaf or _("Looking for games…"), TITLE, "center")
        return Box(Column(head, Paragraph(advice, SMALL, "center")), WASH, (90, 76), 10)

    def _row(self, listing: Listing) -> Widget:
        address, greeting, game = listing.address, listing.greeting, self.side.game
        if greeting is None:
            name = Column(
                Text(str(address), STRONG),
                Paragraph(translated(in_words(Reason.PROTOCOL)), SMALL),
                gap=0,
            )
            return Box(Row(emblem("❔"), Grow(name)), WASH, radius=10)
        refusal = ""
        if (greeting.game, greeting.rules) != (game.name, game.rules):
            refusal = translated(
                in_words(Reason.RULES if greeting.game == game.name else Reason.GAME)
            )
        state = _("Playing now") if greeting.playing else _("In the lobby")
        about = Paragraph(refusal or f"{state}  ·  {address}", SMALL)
        count = _("{taken} of {seats}").format(taken=greeting.taken, seats=greeting.seats)
        fullness = Column(
            Text(count, STRONG, "center"), Meter(greeting.taken / greeting.seats), gap=2
        )
        join, watch = (partial(self._join, address, watch) for watch in (False, True))
        row = Row(
            emblem("🔒" if greeting.locked else "🦀"),
            Grow(Column(Text(greeting.title, STRONG), about, gap=0)),
            Fixed(fullness, 70),
            Button(f"watch:{address}", _("Watch"), watch, theme.QUIET, refusal=refusal),
            Button(f"join:{address}", _("Join"), join, refusal=refusal, wide=84),
        )
        return Box(row, WASH, radius=10)

    def _join_typed(self, text: str) -> None:
        try:
            address = Address.parse(text)
        except BadInputError as error:
            self._trouble = translated(error)
            return
        self._trouble, self._identity.last_address = "", str(address)
        self._identity.save()
        self._join(address, watch=False)

    def _join(self, address: Address, watch: bool) -> None:
        self.app.push(JoinScreen(self.side, address, Joining(self._identity.name, watch=watch)))

    def update(self, dt: float) -> None:
        super().update(dt)
        try:
            self._browser = self._browser or (None if self._deaf else Browser())
        except BadInputError as error:
            self._deaf = translated(error)
        before, self._listings = self._listings, self._browser.listings() if self._browser else []
        if before != self._listings:
            self.gui.invalidate()
        if self._listings and self.gui.focus is None and self.gui.pointer is None:
            self.gui.focus = f"join:{self._listings[0].address}"

    def cover(self) -> None:
        super().cover()
        self._stop_listening()

    def leave(self) -> None:
        super().leave()
        self._stop_listening()

    def _stop_listening(self) -> None:
        if self._browser is not None:
            self._browser.close()
        self._browser = None


class JoinScreen(Dialog):
    """Waits for the host's answer, and asks for the passphrase if there is one."""

    first_focus = "close"

    def __init__(self, side: Side, address: Address, joining: Joining) -> None:
        super().__init__(side.app)
        self.side, self._address, self._joining = side, address, joining
        self._passphrase = TextBuffer(limit=limits.LONGEST_PASSPHRASE)
        self._refusal: BadInputError | None = None
        self._answer: Future[Client] | None = None
        self._knock("")

    def _knock(self, passphrase: str) -> None:
        answer, joining = Future[Client](), replace(self._joining, passphrase=passphrase)

        def join() -> None:
            try:
                answer.set_result(Client(self.side.game, self._address, joining))
            except Exception as error:
                answer.set_exception(error)

        self._answer, self._refusal = answer, None
        threading.Thread(target=join, daemon=True).start()

    @property
    def _locked(self) -> bool:
        refusal = self._refusal
        return isinstance(refusal, RefusedError) and refusal.reason in ASKS_FOR_PASSPHRASE

    def content(self) -> Widget:
        back = big_button("close", _("Back"), self.close)
        if self._refusal is None:
            joining = _("Joining {address}…").format(address=self._address)
            return Column(Text(joining, TITLE), Row(back, spring()), gap=14)
        field = TextField("passphrase", self._passphrase, submit=self._knock)
        again = _("Join") if self._locked else _("Try again")
        return Column(
            Text(_("Passphrase") if self._locked else _("You could not join"), TITLE),
            Paragraph(translated(self._refusal), BODY),
            field if self._locked else None,
            Row(back, spring(), big_button("join", again, self._knock_with_typed, theme.PRIMARY)),
            gap=12,
        )

    def _knock_with_typed(self) -> None:
        self._knock(self._passphrase.text)

    def update(self, dt: float) -> None:
        super().update(dt)
        answer = self._answer
        if answer is None or not answer.done():
            return
        self._answer = None
        try:
            client = answer.result()
        except BadInputError as error:
            self._refusal = error
            self._passphrase.select_all()
            self.gui.focus_on("passphrase" if self._locked else "close")
        else:
            self.close()
            Party(self.side, client, None, RoomScreen)

    def is_still(self) -> bool:
        return self._answer is None

    def leave(self) -> None:
        super().leave()
        if self._answer is not None:  # so that no ghost is left in a seat
            self._answer.add_done_callback(_leave_again)


def _leave_again(answer: Future[Client]) -> None:
    if answer.exception() is None:
        answer.result().close()
