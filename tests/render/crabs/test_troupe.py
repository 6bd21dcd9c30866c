import random

import pytest

from crab_env.render.crabs import CrewView
from crab_env.render.crabs.habits import held_by, loop_of
from crab_env.render.crabs.pets import Pool
from crab_env.render.crabs.repertoire import FAMILIES, MOVES
from crab_env.render.crabs.spacing import COUPLE
from crab_env.render.crabs.triggers import TRIGGERS, WAITS
from crab_env.render.crabs.troupe import FESTIVAL_RAVE, RAVE, Troupe
from crab_env.sim import Scenario, new_game
from crab_env.sim.crew.crab import Task
from crab_env.sim.den import PETS
from crab_env.sim.events import Happening
from tests.render.crabs.crews import busy_game, crew_of

POOL = Pool(458, 0.93, 22, 1.0)


class Watched(Troupe):
    """Notes every trigger that is set off and every loop that is played."""

    def __init__(self):
        super().__init__(random.Random(0))
        self.cued, self.loops = [], set()

    def cue(self, actor, name, *args, **options):
        self.cued.append(name)
        return super().cue(actor, name, *args, **options)

    def watch(self, game, seconds, step=0.5, whale_x=None, pool=POOL):
        for _ in range(round(seconds / step)):
            game.advance(round(step * 60))
            self.update(game, game.listen(), step, whale_x, pool)
            for actor in self.actors.values():
                self.loops.add(loop_of(actor.crab, game.overclock.on, actor.wading))
                self.cued += ["dancing"] * bool(actor.dance)
        return self

    def moves(self):
        return [actor.reaction and actor.reaction.move.name for actor in self.actors.values()]


def ordinary_play(troupe):
    """Twenty minutes with a player who tries a bit of everything."""
    game = new_game(2, Scenario(credits=9000, upgrades={"den": 2, "dunes": 2, "scanner": 2}))
    game.listen()
    for verb in (
        *("apprentice:drill", "hire:smelter", "hire:maintenance", "hire:scout", "hire:smelter"),
        *("build:riser", "research:sonar", "move:den:1", "overclock", "shift:a_and_b"),
        *("hire:hauler", "retire:hauler"),
    ):
        game.do(verb)
        troupe.watch(game, 100)


def hard_times(troupe):
    """Crews with a stage missing, whose piles fill up or never do."""
    for crew, prepare in (
        ({"scout": 1, "drill": 3, "hauler": 1, "energy": 1}, None),
        ({"crusher": 1}, _fill("ore_pile", "bar_stack")),
        ({"smelter": 1}, _fill("bar_stack", "stockpile")),
        ({"smelter": 1}, None),
        ({"crusher": 1, "smelter": 1}, None),
        ({"drill": 1, "repair": 1}, _snap_a_bit),
        ({"hauler": 1, "maintenance": 1}, _lose_a_leg),
        ({"energy": 1}, _run_dry),
    ):
        game = crew_of(**crew)
        troupe.watch(game, 0.5)
        for _ in range(12):
            if prepare:
                prepare(game)
            troupe.watch(game, 10 if "scout" in crew else 3)


def _fill(*piles):
    def fill(game):
        game.riser.reserve = 99
        for name in piles:
            getattr(game, name).count = getattr(game, name).room

    return fill


def _run_dry(game):
    game.engine.charges, game.crew.crabs[0].charges = 0.0, 0


def quiet_morning(troupe):
    """A repair bot with nothing to mend, and pets. The tide is out of the pool."""
    game = crew_of(repair=1)
    game.den.pets = list(PETS)
    troupe.watch(game, 28, pool=None)


def _snap_a_bit(game):
    drill = game.crew.crabs[0]
    if not drill.broken:
        drill.broken = True
        game.crew.broken.append(drill)


def _lose_a_leg(game):
    hauler = game.crew.crabs[0]
    _fill("bar_stack")(game)
    if not hauler.limping:
        hauler.limping = True
        game.crew.limping.append(hauler)


def rare_luck(troupe):
    """Whatever twenty minutes may not bring, told as the game would tell it."""
    game = busy_game()
    for kind in Happening:
        game.tell(kind, game.crew.crabs[0])
    for headline in ("boom", "glut"):
        game.tell(Happening.NEWS, name=headline)
    troupe.watch(game, 20, whale_x=500)
    for mood in (0.0, 1.0):
        for crab in game.crew.crabs:
            crab.mood, crab.wear = mood, 300 * mood
        troupe.watch(game, 10)


def test_every_animation_can_be_triggered():
    troupe = Watched()
    for play in (ordinary_play, hard_times, quiet_morning, rare_luck):
        play(troupe)
    assert TRIGGERS.keys() - troupe.cued == {"selected"}  # the view's, and tested with it
    chosen = {move.name for trigger in TRIGGERS.values() for move in trigger.moves}
    assert MOVES.keys() - chosen - troupe.loops == set()


def test_the_longer_the_wait_the_sillier():
    game = crew_of(smelter=1)
    waits = [name for _, name in WAITS]
    seen = [name for name in Watched().watch(game, 28).cued if name in waits]
    assert seen == sorted(seen, key=waits.index)
    assert set(seen) == set(waits)


def test_a_lost_leg_is_asked_for_promised_forged_brought_and_thanked_for():
    game = crew_of(crusher=1, maintenance=1)
    troupe = Watched().watch(game, 1)
    _lose_a_leg(game)
    game.tell(Happening.LEG_LOST, game.crew.crabs[0])
    story = ["leg lost", "leg promised", "bar to the forge", "bringing a leg", "leg fitted"]
    assert [name for name in troupe.watch(game, 25).cued if name in story] == story


@pytest.mark.parametrize(
    ("kind", "seconds"), [(Happening.RANK, RAVE), (Happening.FESTIVAL, FESTIVAL_RAVE)]
)
def test_the_whole_crew_raves_in_step(kind, seconds):
    game = crew_of(crusher=2, smelter=2, repair=1)
    game.tell(kind)
    troupe = Watched().watch(game, seconds - 0.5)
    assert set(troupe.moves()) == {"crab rave"}
    assert len({actor.reaction.pose(troupe.now) for actor in troupe.actors.values()}) == 1
    assert troupe.cued.count("rank-up") == len(game.crew.crabs)  # each cheers once
    assert "crab rave" not in troupe.watch(game, 2).moves()


def test_only_the_crabs_under_the_whale_wave():
    game = crew_of(crusher=1, smelter=1, repair=1)
    troupe = Watched().watch(game, 3)
    troupe.watch(game, 0.5, whale_x=game.layout.workshop - 40)
    waves = {move.name for move in TRIGGERS["whale"].moves}
    assert [move in waves for move in troupe.moves()] == [False, False, True]


def test_a_couple_dances_one_move_claw_to_claw():
    game, view = crew_of(crusher=2), CrewView()
    for _ in range(30):
        game.advance(6)
        view.update(game, game.listen(), 0.1)
    left, right = sorted(view.troupe.actors.values(), key=lambda actor: actor.place)
    assert left.dance.move is right.dance.move
    assert left.dance.move.name in FAMILIES["for_two"]
    assert right.place[0] - left.place[0] == pytest.approx(COUPLE, abs=0.5)


def test_a_rave_does_not_carry_over_to_a_new_game():
    game = busy_game()
    game.tell(Happening.FESTIVAL)
    troupe = Watched().watch(game, 1)
    assert troupe.raving
    assert not troupe.watch(crew_of(crusher=1), 0.5).raving


def test_old_news_gets_no_reaction():
    game = crew_of(crusher=1)
    game.tell(Happening.RANK)
    game.advance(600)
    assert not Watched().watch(game, 0.5).raving


def test_a_smelter_takes_a_bar_to_the_lava_and_brings_back_an_ingot():
    game, held = crew_of(smelter=1), {}
    game.bar_stack.add(True)
    (smelter,) = game.crew.crabs
    for _ in range(100):
        game.advance(6)
        held[smelter.task] = held_by(smelter)
    assert (held[Task.TO_RIM], held[Task.TO_STOCKPILE]) == ("fine_bar", "fine_ingot")
