import pytest
from hypothesis import given
from hypothesis import strategies as st

from runner.reading import quantities
from runner.reading.tokens import plain, tokenize


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("90kg", {"kg": 90}),
        ("2,000 pounds", {"kg": 907}),
        ("two hundred and fifty kilos", {"kg": 250}),
        ("a three-hundred-pound anvil", {"kg": 136}),
        ("half a ton", {"kg": 500}),
        ("a twenty stone man", {"kg": 127}),
        ("ten gallons", {"kg": 45}),
        ("1.5 km", {"m": 1500}),
        ("a mile and a half", {"m": 2414}),
        ("two and a half metres", {"m": 2.5}),
        ("six feet two inches", {"m": 1.88}),
        ("ten fathoms", {"m": 18.3}),
        ("a quarter of an hour", {"s": 900}),
        ("ten full minutes", {"s": 600}),
        ("all night", {"s": 28_800}),
        ("for days", {"s": 259_200}),
        ("a mile in two minutes", {"m": 1609, "s": 120}),
        ("60 mph", {"kph": 96.5}),
        ("sixty miles an hour", {"kph": 96.5}),
        ("80 km/h", {"kph": 80}),
        ("ten metres per second", {"kph": 36}),
    ],
)
def test_amounts_are_read_in_words_or_digits_metric_or_imperial(text, expected):
    assert quantities.measures(tokenize(text)) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize(
    "text", ["tell a story", "two stone walls", "land on both feet", "in a second", "a stone"]
)
def test_words_that_only_look_like_units_measure_nothing(text):
    assert quantities.measures(tokenize(text)) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("three guards", 3),
        ("a dozen men", 12),
        ("him five times", 1),
        ("the 40 lb sack", 1),
        ("two 40 lb sacks", 2),
    ],
)
def test_a_count_is_of_things_not_of_units_or_repeats(text, expected):
    assert quantities.count(tokenize(text)) == expected


def test_a_thing_is_named_without_its_measure():
    assert plain(quantities.without_measures(tokenize("the fifteen foot gap"))) == "the gap"


_WORDS = (
    "a",
    "an",
    "and",
    "half",
    "hundred",
    "two",
    "0",
    "9" * 400,
    "mile",
    "hour",
    "per",
    "full",
    "of",
    "stone",
)


@given(st.lists(st.sampled_from(_WORDS), max_size=8))
def test_any_run_of_number_words_gives_finite_amounts(words):
    tokens = tokenize(" ".join(words))
    assert all(0 <= amount < float("inf") for amount in quantities.measures(tokens).values())
    assert quantities.count(tokens) >= 1
