"""The crew as performers: turns what happens in a game into who plays what, and says what."""

import random
from collections.abc import Sequence
from typing import Final

from crab_env.render.crabs.actor import Actor, Reaction
from crab_env.render.crabs.cues import Cue, cues_for
from crab_env.render.crabs.habits import loop_of, states_of
from crab_env.render.crabs.pets import Pastime, Pets, Pool
from crab_env.render.crabs.pose import Pose
from crab_env.render.crabs.repertoire import MOVES
from crab_env.render.crabs.triggers import SMALL, TRIGGERS, WAITS
from crab_env.render.talk import Talk
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.crew.crab import Crab
from crab_env.sim.events import Event, Happening

OLD_NEWS: Final = 3 * TICKS_PER_SECOND  # an event this long ago gets no reaction
THINK_EVERY: Final = 0.25  # seconds between looks at one crab's states
DANCE_SECONDS: Final = 4.5  # before a couple changes its move
RAVE: Final = 5.0  # seconds, as watched
FESTIVAL_RAVE: Final = 20.0  # game seconds
SIGHT: Final = 70.0  # how near in x a whale or an octopus is noticed
PETTING_REACH: Final = 26.0
PETTING_DEPTH: Final = 0.08
# The chances, at each look, that a crab with something else to do joins in.
WALLOW_CHANCE: Final = 0.3
BOP_CHANCE: Final = 0.15


class Troupe:
    """Its clock is the viewer's, so animations keep their pace at any game speed."""

    def __init__(self, rng: random.Random) -> None:
        self.actors: dict[int, Actor] = {}
        self.talk = Talk(rng)
        self.pets = Pets(rng)
        self.now = 0.0
        self.raving = False
        self._rng = rng
        self._game: Game | None = None
        self._rave_ends = (0.0, 0.0)  # on its own clock and on the game's; it lasts until both

    def update(
        self,
        game: Game,
        events: Sequence[Event],
        dt: float,
        whale_x: float | None,
        pool: Pool | None,
    ) -> None:
        self.now += dt
        self.talk.update(dt)
        if game is not self._game:
            self._game, self.actors, self._rave_ends = game, {}, (0.0, 0.0)
        self._cast(game.crew.crabs)
        for event in events:
            if game.clock.ticks - event.tick <= OLD_NEWS:
                self._hear(game, event)
        self.raving = self.now < self._rave_ends[0] or game.clock.seconds < self._rave_ends[1]
        for actor in self.actors.values():
            self._keep_up(actor)
            if self.now >= actor.thinks_at:
                actor.thinks_at = self.now + THINK_EVERY * self._rng.uniform(0.8, 1.2)
                actor.wading = pool is not None and pool.wets(*actor.place)
                self._notice(game, actor, whale_x)
                self._pass_the_time(actor)
        if game.den.pets or self.pets.all:
            walkers = [actor.place for actor in self.actors.values() if actor.walking]
            idlers = [actor.place for actor in self.actors.values() if actor.crab.settled]
            self.pets.keep(game.den.pets, game.layout.den)
            self.pets.update(dt, game.layout.den, game.clock.night, pool, walkers, idlers)

    def pose_of(self, actor: Actor) -> Pose:
        overclocked = self._game is not None and self._game.overclock.on
        loop = MOVES[loop_of(actor.crab, overclocked, actor.wading)]
        return actor.pose(self.now, loop)

    def cue(
        self, actor: Actor, name: str, delay: float = 0.0, *, idle: bool = False, left: bool = False
    ) -> bool:
        """Set a trigger off, facing `left` if asked. Says whether the crab broke into a move."""
        trigger, crab = TRIGGERS[name], actor.crab
        if (crab.asleep and name != "bedtime") or self._rng.random() >= trigger.chance:
            return False
        self.talk.say(crab.id, name, trigger.urgency, delay)
        if not trigger.moves or crab.airborne or not actor.is_free_for(trigger.urgency, self.now):
            return False
        move = self._rng.choice(trigger.moves)
        actor.react(Reaction(move, self.now, self.now + move.showing, trigger.urgency, left, idle))
        return True

    def _cast(self, crabs: Sequence[Crab]) -> None:
        known, self.actors = self.actors, {}
        for crab in crabs:
            self.actors[crab.id] = known.get(crab.id) or Actor(crab, self._rng.uniform(0, 60))

    def _hear(self, game: Game, event: Event) -> None:
        if event.kind in (Happening.RANK, Happening.FESTIVAL):
            lasts = FESTIVAL_RAVE if event.kind is Happening.FESTIVAL else 0.0
            self._rave_ends = self.now + RAVE, game.clock.seconds + lasts
        elif event.kind in (Happening.HELP_BEGUN, Happening.HELP_ENDED):
            self._greet(event)
        for cue in cues_for(game, event):
            for actor in self._audience(cue, event.crab):
                self.cue(actor, cue.trigger, cue.delay)

    def _audience(self, cue: Cue, subject: Crab | None) -> list[Actor]:
        if cue.crab:
            return [self.actors[cue.crab.id]] if cue.crab.id in self.actors else []
        awake = [a for a in self.actors.values() if not a.crab.asleep and a.crab is not subject]
        if (near := cue.near) is None:
            return self._rng.sample(awake, min(cue.onlookers, len(awake)))
        return sorted(awake, key=lambda actor: abs(actor.crab.x - near))[: cue.onlookers]

    def _greet(self, event: Event) -> None:
        """A helper and its partner play a move for two as they meet, and as they part."""
        helper, helped = (self.actors.get(c.id) if c else None for c in (event.crab, event.other))
        if not (helper and helped and helped.is_free_for(SMALL, self.now)):
            return
        meeting, left = event.kind is Happening.HELP_BEGUN, helper.crab.x > helped.crab.x
        if self.cue(helper, "lending a claw" if meeting else "parting", left=left):
            assert helper.reaction
            helped.react(helper.reaction._replace(on_the_right=not left))
            helped.next_up = "helped" if meeting else ""

    def _keep_up(self, actor: Actor) -> None:
        crab = actor.crab
        actor.end_reaction_if_due(self.now)
        if self.raving and not crab.airborne:
            self._rave(actor)
        elif actor.next_up and not actor.reaction:
            name, actor.next_up = actor.next_up, ""
            self.cue(actor, name)
        if crab.dance_partner is None:
            actor.dance = None
        elif actor.dance is None or self.now >= actor.dance.ends:
            self._take_the_floor(actor, self.actors[crab.dance_partner.id])

    def _rave(self, actor: Actor) -> None:
        trigger = TRIGGERS["rank-up"]
        # Everyone's loop starts from the same moment, which is what makes it a rave.
        actor.react(Reaction(trigger.moves[0], 0.0, self.now + THINK_EVERY, trigger.urgency))

    def _take_the_floor(self, *couple: Actor) -> None:
        move = self._rng.choice(TRIGGERS["dancing"].moves)
        ends = self.now + move.seconds * max(1, round(DANCE_SECONDS / move.seconds))
        for side, actor in enumerate(sorted(couple, key=lambda actor: actor.place[0])):
            actor.dance = Reaction(move, self.now, ends, on_the_right=bool(side))
            if actor.reaction and actor.reaction.idle:
                actor.reaction = None

    def _notice(self, game: Game, actor: Actor, whale_x: float | None) -> None:
        crab, states = actor.crab, states_of(game, actor.crab)
        if whale_x is not None and abs(whale_x - crab.x) < SIGHT:
            states.add("whale")
        if game.octopus.can_be_shooed and abs(game.octopus.x - crab.x) < SIGHT / 2:
            states.add("octopus near")
        if actor.states is not None:
            for state in sorted(states - actor.states):
                self.cue(actor, state, idle=crab.settled)
        actor.states = states

    def _pass_the_time(self, actor: Actor) -> None:
        crab = actor.crab
        if crab.asleep or crab.held or crab.flat or not actor.is_free_for(SMALL, self.now):
            return
        if actor.wading and (crab.settled or self._rng.random() < WALLOW_CHANCE):
            if self.cue(actor, "wallowing"):
                actor.lingers_at = actor.place
        elif crab.settled:
            if not self._pet(actor) and (pastime := self._pastime(crab)):
                self.cue(actor, pastime, idle=True)
        elif crab.dancers_near and self._rng.random() < BOP_CHANCE:
            self.cue(actor, "dance nearby")

    def _pet(self, actor: Actor) -> bool:
        x, depth = actor.place
        for pet in self.pets.all:
            near = abs(pet.x - x) < PETTING_REACH and abs(pet.depth - depth) < PETTING_DEPTH
            if near and pet.pastime not in (Pastime.SLEEPING, Pastime.PETTED):
                pet.be_petted()
                return self.cue(actor, "petting", idle=True, left=pet.x < x)
        return False

    def _pastime(self, crab: Crab) -> str:
        waited = crab.idle_ticks / TICKS_PER_SECOND
        choices = [name for after, name in WAITS if waited >= after][-1:]
        choices += ["dance nearby"] * 2 * bool(crab.dancers_near)
        choices += ["happy"] * crab.happy + ["grumpy"] * crab.grumpy
        return self._rng.choice(choices) if choices else ""
