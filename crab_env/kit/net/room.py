"""A hosted game, from its lobby through its rounds. It knows peers, and nothing of sockets."""

import secrets
from collections import deque
from dataclasses import dataclass, field

import msgspec

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.net import limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.game import LanGame
from crab_env.kit.net.messages import DroppedError, Reason
from crab_env.kit.net.referee import Referee
from crab_env.kit.net.roster import Peer, Roster, Visitor, name_for

HEARTBEAT = 0.4  # seconds between statuses, so that a pause is not taken for a lost host


@dataclass
class Invitation:
    """What the host chooses before anyone comes."""

    title: str
    setup: m.Setup = field(default_factory=dict)
    seats: int = limits.MOST_SEATS
    bots: tuple[str, ...] = ()
    passphrase: str = ""
    seed: int | None = None  # of the first round; each after it has the next
    speed: int = 1  # 0 is as fast as the agents, while no person is seated
    think_seconds: float = limits.THINK_SECONDS


class Room:
    def __init__(self, game: LanGame, invitation: Invitation) -> None:
        self.game, self.invitation = game, invitation
        self.id, self.hosts_key = secrets.token_hex(8), secrets.token_hex()
        self.roster = Roster()
        self.seats = invitation.seats
        self.setup: m.Setup = {}
        self.rounds = 0  # that have begun
        self.referee: Referee | None = None  # of the latest
        self.playing = False
        self.series: list[list[int]] = []
        self._lineup: list[Visitor] = []
        self._desyncs: list[m.Desync] = []
        self._removed: deque[str] = deque(maxlen=256)  # keys
        self._status, self._status_age = m.Status(), 0.0
        self.configure(invitation.setup)
        for bot in invitation.bots:
            self.add_bot(bot)

    # What peers do.

    def greeting(self, nonce: str) -> m.Greeting:
        game, invitation = self.game, self.invitation
        return m.Greeting(
            *(m.PROTOCOL, game.name, game.rules, self.id, nonce, invitation.title),
            *(len(self.roster.at("seated")), self.seats, self.playing, bool(invitation.passphrase)),
        )

    def admit(self, peer: Peer, hello: m.Hello) -> Visitor:
        if hello.key in self._removed:
            raise DroppedError(Reason.REMOVED)
        visitor = self._returning(hello)
        if visitor is None:
            if not self.roster.has_standing_room:
                raise DroppedError(Reason.FULL)
            place: m.Place = "watching" if hello.watch else "queued"
            visitor = Visitor(hello.name, hello.kind, place, hello.key)
            visitor.hosts = secrets.compare_digest(hello.key, self.hosts_key)
            self.roster.add(visitor)
        elif visitor.peer is not None:
            visitor.peer.drop(Reason.REPLACED)
        visitor.peer = peer
        self._changed()
        if self.playing and self.referee:
            self._invite(visitor, self.referee)
        else:
            visitor.checked = self.rounds
        return visitor

    def _returning(self, hello: m.Hello) -> Visitor | None:
        """A seat can be claimed while a bot holds it, even if its old connection lingers."""
        held = [self._lineup[seat] for seat in self._status.held] if self.playing else []
        own = [each for each in self.roster.with_key(hello.key) if each.asked == hello.name]
        free = [each for each in own if not each.present] + [each for each in own if each in held]
        return free[0] if free and not hello.watch else None

    def _invite(self, visitor: Visitor, referee: Referee) -> None:
        seat = self._lineup.index(visitor) if visitor in self._lineup else None
        start = msgspec.structs.replace(referee.start, seat=seat)
        for message in (start, referee.status(), *referee.log(), *self._desyncs):
            if visitor.peer:
                visitor.peer.post(message)

    def part(self, visitor: Visitor) -> None:
        """A seat is kept for as long as its round or series lasts."""
        visitor.peer = None
        if self.playing and self.referee and visitor in self._lineup:
            self.referee.hold(self._lineup.index(visitor))
        self._changed()

    def receive(self, visitor: Visitor, message: m.ToHost) -> None:
        """Raises `DroppedError` or `ValueError` for what no honest peer sends."""
        if isinstance(message, m.Play):
            self._play(visitor, message)
        elif isinstance(message, m.Checked):
            self._compare(visitor, message)
        elif not visitor.talk.take():
            raise DroppedError(Reason.FLOODING)
        elif isinstance(message, m.Say):
            self.tell(m.Said(visitor.name, message.text))
        elif message.watch != (visitor.place == "watching"):
            self._sit(visitor, message.watch)

    def _sit(self, visitor: Visitor, watch: bool) -> None:
        if visitor.place == "seated" and (self.playing or not self.roster.has_standing_room):
            return
        self.roster.remove(visitor)
        self.roster.append(visitor)
        visitor.place = "watching" if watch else "queued"
        self._changed()

    def _play(self, visitor: Visitor, play: m.Play) -> None:
        if self.referee is None or play.round > self.rounds:
            raise DroppedError(Reason.WRONG_SEAT)
        if play.round == self.rounds:  # else it was on its way when its round ended
            if visitor not in self._lineup[play.seat : play.seat + 1]:
                raise DroppedError(Reason.WRONG_SEAT)
            if self.playing:
                self.referee.receive(play)

    def _compare(self, visitor: Visitor, checked: m.Checked) -> None:
        if self.referee is None or checked.round != self.rounds or visitor.checked == self.rounds:
            return
        if checked.tick not in self.referee.hashes:
            raise DroppedError(Reason.MALFORMED)
        visitor.checked, own = self.rounds, self.referee.hashes[checked.tick]
        if checked.hash != own and len(self._desyncs) < limits.MOST_WATCHERS:
            self._desyncs.append(m.Desync(visitor.name, checked.tick, checked.hash, own))
            self.tell(self._desyncs[-1])

    # What the host does. No message can ask for these.

    def configure(self, setup: m.Setup) -> None:
        if len(m.encode(setup)) > limits.SETUP_BYTES:
            words = N_("This setup is too large to send: the limit is {size} kB.")
            raise BadInputError(phrase(words, size=limits.SETUP_BYTES >> 10))
        self.game.check(setup, [])
        self.setup, self.series = setup, []
        self._changed()

    def add_bot(self, agent: str, name: str = "") -> None:
        if len(self.roster.at("seated")) < self.seats and not self.playing:
            self.roster.add(Visitor(name or name_for(agent), "bot", "seated", agent=agent))
            self._changed()

    def move_up(self, name: str) -> None:
        if (visitor := self.roster.named(name)) and not self.playing:
            self.roster.move_up(visitor)
            self.series = []
            self._changed()

    def remove(self, name: str) -> None:
        if (visitor := self.roster.named(name)) is None or visitor.hosts:
            return
        self.roster.remove(visitor)
        if visitor.key:
            self._removed.append(visitor.key)
        if visitor.peer:
            visitor.peer.drop(Reason.REMOVED)
            self.part(visitor)
        self._changed()

    def begin(self) -> None:
        """Raises `BadInputError` if these seats cannot play this setup."""
        if self.playing:
            return
        lineup, fewest = self.roster.at("seated"), self.game.fewest_seats
        if len(lineup) < fewest:
            words = N_("It takes {count} players.") if fewest > 1 else N_("It takes a player.")
            raise BadInputError(phrase(words, count=fewest))
        earlier = self._earlier()
        names = [visitor.name for visitor in lineup]
        start = m.Start(self.rounds + 1, self.setup, self._seed(bool(earlier)), names, earlier)
        bots = {seat: each.agent for seat, each in enumerate(lineup) if each.kind == "bot"}
        speed = self.invitation.speed or int(any(each.kind == "person" for each in lineup))
        referee = Referee(self.game, start, bots, speed, self.invitation.think_seconds)
        self.referee, self.rounds, self.playing = referee, start.round, True
        self._lineup, self._desyncs, self.series = lineup, [], earlier
        for seat, visitor in enumerate(lineup):
            if not visitor.present:
                referee.hold(seat)
        for visitor in self.roster:
            self._invite(visitor, referee)

    def _earlier(self) -> m.Earlier:
        """The series goes on only with as many seats as it began with."""
        return self.series if len(self.roster.at("seated")) == len(self._lineup) else []

    def _seed(self, in_series: bool) -> int:
        if in_series and self.referee:
            return self.referee.start.seed
        first = self.invitation.seed
        return secrets.randbelow(10**9) if first is None else (first + self.rounds) % 2**63

    def pace(self, speed: int, paused: bool) -> None:
        if self.referee and self.referee.clock.speed:
            self.referee.clock.speed, self.referee.clock.paused = speed, paused

    def end(self) -> None:
        """End the round where it stands."""
        if self.playing and (referee := self.referee):
            self.playing = False
            self.series = referee.world.series() if referee.world.over else []
            self.tell(m.End(referee.hash(), sorted(referee.helped)))
            self._changed()

    # Time.

    def update(self, seconds: float) -> None:
        if not (self.playing and self.referee):
            return
        for news in self.referee.update(seconds):
            self.tell(news)
        self._status_age += seconds
        if (status := self.referee.status()) != self._status or self._status_age >= HEARTBEAT:
            self._status, self._status_age = status, 0.0
            self.tell(status)
        if self.referee.world.over:
            self.end()

    def tell(self, message: m.Message) -> None:
        for visitor in self.roster:
            if visitor.peer:
                visitor.peer.post(message)

    def _changed(self) -> None:
        kept = self._lineup if self.playing or self.series else []
        self.roster[:] = [each for each in self.roster if each.present or each in kept]
        if not self.playing:
            self.roster.fill(self.seats)
        members, earlier = [visitor.member() for visitor in self.roster], self._earlier()
        for visitor in self.roster:
            if visitor.peer:
                visitor.peer.post(m.Lobby(visitor.name, self.seats, members, self.setup, earlier))
