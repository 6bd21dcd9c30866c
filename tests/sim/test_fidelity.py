"""A quick part of `make fidelity`."""

import pytest

from crab_env.sim import COMPILED
from tests.fidelity import measure

CASES = ["start_two_eights", "fourteen_short_walks_layout", "thirty_relief", "advisor"]


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
@pytest.mark.parametrize("case", CASES)
def test_the_figures_fall_within_the_reference_bands(case):
    figures = measure(case, range(32))
    assert figures
    assert [(f.name, f.our_mean, f.mean) for f in figures if not f.holds] == []
