"""Buying SP, and what each pool allows (§ SP.1, SP.2.14)."""

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.army_kit import kill
from tests.brikwars.kit import (
    END,
    attack,
    facts,
    fig,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    wall,
)
from tests.brikwars.magic import PASS, SP, cast, duel, faults, left, pool, price
from wartable.engine import BadInput
from wartable.games.brikwars.powers.limits import LIMITATIONS, outside
from wartable.games.brikwars.powers.pools import SCHOOLS, pools_of

FIVE = "harm", "protection", "skill", "movement", "power"
NEAR = (fig(11.2, 10), fig(16, 10))


def having(*gear, blue=NEAR, **more):
    return duel([fig(10, 10, *gear)], blue, **more)


def allows(game, answer):
    return bool(game.preview(answer))


@pytest.mark.rule("brikwars.sp.enabled")
def test_sp_are_sold_only_under_the_option_to_minifigs_animals_and_machines():
    gift = pool("minor aspect", 2)
    for kind in ("trooper", "riding horse", "ground"):
        gifted, more = ([trooper(), {"type": kind, "gear": [gift] * n}] for n in (1, 2))
        assert broken(*gifted) == ["brikwars.sp.enabled"]
        assert broken(*gifted, rules=SP) == []
        assert verdict(*more, rules=SP).cost == verdict(*gifted, rules=SP).cost + 12


@pytest.mark.rule("brikwars.sp.enabled")
def test_a_machines_sp_are_spent_by_its_driver_and_a_talismans_by_its_holder():
    bike = fig(20, 20, pool("unlimited", 3), type="ground", carries=[trooper()])
    game = duel([fig(10, 10, pool("unlimited", 2, "talisman")), fig(11.1, 10), bike])
    driver = next(it for it in game.battlefield.units if game.battlefield.carrier(it))
    assert left(play(game, cast(driver, "armor", driver, 2)), driver) == 1
    things = kill(game, "A1").battlefield.things
    talisman = next(it for it in things if things[it].name.startswith("Talisman"))
    game.battlefield.change(talisman, at=(11.1, 10.6))
    assert left(play(kill(game), order("A2", "pick-up", thing=talisman)), "A2") == 2


@pytest.mark.rule("brikwars.sp.price")
@pytest.mark.parametrize(
    ("grade", "each"),
    [
        ("unlimited", 16),
        ("major aspect", 12),
        ("minor aspect", 6),
        ("indexed", 3),
        ("single ability", 1),
    ],
)
def test_the_price_of_sp(grade, each):
    assert (price(pool(grade, 1)), price(pool(grade, 7))) == (each, 7 * each)
    assert faults(pool(grade, 41)) == ["brikwars.sp.rating"]


@pytest.mark.rule("brikwars.sp.aspect-scope")
def test_an_aspect_lists_eight_or_five_kinds_and_makes_only_those():
    assert len(SCHOOLS) == 11
    for grade, most in (("major aspect", 8), ("minor aspect", 5)):
        assert faults(pool(grade, 1, *[*SCHOOLS][:most])) == []
        assert faults(pool(grade, 1, *[*SCHOOLS][: most + 1])) == ["brikwars.sp.aspect-scope"]
    game = having(pool("minor aspect", 5, "skill"))
    assert refusal(game, cast("A1", "bolt", "B1", 1)) == "brikwars.sp.aspect-scope"
    assert allows(game, cast("A1", "jinx", "B2", 5, area=1, duration=1))


@pytest.mark.rule("brikwars.sp.listed-abilities")
def test_listed_sp_serve_one_direction_and_type_for_self_or_for_others():
    game = having(pool("indexed", 4, fire="others", haste="self"))
    assert allows(game, cast("A1", "fire", "B1", 2))
    assert allows(game, cast("A1", "haste", "A1", 2))
    for effect, target in (("bolt", "B1"), ("slow", "A1"), ("haste", "B1"), ("add-fire", "A1")):
        assert (
            refusal(game, cast("A1", effect, target, 2, area=0)) == "brikwars.sp.listed-abilities"
        )


@pytest.mark.rule("brikwars.sp.listed-abilities")
def test_a_list_holds_five_abilities_or_one():
    six = pool("indexed", 1, armor="both", haste="both", bless="both")
    assert faults(six) == ["brikwars.sp.listed-abilities"]
    assert faults(six, rules={"brikwars.sp.listed-abilities": 6}) == []
    assert faults(pool("indexed", 1, armor="both", haste="both", bless="self")) == []
    assert faults(pool("single ability", 1, haste="both")) == ["brikwars.sp.listed-abilities"]


@pytest.mark.rule("brikwars.sp.pools")
def test_pools_combine_only_in_an_effect_that_each_allows_whole():
    game = having(pool("minor aspect", 2, "skill", "power"), pool("minor aspect", 3, "power"))
    assert refusal(game, cast("A1", "strengthen", "A1", 3, also=["bless"])) == "brikwars.sp.rating"
    assert profile(play(game, cast("A1", "strengthen", "A1", 5)), "A1").power == 6


@pytest.mark.rule("brikwars.sp.pools")
def test_the_narrowest_pool_pays_first():
    game = having(pool("unlimited", 2), pool("single ability", 2, armor="self"))
    assert allows(play(game, cast("A1", "armor", "A1", 2)), cast("A1", "haste", "A1", 2))


@pytest.mark.rule("brikwars.sp.limitation-discount")
@pytest.mark.parametrize(
    ("grade", "prices"),
    [
        ("unlimited", [15, 14, 13, 13]),
        ("major aspect", [11, 10, 10, 10]),
        ("minor aspect", [5, 5, 5, 5]),
        ("indexed", [3, 3, 3, 3]),
        ("single ability", [1, 1, 1, 1]),
    ],
)
def test_each_limitation_takes_a_cp_off_each_sp_up_to_a_limit(grade, prices):
    limits = "zero-range", "zero-area", "zero-duration", "no-lending"
    assert [price(pool(grade, 2, *limits[:n])) / 2 for n in (1, 2, 3, 4)] == prices


@pytest.mark.rule("brikwars.sp.limitation-discount")
def test_an_idle_limitation_earns_nothing_and_contradictions_are_refused():
    assert price(pool("minor aspect", 1, "harm", "no-move-object")) == 6
    assert price(pool("unlimited", 1, "illusions-only", "no-skill")) == 15
    for pair in (("zero-range", "forced-range"), ("illusions-only", "no-illusions")):
        assert set(faults(pool("unlimited", 1, *pair))) == {"brikwars.sp.limitation-discount"}


@pytest.mark.rule("brikwars.sp.limit-philosophical")
def test_attacking_a_minifig_empties_only_the_sworn_pool_for_the_battle():
    game = having(pool("unlimited", 3, code="never attack a minifig"), pool("indexed", 1), "knife")
    assert price(pool("unlimited", 1, code="never attack a minifig")) == 15
    assert facts(game, attack("A1", "knife", "B1"))["Breaks its code"].warning
    play(script(game, 1), attack("A1", "knife", "B1"))
    while game.decision.topic != "orders":
        play(script(game, 1), next(game.decision.answers()))
    assert left(game, "A1") == 1


@pytest.mark.rule("brikwars.sp.limit-philosophical")
@pytest.mark.parametrize(("provoked", "sp"), [(False, 0), (True, 3)])
def test_a_knight_may_harm_only_a_side_that_struck_first(provoked, sp):
    game = having(
        pool("unlimited", 3, code="knight"), blue=[fig(11.2, 10), fig(20, 10, "gyro rifle")]
    )
    play(game, END)
    if provoked:
        play(script(game, 1), attack("B2", "gyro-rifle", "A1"), PASS)
    play(game, END, cast("A1", "weaken", "B1", 1), END, END)
    assert left(game, "A1") == sp


@pytest.mark.rule("brikwars.sp.limit-philosophical")
def test_any_other_code_is_broken_by_an_agreed_ruling():
    game = having(pool("unlimited", 3, code="agreed"))
    game.submit(
        0, {"command": "propose", "ruling": {"action": "breach", "piece": "A1"}, "note": "x"}
    )
    game.submit(1, {"command": "consent", "agree": True})
    assert left(game, "A1") == 0


@pytest.mark.rule("brikwars.sp.limit-targets")
@pytest.mark.parametrize(
    ("targets", "reached"),
    [
        ("only living", "A1 B1"),
        ("only machines", "B2"),
        ("not structures", "A1 B1 B2"),
        ("not blue", "A1"),
        ("only Synthetik", "B2"),
    ],
)
def test_limited_targets_are_untouched_even_inside_an_area(targets, reached):
    blue = [fig(11.2, 10), fig(10, 11.2, type="synthetik")]
    game = having(pool("unlimited", 4, targets=targets), blue=blue, dice=(6,))
    for name in {"A1", "B1", "B2"}.difference(reached.split()):
        assert refusal(game, cast("A1", "armor", name, 1, area=0)) == "brikwars.sp.limit-targets"
    units = play(game, cast("A1", "armor", "A1", 2, area=1)).battlefield.units
    assert [it for it in units if "sp-armor" in profile(game, it).traits.names] == reached.split()


@pytest.mark.rule("brikwars.sp.limit-targets")
def test_a_class_that_means_nothing_is_named():
    for targets in ("living", "only dragons"):
        assert faults(pool("unlimited", 1, targets=targets)) == ["brikwars.sp.limit-targets"]
    with pytest.raises(BadInput, match=r"Minor Aspect SP.*'harn'"):
        faults(pool("minor aspect", 1, "harn"))


@pytest.mark.rule("brikwars.sp.limit-reach")
@pytest.mark.parametrize(
    ("limitation", "allowed", "refused"),
    [
        ("zero-range", cast("A1", "bolt", "B1", 1), cast("A1", "bolt", "B2", 4)),
        ("forced-range", cast("A1", "bolt", "B2", 2), cast("A1", "armor", "A1", 4)),
        ("forced-range", cast("A1", "bolt", "B2", 2), cast("A1", "bolt", "B1", 4)),
        ("zero-area", cast("A1", "bolt", "B2", 2), cast("A1", "explosion", "B2", 4)),
        ("zero-area", cast("A1", "armor", "A1", 2), cast("A1", "armor", "A1", 4, area=1)),
        ("forced-area", cast("A1", "bolt", "B2", 3, area=1), cast("A1", "bolt", "B2", 4, area=0)),
        ("always-blocked", cast("A1", "bolt", "B2", 2), cast("A1", "bolt", "B3", 4)),
        (
            "always-blocked",
            cast("A1", "bolt", "B2", 4, area=1),
            cast("A1", "bolt", "B2", 4, area=1, cover="ignored"),
        ),
    ],
)
def test_limitations_of_reach(limitation, allowed, refused):
    more = {"blue": (*NEAR, fig(10, 16)), "walls": [wall((8, 13), (12, 13), height=8)]}
    assert allows(having(pool("unlimited", 4), **more), refused)
    game = having(pool("unlimited", 4, limitation), **more)
    assert allows(game, allowed)
    assert refusal(game, refused) == "brikwars.sp.limit-reach"


@pytest.mark.rule("brikwars.sp.limit-effects")
@pytest.mark.parametrize(
    ("limitation", "refused"),
    [
        ("zero-duration", cast("A1", "armor", "A1", 2, duration=1)),
        ("increase-damage-only", cast("A1", "armor", "A1", 2)),
        ("decrease-damage-only", cast("A1", "add-damage", "A1", 2)),
        ("no-skill", cast("A1", "bless", "A1", 2)),
        ("no-movement", cast("A1", "slow", "B1", 2)),
        ("no-power", cast("A1", "strengthen", "A1", 2)),
    ],
)
def test_limitations_of_effect(limitation, refused):
    assert refusal(having(pool("unlimited", 2, limitation)), refused) == "brikwars.sp.limit-effects"


@pytest.mark.rule("brikwars.sp.limit-effects")
def test_the_other_bans_each_take_what_they_name():
    schools = {*SCHOOLS, "lending"}

    def banned(limitation):
        (own,) = pools_of(having(pool("unlimited", 1, limitation)).battlefield, "A1")
        return {school for school in schools if outside(own, school)}

    assert sum(it.rule == "brikwars.sp.limit-effects" for it in LIMITATIONS.values()) == 13
    assert banned("illusions-only") == schools - {"illusion", "lending"}
    for school in ("move-object", "create", "influence", "portal", "lending"):
        assert banned(f"no-{school}") == {school}
    assert banned("no-illusions") == {"illusion"}


@pytest.mark.rule("brikwars.sp.flexibility")
def test_a_fringe_kind_costs_one_more_sp_and_never_lifts_a_limitation():
    game = having(pool("minor aspect", 4, "skill", fringe="harm"), dice=(1, 1, 2))
    assert refusal(game, cast("A1", "bolt", "B1", 1)) == "brikwars.sp.commit"
    assert refusal(game, cast("A1", "armor", "A1", 4)) == "brikwars.sp.aspect-scope"
    assert rolls(play(game, cast("A1", "bolt", "B1", 4))) == [("Damage Roll", (6, 6, 6))]
    game = having(pool("minor aspect", 4, "skill", "decrease-damage-only", fringe="harm"))
    assert refusal(game, cast("A1", "bolt", "B1", 4)) == "brikwars.sp.limit-effects"


@pytest.mark.rule("brikwars.sp.flexibility")
def test_one_more_sp_lets_a_mind_effect_reach_a_thinking_machine():
    game = having(pool("unlimited", 2), blue=[fig(11.2, 10), fig(10, 11.2, type="synthetik")])
    assert allows(game, cast("A1", "influence", "B1", 1))
    assert refusal(game, cast("A1", "influence", "B2", 1)) == "brikwars.sp.commit"
    assert facts(game, cast("A1", "influence", "B2", 2))["Most likely"].value == "1 Influence"
