"""What rules 0 hashes: the attributes of each class, in order. Stored games depend on every word.

Renaming an attribute renames it here too, in the same place. Nothing else here may ever change.
"""

from typing import Final

FIELDS: Final = {
    "Achievements": "left won won_at",
    "Bank": "credits earned insured rank_ticks",
    "Chimney": "began_at due ends_at lasts longest_pause luck on paused_at shortest_pause x",
    "Clock": "day festival hour night seconds ticks",
    "Contract": """
        accepted began_at due ends_at lasts longest_pause luck on paused_at sent shortest_pause size
    """,
    "Conveyor": "nodules",
    "Crab": """
        activity apprentice at_second_rim backup backup_trips battery broken charger charges chests
        client dance_partner danced dancers_near dances depth due_at facing flag following
        following_gap fresh_until goal_depth goal_x hauls_to_annex height held helper id idle_ticks
        idled jobs joined_at k last_turn leg_depth leg_x legs_lost limping lit loiters_until
        maintainer metal mood name next_loiter_roll next_turn nodule nodules on_duty pace paid part
        partner pearls press press_row presses_at_annex repairer rest_today rested_at ride rides
        role slept spot_depth spot_x stars step_depth step_x task timed_until tired toiled vigour
        waited_for_ore wear work_left work_total x
    """,
    "Crew": "broken crabs first_gap joined limping low luck night_breakdowns night_work teams",
    "Den": "decorations inspiration luck pets settled_seconds",
    "Eel": "began_at due ends_at lasts longest_pause luck next_bite on paused_at shortest_pause",
    "Engine": "charges",
    "Field": "flags luck nodules",
    "Flag": "chest depth drill richness size x",
    "Game": """
        achievements annex_pile bank bar_stack chimney clock contract conveyor crew den eel engine
        equipped field history layout upgrade_levels manta market news octopus order ore_pile
        overclock plankton post quake riser site stockpile stores storm surge tally technologies
        tide trader turtle won_at workday wreck
    """,
    "History": "credits crew earned every ingots_sold price",
    "Hours": "groups length rest shifts start",
    "Layout": """
        annex_pile annex_plots annex_yard bar_stack collector crushing_yard den ore_pile plots
        stockpile workshop
    """,
    "Luck": "a b c count",
    "Manta": """
        began_at carried depth due ends_at heading lasts longest_pause luck on paused_at riders
        shortest_pause x
    """,
    "Market": "drift luck news_factor previous_price price",
    "News": "began_at due ends_at headline lasts longest_pause luck on paused_at shortest_pause",
    "Nodule": "depth fine guarded hauler x",
    "Octopus": """
        began_at depth due ends_at grabs_at lair_x lasts longest_pause loot luck on paused_at raid
        shortest_pause target_depth target_x x
    """,
    "Order": """
        began_at due ends_at lasts longest_pause luck on paused_at premium racing reputation
        rival_drive rival_seconds sent shortest_pause size
    """,
    "Overclock": "bank on",
    "Patch": "depth x",
    "Pile": "count fine room",
    "Plankton": "bloom patches",
    "Post": "depth home moved_at mover pinned plugged x",
    "Quake": "began_at due dune ends_at lasts longest_pause luck on paused_at shortest_pause x",
    "Riser": "earned_before fine_reserve last_sale reserve sale_ticks streak",
    "Stores": "lucky_shells spare_bits spare_legs",
    "Storm": """
        began_at due ends_at lasts longest_pause luck on paused_at shortest_pause warned waves
    """,
    "Surge": "began_at due ends_at lasts longest_pause luck on paused_at shortest_pause",
    "Tally": """
        annex_nodules backup_jobs bars_forged bars_pressed bars_traded bits_broken cells_worn
        charges_given chests chimney_rides contracts contracts_failed contracts_filled dance_seconds
        eel_dropped festivals fine_sold flags_buried flags_planted fresh_mornings from_chests
        from_contracts from_insurance from_orders from_pearls from_ranks from_refunds from_sales
        graduates grumpy_seconds gull_thefts happy_seconds headlines helps hires holes ingots_forged
        ingots_smelted ingots_sold ingots_traded kelp_flags lamp_seconds legs_fitted legs_lost
        manta_rides metal_scrapped news_credits night_market_trades nodules_buried nodules_conveyed
        nodules_dug nodules_stacked nodules_stolen nodules_washed on_crew on_insurance on_research
        on_upgrades orders orders_filled orders_lost overclock_seconds pad_charge pearls
        plates_stripped quakes quiet_nights races_won raids repairs scans shark_rescues shoos storms
        strikes surges trades turtle_rides vent_rides wrecks_stripped
    """,
    "Team": "crabs",
    "Tide": "current level next_shift rising",
    "Trader": """
        began_at closes_at due ends_at lasts longest_pause luck night_market offers on paused_at
        shortest_pause visit x
    """,
    "Turtle": """
        began_at depth due ends_at heading lasts longest_pause luck on paused_at rider
        shortest_pause steers_for turned x
    """,
    "Workday": "custom night_scouts shift",
    "Wreck": """
        began_at depth due ends_at lasts longest_pause luck on paused_at plates shortest_pause x
    """,
}
