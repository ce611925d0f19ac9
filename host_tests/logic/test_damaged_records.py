"""Any bytes give a record that saves again, or a refusal that changes nothing."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from released.kinds import KINDS
from released.samples import SAMPLES, resealed
from soup.logic.record import DamagedError, TooNewError
from soup.logic.taps import Calibration

CHECKSUM_BYTES = 4
SOUND = {
    f"{release} {name}": (kind, files[f"saves/{name}"])
    for release, files in SAMPLES.items()
    for name, kind in KINDS.items()
    if f"saves/{name}" in files
}
CALIBRATION = partial(Calibration, False, (200, 3700, 240, 3800))
SOUND["touch"] = (CALIBRATION, CALIBRATION().seal())
splices = st.tuples(
    st.integers(0, 120), st.sampled_from([0, 1, 1, 1, 2, 40]), st.binary(max_size=2)
)


@pytest.mark.parametrize("sample", SOUND)
@settings(max_examples=60)
@given(st.lists(splices, min_size=1, max_size=3))
def test_any_edit_under_a_right_checksum_opens_or_is_refused(sample, edits):
    kind, sealed = SOUND[sample]
    body = bytearray(sealed[:-CHECKSUM_BYTES])
    for at, length, new in edits:
        start = at % (len(body) + 1)
        body[start : start + length] = new
    record, again = kind(), kind()
    record.unseal(sealed)
    before = record.seal()
    try:
        record.unseal(resealed(bytes(body)))
    except (DamagedError, TooNewError):
        assert record.seal() == before
    else:
        again.unseal(record.seal())
        assert again.seal() == record.seal()
