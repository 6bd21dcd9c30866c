"""The way in: name yourself, then host a game or find one. Until then nothing is listening."""

from collections.abc import Callable

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, pgettext, translated
from crab_env.kit.lobby.finding import FindScreen
from crab_env.kit.lobby.parts import labelled, title
from crab_env.kit.lobby.party import Party, Side
from crab_env.kit.lobby.room_screen import RoomScreen
from crab_env.kit.net import limits
from crab_env.kit.net.client import Joining
from crab_env.kit.net.hosting import Hosting
from crab_env.kit.net.identity import Identity
from crab_env.kit.net.room import Invitation, Room
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Grow,
    Hot,
    Paragraph,
    Row,
    Tall,
    Text,
    TextBuffer,
    TextField,
    Toggle,
    Widget,
    choices,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import CREAM, SMALL, TITLE, Style
from crab_env.kit.window.dialogs import Dialog, big_button, explain

TILE = 130  # units


class Entrance(Dialog):
    wide = 620

    def __init__(self, side: Side) -> None:
        self._identity = Identity.own()
        self.first_focus = "find" if self._identity.name else "name"
        super().__init__(side.app)
        self.side = side
        self._name = TextBuffer(self._identity.name, limits.LONGEST_NAME)

    def content(self) -> Widget:
        name = TextField(
            "name",
            self._name,
            pgettext("a player with no name", "Crab"),
            lambda text: self.gui.focus_on("find"),
        )
        host = _("Choose the game, and others on your network join you.")
        find = _("Pick one from the list, or join by address.")
        return Column(
            title(_("Play together")),
            Paragraph(_("Up to six people and agents on one network, and more to watch.")),
            labelled(_("Your name"), name),
            Row(
                _tile("find", "🔭", _("Find a game"), find, self._find),
                _tile("host", "🏰", _("Host a game"), host, self._offer_hosting),
            ),
            Row(big_button("close", _("Back"), self.close), spring()),
            gap=12,
        )

    def _named(self) -> Identity:
        self._identity.name = self._name.text.strip() or pgettext("a player with no name", "Crab")
        self._identity.save()
        return self._identity

    def _find(self) -> None:
        self.app.push(FindScreen(self.side, self._named()))

    def _offer_hosting(self) -> None:
        self.app.push(HostScreen(self.side, self._named().name))


def _tile(key: str, emoji: str, name: str, about: str, press: Callable[[], object]) -> Widget:
    lines = Column(
        Text(emoji, Style(40), "center"),
        Text(name, TITLE, "center"),
        Paragraph(about, SMALL, "center"),
        gap=2,
    )
    return Grow(Hot(Box(Tall(lines, TILE), CREAM, (18, 12), 12), key, press=press))


class HostScreen(Dialog):
    wide = 560
    first_focus = "open"

    def __init__(self, side: Side, name: str) -> None:
        super().__init__(side.app)
        self.side, self._name = side, name
        self._usual_title = _("{name}'s game").format(name=name)
        self._title = TextBuffer(limit=limits.LONGEST_TITLE)
        self._passphrase = TextBuffer(limit=limits.LONGEST_PASSPHRASE)
        self._seats, self._listed = limits.MOST_SEATS, True

    def content(self) -> Widget:
        counts = {count: str(count) for count in range(2, limits.MOST_SEATS + 1)}
        seats = choices("seats", counts, self._seats, lambda n: setattr(self, "_seats", n))
        listed = Toggle("listed", self._listed, lambda on: setattr(self, "_listed", on))
        caution = _("A passphrase keeps strangers out. It does not hide what is said or played.")
        opener = big_button("open", _("Open the lobby"), self._open, theme.PRIMARY)
        return Column(
            title(_("Host a game")),
            labelled(_("Its name"), TextField("title", self._title, self._usual_title)),
            labelled(_("Seats"), seats),
            labelled(_("Show in the list"), Row(listed, spring())),
            labelled(
                _("Passphrase"),
                TextField("passphrase", self._passphrase, pgettext("passphrase", "None")),
            ),
            labelled("", Paragraph(caution, SMALL)),
            Row(big_button("close", _("Back"), self.close), spring(), opener),
            gap=10,
        )

    def _open(self) -> None:
        side, named = self.side, self._title.text.strip() or self._usual_title
        invitation = Invitation(named, side.usual_setup(), self._seats)
        invitation.passphrase = self._passphrase.text.strip()
        try:
            hosting = Hosting(Room(side.game, invitation), announce=self._listed)
            client = hosting.join(Joining(self._name))
        except BadInputError as error:
            explain(self.app, _("You could not host"), translated(error))
        else:
            self.close()
            Party(side, client, hosting, RoomScreen)
