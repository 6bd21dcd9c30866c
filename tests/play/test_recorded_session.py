from crab_env.play.profile.recorded_session import RecordedSession, ReplayDraft
from crab_env.replays import Replay
from crab_env.replays.recording import Recording
from crab_env.sim import new_game
from crab_env.sim.clock import TICKS_PER_MINUTE


def test_a_game_that_comes_without_its_hashes_is_played_again_only_once():
    game = new_game(0)
    game.advance(TICKS_PER_MINUTE)
    game.do("hire:smelter")
    session = RecordedSession(game, ReplayDraft())
    session.advance(TICKS_PER_MINUTE + 1)
    assert len(session.draft.minute_hashes) == 2
    assert session.replay() == Replay.of(Recording.of(game))
