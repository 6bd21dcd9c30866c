"""What is true of every game at every tick, whatever the player does."""

from crab_env.sim.crew.crab import Ride, Task
from crab_env.sim.crew.second_jobs import own_work_is_ready
from crab_env.sim.roles import ROLES
from crab_env.sim.sites import first_site
from crab_env.sim.upgrades import UPGRADES

RANK_EARNINGS = [150, 400, 1000, 2500, 6000]
DEN_ROOM = [10, 14, 18, 24, 30, 36]
# A helper whose turn comes after its partner's is one tick's step ahead, even at the ground's edge.
TOW_LEAD = 0.01


def check(game, starting_credits=None):
    """`starting_credits` are those of the present site, if it is not the first."""
    credits_are_conserved(game, starting_credits)
    for invariant in (
        metal_is_conserved,
        piles_are_within_their_limits,
        claims_are_mutual,
        claims_go_with_their_tasks,
        waiting_lists_are_right,
        crabs_are_sound,
    ):
        invariant(game)


def level(game, upgrade):
    return game.levels[next(row.index for row in UPGRADES if row.name == upgrade)]


def metal_is_conserved(game):
    tally = game.tally
    held = {"nodules": 0, "pressed": 0, "bars": 0, "ingots": 0}
    for crab in game.crew.crabs:
        held["nodules"] += crab.nodules.count
        held[_metal_in_the_claws_of(crab)] += crab.metal.count

    found = 6 + tally.nodules_dug + tally.nodules_washed
    lying = len(game.field.nodules) + len(game.conveyor.nodules) + game.octopus.loot.count
    piled = game.ore_pile.count + game.annex_pile.count
    lost = tally.nodules_stolen + tally.nodules_buried + tally.gull_thefts
    pressed = 2 * (tally.bars_pressed + held["pressed"])
    assert found == lying + piled + held["nodules"] + lost + pressed, "nodules"

    bars = tally.bars_pressed + tally.plates_stripped - game.bar_stack.count - held["bars"]
    bars -= tally.ingots_smelted + tally.bars_forged + tally.bars_traded
    ingots = tally.ingots_smelted - game.stockpile.count - held["ingots"]
    ingots -= tally.ingots_sold + tally.ingots_forged + tally.ingots_traded
    assert min(bars, ingots) >= 0, "metal from nothing"
    assert bars + ingots == tally.metal_scrapped, "bars and ingots"


def _metal_in_the_claws_of(crab):
    if crab.role.name == "crusher":
        return "pressed"
    smelted = crab.task in (Task.TO_STOCKPILE, Task.DROPPING)
    return "ingots" if smelted or crab.role.name == "repair" else "bars"


def credits_are_conserved(game, starting_credits=None):
    tally, bank = game.tally, game.bank
    earned = tally.from_sales + tally.from_orders + tally.from_contracts
    earned += tally.from_pearls + tally.from_chests
    payouts = tally.from_insurance
    if game.rules.version == 0:
        earned, payouts = earned + payouts, 0
    spent = tally.on_crew + tally.on_upgrades + tally.on_research + tally.on_insurance
    start = bank.credits - earned - payouts - tally.from_ranks - tally.from_refunds + spent
    assert bank.earned == earned, "earnings"
    assert tally.from_ranks == sum(rank // 10 for rank in RANK_EARNINGS if rank <= earned), "ranks"
    assert start == (starting_credits or _starting_credits(game)), "credits"
    assert bank.credits >= 0, "debt"


def _starting_credits(game):
    credits = first_site(game.seed, game.scenario).credits
    return 120 if credits is None else credits


def piles_are_within_their_limits(game):
    yard = level(game, "yard")
    limits = [
        (game.ore_pile, [15, 24, 36][yard]),
        (game.annex_pile, [15, 24, 36][yard] * level(game, "annex")),
        (game.bar_stack, [10, 16, 24][yard]),
        (game.stockpile, 40),
        (game.octopus.loot, round(2 * game.sea.armful + 0.01)),
        *((crab.nodules, 5) for crab in game.crew.crabs),
        *((crab.metal, 2) for crab in game.crew.crabs),
    ]
    for pile, limit in limits:
        assert 0 <= pile.fine <= pile.count <= limit, "a pile"
    assert len(game.conveyor.nodules) <= 14, "the conveyor"
    assert 0 <= game.engine.charges <= 12, "the engine"
    assert 0 <= game.overclock.seconds <= 30, "overclock"
    assert 0 <= game.order.reputation <= 5, "reputation"
    assert 332 <= game.post.x <= 812, "the post"
    assert 0.72 <= game.post.depth <= 0.97, "the post"
    assert all(flag.size > 0 for flag in game.field.flags), "a spent flag"
    assert min(game.stores.spare_bits, game.stores.spare_legs, game.wreck.plates) >= 0, "stores"
    veteran = game.career.veteran is not None
    assert len(game.crew.crabs) <= DEN_ROOM[level(game, "den")] + veteran + len(
        game.expedition.veterans
    ), "the den"


def claims_are_mutual(game):
    crabs, field = game.crew.crabs, game.field
    _mutual(crabs, "flag", field.flags, "drill")
    _mutual(crabs, "nodule", field.nodules, "hauler")
    _mutual(crabs, "partner", crabs, "helper")
    _mutual(crabs, "dance_partner", crabs, "dance_partner")
    for role, mark in (
        ("energy", "charger"),
        ("repair", "repairer"),
        ("maintenance", "maintainer"),
    ):
        _mutual([crab for crab in crabs if crab.role.name == role], "client", crabs, mark)
    holds = [c.client for c in crabs if c.task in (Task.CHARGING, Task.FITTING) and c.client != c]
    for crab in crabs:
        assert crab.held == holds.count(crab), "held"
        assert crab.partner is None or crab.helper is None, "a helper has a helper"
        assert crab.following is None or crab.following in crabs, "following a retired crab"


def _mutual(claimants, claim, things, mark):
    claims = {(c, getattr(c, claim)) for c in claimants if getattr(c, claim) is not None}
    marks = {(getattr(t, mark), t) for t in things if getattr(t, mark) is not None}
    assert claims == marks, f"{claim} and {mark}"


def claims_go_with_their_tasks(game):
    def doing(*tasks):
        return [crab for crab in game.crew.crabs if crab.task in tasks]

    def riding(ride):
        return {crab for crab in game.crew.crabs if crab.ride is ride}

    mending = doing(Task.TO_METAL, Task.TAKING_METAL, Task.TO_FORGE, Task.FORGING, Task.TO_PATIENT)
    serving = mending + doing(Task.FITTING, Task.TO_CLIENT, Task.CHARGING)
    for crab in game.crew.crabs:
        assert crab.flag is None or crab.task in (Task.TO_HOLE, Task.DRILLING), "flag"
        assert crab.nodule is None or crab.task in (Task.TO_NODULE, Task.PICKING), "nodule"
        assert (crab.client is not None) == (crab in serving), "client"
        assert (crab.partner is not None) == (crab.task in (Task.CHASING, Task.HELPING)), "partner"
    movers = doing(Task.FETCHING_POST, Task.DRAGGING_POST)
    assert set(movers) == {game.post.mover} - {None}, "the post's mover"
    assert game.post.plugged == len(doing(Task.REFUELLING)) <= 2, "the post's sockets"
    assert len(doing(Task.TO_WRECK, Task.STRIPPING)) <= 2, "salvagers"
    assert riding(Ride.TURTLE) == {game.turtle.rider} - {None}, "the turtle's rider"
    assert riding(Ride.MANTA) == set(game.manta.riders), "the manta's riders"


def waiting_lists_are_right(game):
    crew = game.crew
    for listed, belongs in (
        (crew.low, lambda crab: crab.battery < 0.6),
        (crew.broken, lambda crab: crab.broken),
        (crew.limping, lambda crab: crab.limping),
    ):
        assert sorted(listed, key=lambda crab: crab.id) == list(filter(belongs, crew.crabs)), "list"
    for role in ROLES:
        team = [crab for crab in crew.crabs if crab.role is role]
        assert crew.of(role) == team, "team"
        assert [crab.k for crab in team] == list(range(len(team))), "k"
    for nodule in game.field.nodules:
        assert nodule.guarded == game.eel.guards(nodule.x, nodule.depth), "guarded"


def crabs_are_sound(game):
    """A comparison with NaN is false, so these also hold every number finite."""
    for crab in game.crew.crabs:
        assert 0 <= crab.x <= 1000, "x"
        assert -TOW_LEAD <= crab.depth <= 1 + TOW_LEAD, "depth"
        assert 0 <= crab.height <= 1, "height"
        assert 0 <= crab.battery <= 1, "battery"
        assert 0 <= crab.mood <= 1, "mood"
        assert 0 <= crab.wear <= 2 * game.sea.wear * game.clock.seconds + 1, "wear"
        assert 0 <= crab.charges <= 6, "charges"
        assert not (crab.asleep and crab.nodules.count), "asleep with a load"
    for thing in game.field.nodules + game.field.flags:
        assert 0 <= thing.x <= 1000, "off the track"
        assert 0 <= thing.depth <= 1, "off the dunes"


class JamWatch:
    """Fails when a crab spends far longer on one step of a job than the step can take."""

    LONGEST_STEP = 240  # seconds at a pace of 1; crossing the whole track on a limp takes 40

    def __init__(self):
        self.spells = {}  # by crab: the step it is at, and the effort it has put in
        self.looked_at = 0.0

    def check(self, game):
        seconds, self.looked_at = game.clock.seconds - self.looked_at, game.clock.seconds
        spells = {}
        for crab in game.crew.crabs:
            step = (crab.task, crab.jobs, crab.backup_trips, crab.nodules.count)
            last_step, effort = self.spells.get(crab.id, (None, 0.0))
            stalled = step == last_step and not _has_reason_to_wait(game, crab)
            effort = effort + seconds * crab.pace if stalled else 0.0
            assert effort < self.LONGEST_STEP, f"a {crab.role.name} is jammed at {crab.task.name}"
            spells[crab.id] = step, effort
        self.spells = spells


def _has_reason_to_wait(game, crab):
    match crab.task:
        case Task.SLEEPING:
            return not crab.on_duty
        case Task.DECIDING:
            return not own_work_is_ready(game, crab)
        case Task.HELPING:
            return crab.nodules.count > 0 or not own_work_is_ready(game, crab)
        case Task.STACKING:
            return (game.annex_pile if crab.hauls_to_annex else game.ore_pile).full
        case Task.HOLDING_BAR | Task.CARRYING_PLATE:
            return game.bar_stack.full
        case Task.TO_STOCKPILE:
            return game.stockpile.full
        case Task.TO_METAL:
            return (game.stockpile if crab.role.name == "repair" else game.bar_stack).count == 0
    return False
