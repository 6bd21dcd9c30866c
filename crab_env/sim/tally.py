"""Everything a game counts. Each attribute is a figure in `stats()`."""

from crab_env.sim.parts import Part


class Tally(Part):
    def __init__(self) -> None:
        # Down the line.
        self.scans = 0
        self.flags_planted = 0  # a scout's finds, chests included
        self.kelp_flags = 0
        self.holes = 0
        self.strikes = 0
        self.nodules_dug = 0
        self.nodules_stacked = 0  # on a pile or the conveyor
        self.nodules_conveyed = 0
        self.annex_nodules = 0
        self.bars_pressed = 0
        self.plates_stripped = 0
        self.wrecks_stripped = 0
        self.ingots_smelted = 0
        self.ingots_sold = 0
        self.fine_sold = 0
        self.pearls = 0
        self.chests = 0

        # Upkeep.
        self.charges_given = 0
        self.pad_charge = 0.0  # batteries' worth
        self.bits_broken = 0
        self.cells_worn = 0
        self.legs_lost = 0
        self.repairs = 0  # bits and cells fitted
        self.legs_fitted = 0
        self.ingots_forged = 0
        self.bars_forged = 0
        self.metal_scrapped = 0  # bars and ingots a retiring crab could find no room for

        # The crew's life. Seconds are crab-seconds.
        self.hires = 0
        self.graduates = 0
        self.helps = 0
        self.backup_jobs = 0
        self.vent_rides = 0
        self.chimney_rides = 0
        self.turtle_rides = 0
        self.manta_rides = 0
        self.dance_seconds = 0.0
        self.happy_seconds = 0.0
        self.grumpy_seconds = 0.0
        self.lamp_seconds = 0.0  # of night work in its light
        self.fresh_mornings = 0
        self.quiet_nights = 0  # worked through with no breakdown
        self.festivals = 0
        self.overclock_seconds = 0.0  # game seconds

        # The sea.
        self.nodules_washed = 0
        self.nodules_buried = 0
        self.flags_buried = 0
        self.storms = 0
        self.surges = 0
        self.quakes = 0
        self.raids = 0
        self.nodules_stolen = 0
        self.eel_dropped = 0
        self.shoos = 0
        self.shark_rescues = 0
        self.gull_thefts = 0
        self.trades = 0
        self.night_market_trades = 0
        self.bars_traded = 0
        self.ingots_traded = 0

        # The surface.
        self.headlines = 0
        self.news_credits = 0  # what booms added to sales, less what gluts took
        self.orders = 0
        self.orders_filled = 0
        self.orders_lost = 0  # to the rival
        self.races_won = 0
        self.contracts = 0
        self.contracts_filled = 0
        self.contracts_failed = 0

        # The accounts, in credits. The first five are lifetime earnings, and in rules 0 the sixth.
        self.from_sales = 0
        self.from_orders = 0
        self.from_contracts = 0
        self.from_pearls = 0
        self.from_chests = 0
        self.from_insurance = 0
        self.from_ranks = 0
        self.from_refunds = 0
        self.on_crew = 0
        self.on_upgrades = 0
        self.on_research = 0
        self.on_insurance = 0
