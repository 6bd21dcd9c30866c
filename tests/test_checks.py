import numpy as np
import pytest

from crab_env import BadInputError
from crab_env.kit import checks

CHOICES = ["twin_tongs", "big_hopper"]


@pytest.mark.parametrize("typed", ["twin_tongs", "Twin Tongs", " TWIN-TONGS\t", "twin\u00a0 tongs"])
def test_a_name_may_be_typed_in_any_case_with_spaces_or_hyphens(typed):
    assert checks.name(typed, CHOICES, "gear") == "twin_tongs"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("twin_tong", "gear: unknown name 'twin_tong'; did you mean 'twin_tongs'?"),
        ("jetpack", "gear: unknown name 'jetpack'; choose from twin_tongs, big_hopper"),
        ("\x1b[2J", "gear: unknown name '\\x1b[2J'; choose from twin_tongs, big_hopper"),
        (7, "gear: expected a name, not 7"),
    ],
)
def test_a_wrong_name_gets_the_field_and_the_name_that_was_meant(typed, message):
    with pytest.raises(BadInputError) as error:
        checks.name(typed, CHOICES, "gear")
    assert str(error.value) == message


def test_two_spellings_of_one_key_are_an_error():
    with pytest.raises(BadInputError, match="'big_hopper' is given twice"):
        checks.table({"big_hopper": 1, "Big Hopper": 2}, CHOICES, "gear")


@pytest.mark.parametrize("value", [3, 3.0, np.int64(3), np.float32(3)])
def test_a_whole_number_may_come_in_any_numeric_type(value):
    clean = checks.whole(value, 3, 3, "count")
    assert (clean, type(clean)) == (3, int)


@pytest.mark.parametrize("check", [checks.whole, checks.number])
@pytest.mark.parametrize(
    "value",
    [-1, 11, "3", None, True, [3], float("nan"), float("inf"), pytest.param(10**5000, id="huge")],
)
def test_anything_but_a_number_in_range_is_refused_with_the_range(check, value):
    with pytest.raises(
        BadInputError, match=r"^count: expected a .*number from 0 to 10, not .{1,20}$"
    ):
        check(value, 0, 10, "count")


def test_a_fraction_is_a_number_but_not_a_whole_one():
    assert checks.number(2.5, 0, 10, "count") == 2.5
    with pytest.raises(BadInputError, match="whole number"):
        checks.whole(2.5, 0, 10, "count")


@pytest.mark.parametrize("value", [1, "false", None])
def test_a_switch_is_true_or_false(value):
    with pytest.raises(BadInputError, match="true or false"):
        checks.switch(value, "night_scouts")
