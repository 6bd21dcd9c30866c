"""The lobby itself: the seats, the setup and the chat. In a round it is the menu."""

from collections.abc import Callable
from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.lobby.parts import emblem, title
from crab_env.kit.lobby.party import Dial, Party
from crab_env.kit.net import limits
from crab_env.kit.net.messages import Member
from crab_env.kit.net.room import Room
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Beside,
    Box,
    Button,
    Column,
    Flow,
    Grow,
    Paragraph,
    Row,
    Scroll,
    Tall,
    Text,
    TextBuffer,
    TextField,
    Widget,
    fact,
    heading,
    spring,
    stepper,
    theme,
)
from crab_env.kit.ui.widgets.theme import AMBER, BODY, CREAM, FAINT, SMALL, STRONG, WASH
from crab_env.kit.window.dialogs import Dialog, Option, Question, big_button

# Units.
SEAT = 26
CHOICE = 170
CHAT = 76
CHAT_LINES = 4


class RoomScreen(Dialog):
    wide = 900

    def __init__(self, party: Party) -> None:
        self.first_focus = "start" if party.hosting and not party.client.playing else "say"
        super().__init__(party.app)
        self.party, self.client, self.side = party, party.client, party.side
        self._draft = TextBuffer(limit=limits.LONGEST_CHAT)

    @property
    def _may_arrange(self) -> bool:
        return self.party.hosting is not None and not self.client.playing

    def _at(self, place: str) -> list[Member]:
        return [member for member in self.client.lobby.members if member.place == place]

    def content(self) -> Widget:
        lobby = self.client.lobby
        seats = max(len(self._at("seated")), self.side.game.fewest_seats)
        players = Column(heading(_("Players")), *self._seats(), *self._others(), gap=4)
        setup = Column(
            heading(_("The game")),
            *map(self._dial, self.side.dials(lobby.setup, seats)),
            self.side.preview(lobby, seats),
            gap=5,
        )
        columns = Beside(Grow(players), Grow(setup), gap=24)
        head = title(self.client.greeting.title, self._addresses())
        return Column(head, Scroll(columns, "room"), self._chat(), self._buttons(), gap=8)

    def _addresses(self) -> Widget:
        hosting = self.party.hosting
        places = hosting.addresses[:2] if hosting else [self.client.address]
        lock = "🔒 " if self.client.greeting.locked else ""
        return Column(
            Text(lock + _("Others can join at"), SMALL, "midright"),
            Text("   ".join(map(str, places)), STRONG, "midright"),
            gap=-2,
        )

    # The players.

    def _seats(self) -> list[Widget]:
        seated, seats = self._at("seated"), self.client.lobby.seats
        rows = [self._seat(seat, member) for seat, member in enumerate(seated)]
        return rows + [self._open_seat(n, n == len(seated)) for n in range(len(seated), seats)]

    def _seat(self, seat: int, member: Member) -> Widget:
        up = None
        if self._may_arrange and seat:
            move = partial(self.party.as_host, Room.move_up, member.name)
            up = _small(f"up:{member.name}", "↑", move, _("Swap with the seat above"))
        row = Row(
            self._badge(seat),
            Grow(Text(member.name, STRONG)),
            Text(self._remark(member), SMALL if member.present else SMALL.inked(AMBER)),
            up,
            self._remover(member),
            gap=6,
        )
        return Box(Tall(row, SEAT), CREAM if member.name == self.client.lobby.you else WASH, (8, 3))

    def _badge(self, seat: int) -> Widget:
        return self.side.badge(seat, self.client.lobby, len(self._at("seated")))

    def _remark(self, member: Member) -> str:
        if not member.present:
            return _("Away")
        if member.hosts:
            return _("Host")
        return {"person": "", "agent": _("Agent"), "bot": _("Bot")}[member.kind]

    def _remover(self, member: Member) -> Widget | None:
        if not self.party.hosting or member.hosts or (member.kind == "bot" and self.client.playing):
            return None
        remove = partial(self.party.as_host, Room.remove, member.name)
        if member.kind != "bot":
            question = _("Remove {name}?").format(name=member.name)
            warning = _("They will not be let back into this game.")
            remove = partial(self._confirm, question, warning, _("Remove"), remove)
        return _small(f"remove:{member.name}", "×", remove, _("Remove from the game"))

    def _open_seat(self, seat: int, first: bool) -> Widget:
        add = None
        if first and self._may_arrange:
            add = Button("add bot", _("Add a bot"), self._offer_bots, theme.QUIET, tall=24)
        row = Row(self._badge(seat), Grow(Text(_("Open seat"), BODY.inked(FAINT))), add, gap=6)
        return Box(Tall(row, SEAT), None, (8, 3))

    def _offer_bots(self) -> None:
        seat = partial(self.party.as_host, Room.add_bot)
        options = [
            Option(f"bot:{bot.agent}", bot.name, partial(seat, bot.agent, bot.name), bot.about)
            for bot in self.side.bots()
        ]
        about = _("It plays on this machine, and its moves go to everyone.")
        back = [Option("close", _("Back"))]
        self.app.push(Question(self.app, _("Add a bot"), about, back, options))

    def _others(self) -> list[Widget]:
        lines: list[Widget] = []
        for place, words in ("queued", _("Next in line")), ("watching", _("Watching")):
            chips = [
                Box(Row(Tall(Text(member.name), 24), self._remover(member), gap=4), WASH, (8, 1))
                for member in self._at(place)
            ]
            if chips:
                lines += [heading(words), Flow(*chips, gap=4)]
        return lines

    # The setup.

    def _dial(self, dial: Dial) -> Widget:
        labels = {place: label for place, (label, _setup) in enumerate(dial.choices)}
        if not self._may_arrange:
            return fact(dial.title, labels[dial.chosen], STRONG)

        def choose(place: int) -> None:
            self.party.as_host(Room.configure, dial.choices[place][1])

        return Row(Grow(Text(dial.title)), stepper(dial.key, labels, dial.chosen, choose, CHOICE))

    # The chat.

    def _chat(self) -> Widget:
        lines: list[Widget] = [
            Row(Text(said.name, STRONG.inked(ACCENT)), Grow(Text(said.text)), gap=6)
            for said in list(self.client.chat)[-CHAT_LINES:]
        ]
        field = TextField("say", self._draft, _("Say something"), self._say)
        past = Tall(Column(*lines or [Text(_("Nobody has spoken yet."), SMALL)], gap=0), CHAT)
        return Box(Column(past, Row(emblem("💬", 16), Grow(field), gap=4), gap=4), WASH, radius=10)

    def _say(self, text: str) -> None:
        if text.strip() and self.client.say(text):
            self._draft = TextBuffer(limit=limits.LONGEST_CHAT)

    # The foot.

    def _buttons(self) -> Widget:
        party, client = self.party, self.client
        leave = big_button("leave", _("Leave"), self._leave)
        if client.ended:
            return Row(leave, spring(), big_button("close", _("Back"), self.close, theme.PRIMARY))
        back = None
        if party.has_round:
            words = _("Back to the round") if client.playing else _("Look around")
            tone = theme.PRIMARY if client.playing else theme.QUIET
            back = big_button("close", words, self.close, tone)
        return Row(leave, self._seat_button(), Grow(self._hint()), back, self._hosts_button())

    def _seat_button(self) -> Widget | None:
        client = self.client
        place = next((m.place for m in client.lobby.members if m.name == client.lobby.you), None)
        if place == "watching":
            return big_button("sit", _("Take a seat"), partial(client.sit, watch=False))
        if place == "seated" and client.playing:
            return None
        return big_button("sit", _("Only watch"), partial(client.sit, watch=True))

    def _hint(self) -> Widget:
        waiting = "" if self.party.hosting else _("Waiting for the host to start.")
        words = _("The round goes on meanwhile.") if self.client.playing else waiting
        return Paragraph(words, SMALL, "midright")

    def _hosts_button(self) -> Widget | None:
        party = self.party
        if party.hosting is None:
            return None
        if not self.client.playing:
            return big_button("start", _("▶ Start"), partial(party.as_host, Room.begin), theme.GOLD)
        end = partial(party.as_host, Room.end)
        warning = _("It stops for everyone, as it stands.")
        ask = partial(self._confirm, _("End the round?"), warning, _("End the round"), end)
        return big_button("end", _("End the round"), ask)

    def _leave(self) -> None:
        party, lobby = self.party, self.client.lobby
        company = any(m.kind != "bot" and m.name != lobby.you for m in lobby.members)
        if party.hosting and (company or self.client.playing):
            warning = _("You are the host, so the game ends for everyone.")
        elif self.client.playing and self.client.round and self.client.round.seat is not None:
            warning = _("A bot holds your seat. Join again under the same name to take it back.")
        else:
            party.leave()
            return
        self._confirm(_("Leave the game?"), warning, _("Leave"), party.leave)

    def _confirm(self, question: str, warning: str, yes: str, act: Callable[[], object]) -> None:
        answers = [Option("close", _("Back")), Option("yes", yes, act)]
        self.app.push(Question(self.app, question, warning, answers))

    def close(self) -> None:
        if self.party.has_round:
            super().close()
        else:
            self._leave()


def _small(key: str, sign: str, press: Callable[[], object], tip: str) -> Widget:
    return Button(key, sign, press, theme.QUIET, tip, wide=24, tall=22)
