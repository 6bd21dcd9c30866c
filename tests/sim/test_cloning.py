from crab_env.observation import Observer
from crab_env.sim import VERBS, new_game
from crab_env.sim.crew.crab import Activity, Ride, Task
from crab_env.sim.line.field import Flag, Nodule
from crab_env.sim.line.piles import Pile
from crab_env.sim.parts import attributes
from crab_env.sim.roles import SMELTER
from crab_env.sim.versions import RULES_0


def test_a_clone_leaves_out_nothing_about_a_crab():
    game = new_game(0)
    crab, other = game.crew.crabs[:2]
    unusual = {
        "role": SMELTER,
        "task": Task.FORGING,
        "activity": Activity.RIDING,
        "ride": Ride.MANTA,
        "flag": Flag(),
        "nodule": Nodule(),
        "name": "Changed",
    }
    for number, name in enumerate(attributes(crab), 100):
        value = getattr(crab, name)
        if isinstance(value, Pile):
            value.count, value.fine = number, 1
        elif name in unusual or value is None:
            setattr(crab, name, unusual.get(name, other))
        else:
            setattr(crab, name, not value if isinstance(value, bool) else type(value)(number))
    twin = game.clone()
    assert twin.state_hash() == game.state_hash()
    assert twin.crew.crabs[0].helper is twin.crew.crabs[1] is not other


def test_an_observer_that_follows_a_game_sees_what_a_new_one_sees():
    game, follower = new_game(0), Observer(RULES_0)
    game.bank.credits = 20_000
    for step in range(600):
        if step % 3 == 0:
            game.take(VERBS[step * 37 % len(VERBS)])
            game.take(VERBS[step * 11 % len(VERBS)])
        game.advance(60)
        assert (
            follower.observation(game, 10**6) == Observer(RULES_0).observation(game, 10**6)
        ).all()
        assert follower.mask(game).tolist() == list(game.allowed())
