from crab_env.play.session import Session
from crab_env.replays.recording import Recording
from crab_env.sim import Scenario, new_game
from tests.replays.games import fidgety_game


def test_six_games_keep_to_one_clock_and_each_stops_as_it_was_recorded():
    games = [fidgety_game(seed, 5 + 3 * seed) for seed in range(5)]
    session = Session(new_game(0, Scenario(minutes=2)))
    rivals = [session.add_rival("rival", Recording.of(game)) for game in games]
    session.advance(50)
    session.act("hire:smelter")
    assert {game.clock.ticks for game in [session.game, *rivals]} == {50}
    session.update(1000)
    assert (session.over, session.game.clock.minutes) == (True, 2)
    assert [game.state_hash() for game in rivals] == [game.state_hash() for game in games]
    for seat, game in enumerate([session.game, *games]):
        assert session.match.inputs_of(seat) == game.inputs()
