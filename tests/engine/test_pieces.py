from hypothesis import given, settings
from hypothesis import strategies as st

from wartable.engine.pieces import Changes, nest

PATHS = [f"{pool}/{number}" for pool in ("ships", "wrecks") for number in range(4)]
PIECES = st.dictionaries(st.sampled_from(PATHS), st.integers(0, 1))


def in_order(pieces):
    return {name: list(pool.items()) for name, pool in nest(pieces).items()}


@settings(derandomize=True, max_examples=300)
@given(PIECES, PIECES)
def test_changes_keep_the_order_of_each_dict(before, after):
    Changes.between(before, after).apply_to(before)
    assert in_order(before) == in_order(after)


def test_a_piece_added_at_the_end_moves_no_other():
    before = {"ships/a": 1, "wrecks/c": 1}
    after = {"ships/a": 1, "ships/b": 1, "wrecks/c": 1}
    assert Changes.between(before, after) == Changes({"ships/b": 1})
