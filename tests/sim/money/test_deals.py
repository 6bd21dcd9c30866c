"""Orders, the rival, contracts and insurance."""

import pytest

from crab_env.sim.money.bank import earn
from tests.sim.staging import calm, do, fill, lay, plant, run, run_to, sell, summon, until


@pytest.mark.parametrize(("sales", "size"), [(0, 9), (6, 13), (18, 36), (30, 40)])
def test_an_order_asks_a_little_more_than_the_last_minute_made(sales, size):
    game = calm(upgrades={"riser": 2})
    sell(game, sales)
    assert summon(game, "order").size == size


@pytest.mark.parametrize(
    ("stars", "premium", "bonus", "after"), [(0, 30, 54, 1), (3, 45, 70, 4), (5, 55, 81, 5)]
)
def test_a_filled_order_pays_a_premium_and_a_bonus_that_grow_with_reputation(
    stars, premium, bonus, after
):
    game = calm()
    game.order.reputation = stars
    order = summon(game, "order")
    assert sell(game) == [(int(game.market.price + 0.5) * (100 + premium) + 50) // 100]
    sell(game, 8)
    assert (order.on, game.tally.from_orders, order.reputation) == (False, bonus, after)


@pytest.mark.parametrize(("stars", "after"), [(2, 1), (0, 0)])
def test_a_missed_order_costs_a_star(stars, after):
    game = calm()
    game.order.reputation = stars
    order = summon(game, "order")
    assert until(game, lambda: not order.on) == pytest.approx(100, abs=0.11)
    assert (order.reputation, game.tally.orders_lost) == (after, 0)


def race(seed=0, earned=1000, drive=1.0):
    game = calm(seed=seed)
    earn(game, earned)
    game.order.reputation, game.order.rival_drive = 2, drive
    return game, summon(game, "order")


def test_the_rival_races_from_ingot_magnate_on_at_a_pace_of_its_own():
    assert not race(earned=999)[1].racing
    times = [race(seed, drive=1.25)[1].rival_seconds for seed in range(100)]
    assert (min(times), max(times)) == pytest.approx((75 / 1.25, 120 / 1.25), abs=2)


@pytest.mark.parametrize(("drive", "after"), [(1.0, 1.08), (1.45, 1.5)])
def test_winning_a_race_makes_the_rival_hungrier(drive, after):
    game, order = race(drive=drive)
    sell(game, order.size)
    assert (game.tally.races_won, order.rival_drive) == (1, pytest.approx(after))


def test_losing_a_race_costs_a_star_and_eases_the_rival():
    game, order = race(drive=1.5)
    assert 50 <= until(game, lambda: not order.on) <= 80.1
    assert (game.tally.orders_lost, order.reputation, order.rival_drive) == (
        1,
        1,
        pytest.approx(1.41),
    )


@pytest.mark.parametrize(("sales", "size"), [(0, 25), (50, 72)])
def test_a_contract_asks_four_fifths_of_the_recent_pace(sales, size):
    game = calm()
    sell(game, sales)
    assert summon(game, "contract").size == size


def test_an_offer_left_to_lapse_or_declined_costs_nothing():
    game = calm()
    game.order.reputation = 2
    contract = summon(game, "contract")
    sell(game, 25)
    until(game, lambda: not contract.on)
    assert game.clock.seconds == pytest.approx(91)
    summon(game, "contract")
    do(game, "contract:decline")
    assert game.refusal("contract:accept")
    assert (game.order.reputation, game.tally.from_contracts) == (2, 0)


def test_filled_contracts_pay_by_reputation_and_hang_their_prizes_in_order():
    game = calm(upgrades={"riser": 2})
    game.den.decorations += ["sand_castle"] * 4
    game.order.reputation = 3
    paid = []
    for _ in range(4):
        size = summon(game, "contract").size
        do(game, "contract:accept")
        sell(game, size)
        paid.append(int(size * 6.5 + 0.5))
    assert game.tally.from_contracts == sum(paid)
    prizes = ["brass_bell", "golden_anchor", "contract_plaque", "ships_wheel"]
    assert game.den.decorations[4:] == prizes


def test_a_contract_that_runs_out_after_three_days_costs_a_star():
    game = calm()
    game.order.reputation = 2
    contract = summon(game, "contract")
    run(game, 50)
    do(game, "contract:accept")
    assert until(game, lambda: not contract.on, 600) == pytest.approx(540)
    assert (game.order.reputation, game.tally.contracts_failed) == (1, 1)


def test_insurance_costs_30_at_once_and_each_dawn_until_the_bank_cannot_pay():
    game = calm(credits=89)
    do(game, "insure")
    assert game.bank.credits == 59
    run_to(game, 180)
    assert (game.bank.credits, game.bank.insured) == (29, True)
    run_to(game, 360)
    assert (game.bank.credits, game.bank.insured) == (29, False)
    assert game.refusal("insure")


@pytest.mark.parametrize(("verbs", "paid"), [(["insure"], 1), (["insure", "insure:off"], 0)])
def test_the_insurer_pays_six_a_nodule_and_eight_a_flag_toward_rank(verbs, paid):
    game = calm()
    do(game, *verbs)
    fill(game.ore_pile, 5)
    octopus = summon(game, "octopus")
    until(game, lambda: not octopus.on)
    assert game.bank.earned == paid * 12
    quake = summon(game, "quake")
    lay(game, quake.x, count=3)
    plant(game, quake.x)
    run(game, 7)
    assert game.bank.earned == paid * (12 + 18 + 8)
