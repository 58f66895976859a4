"""The `spec` of a force, a unit or a piece of gear."""

from functools import partial

import pytest

from wartable.engine import BadInput
from wartable.forces import force_from_data
from wartable.games.brikspace import TITLE as BRIKSPACE
from wartable.games.brikwars import TITLE as BRIKWARS
from wartable.server.judging import vet


@pytest.mark.parametrize("spec", ["long", {"length": 2.5}, {"length": [2]}, {"length": 10**9}])
def test_a_spec_holds_only_whole_numbers_text_and_flags(spec):
    with pytest.raises(BadInput, match=r"unit 1 \('a'\), spec.*: Give a"):
        force_from_data({"game": "any", "unit": {"type": "a", "spec": spec}})


def test_every_wrong_key_is_reported_with_its_place_beside_the_wrong_names():
    gear = ["lazer", {"name": "Chains", "spec": {"length": 4, "Length": 6}}]
    unit = {"type": "trooper", "spec": {"sqad": 1}, "gear": gear}
    force = {"game": "brikwars", "spec": {"teklevel": "high"}, "unit": unit}
    with pytest.raises(BadInput) as refused:
        force_from_data(force, vet=partial(vet, BRIKWARS))
    places = [line.partition(": ")[0] for line in str(refused.value).split("\n- ")[1:]]
    within = "unit 1 ('trooper')"
    assert places == ["spec", f"{within}, spec", f"{within}, gear 2, spec", f"{within}, gear 1"]


def test_what_has_no_settings_refuses_any():
    force = {"game": "brikspace", "unit": {"type": "frigate"}, "spec": {"squad": 1}}
    with pytest.raises(BadInput, match="no settings, so 'squad' cannot be set"):
        force_from_data(force, vet=partial(vet, BRIKSPACE))
