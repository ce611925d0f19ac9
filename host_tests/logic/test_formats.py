"""The formats of saved records: released samples, growing a field, and refusing damage."""

import copy

import pytest

from released.kinds import KINDS, fields_of
from released.samples import FIELDS, SAMPLES, resealed
from soup.games.monster.choices import MonsterSetUp
from soup.games.stone.choices import StoneSetUp
from soup.logic.choices import Settings
from soup.logic.record import DamagedError, Record, TooNewError

EVERY_SAMPLE = [(release, name) for release in FIELDS for name in FIELDS[release]]
every_sample = pytest.mark.parametrize(("release", "name"), EVERY_SAMPLE)
HEAD_BYTES = 3


def opened(release, name):
    record = KINDS[name]()
    record.unseal(SAMPLES[release][f"saves/{name}"])
    return record


def state(record):
    return {name: copy.copy(value) for name, value in vars(record).items() if name != "pot"} | {
        "sealed": record.seal()
    }


@pytest.mark.parametrize("release", SAMPLES)
def test_the_fields_of_every_sample_are_listed(release):
    saves = [name.removeprefix("saves/") for name in SAMPLES[release] if name.startswith("saves/")]
    assert sorted(saves) == sorted(FIELDS[release])


@every_sample
def test_each_sample_opens_field_by_field_and_saves_again_whole_and_inline(release, name):
    expected, record, again = FIELDS[release][name], opened(release, name), KINDS[name]()
    again.unseal(record.seal())
    assert fields_of(record, expected) == fields_of(again, expected) == expected
    assert len(record.seal()) <= 128


def test_what_release_1_0_0_lacked_has_its_default():
    assert (opened("1", "settings").language, opened("1", "settings").installed) == (0, 0)
    assert (opened("1", "stone-setup").pantry, opened("1", "stone/game").looks) == (0, b"")


@pytest.mark.parametrize("release", SAMPLES)
def test_choices_that_grow_a_field_open_every_earlier_version_with_its_default(release):
    class Grown(Settings):
        VERSION = Settings.VERSION + 1
        LAYOUT = Settings.LAYOUT + "H"
        FIELDS = (*Settings.FIELDS, ("salt", 0, 999))
        salt = 500

    grown, expected = Grown(), FIELDS[release]["settings"] | {"salt": 500}
    grown.salt = 1
    grown.unseal(SAMPLES[release]["saves/settings"])
    assert fields_of(grown, expected) == expected
    with pytest.raises(TooNewError):
        Settings().unseal(grown.seal())


class Note(Record):
    VERSION = 3

    def unpack(self, payload):
        self.text = payload


def test_the_hook_is_given_an_earlier_version_and_never_the_present_one():
    class Upgraded(Note):
        def upgrade(self, version, payload):
            return payload + b" from %d" % version

    note, texts = Upgraded(), []
    for version in (1, 2, 3):
        note.unseal(resealed(b"PS%csoup" % version))
        texts.append(note.text)
    assert texts == [b"soup from 1", b"soup from 2", b"soup"]


@pytest.mark.parametrize(
    ("version", "error"), [(0, DamagedError), (2, DamagedError), (4, TooNewError)]
)
def test_without_the_hook_only_the_present_version_opens(version, error):
    with pytest.raises(error):
        Note().unseal(resealed(b"PS%csoup" % version))


@every_sample
def test_every_truncation_and_every_value_of_every_byte_is_noticed(release, name):
    sealed, record = SAMPLES[release][f"saves/{name}"], KINDS[name]()
    damaged = [sealed[:length] for length in range(len(sealed))] + [sealed + b"\0"]
    for at in range(len(sealed)):
        damaged += [
            sealed[:at] + bytes([sealed[at] ^ bits]) + sealed[at + 1 :] for bits in range(1, 256)
        ]
    for content in damaged:
        with pytest.raises(DamagedError):
            record.unseal(content)


# Bytes to change in the payload of a sample of release 1.0.0, and the complaint that each must get.
NONSENSE = [
    ("settings", {0: 2}, "sound"),
    ("settings", {1: 5}, "brightness"),
    ("settings", {2: 0}, "contrast"),
    ("settings", {2: 5}, "contrast"),
    ("settings", {7: 0x40}, "language"),
    ("settings", {11: 0x40}, "installed"),
    ("stone-setup", {0: 0}, "players"),
    ("stone-setup", {0: 7}, "players"),
    ("stone-setup", {1: 6}, "starter"),
    ("stone-setup", {2: 4}, "pot"),
    ("stone-setup", {3: 2}, "daring"),
    ("stone-setup", {4: 2}, "marks"),
    ("stone-setup", {5: 2}, "hints"),
    ("stone-setup", {9: 0x40}, "pantry"),
    ("monster-setup", {0: 1}, "players"),
    ("monster-setup", {0: 5}, "players"),
    ("monster-setup", {1: 61}, "limit_s"),
    ("monster-setup", {2: 2}, "keeps_score"),
    ("monster-setup", {6: 0x40}, "pantry"),
    ("stone/game", {4: 9}, "unknown pot"),
    ("stone/game", {5: 2}, "unknown pot"),
    ("stone/game", {8: 7}, "unknown player"),
    ("stone/game", {8: 2, 9: 2}, "unknown player"),
    ("stone/game", {10: 24}, "off the board"),
    ("stone/game", {11: 24}, "off the board"),
    ("stone/game", {14: 24}, "off the board"),
    ("stone/game", {10: 255, 11: 255, 12: 1}, "impossible turn"),
    *[("stone/game", {15 + place: 14}, "cards are missing") for place in range(24)],
    ("monster/game", {2: 5}, "unknown monster"),
    ("monster/game", {5: 0}, "unknown monster"),
    ("monster/game", {9: 3}, "unknown monster"),
    ("monster/game", {6: 0}, "unknown round"),
    ("monster/game", {6: 5}, "unknown round"),
    ("monster/game", {7: 10}, "unknown round"),
    *[("monster/game", {42 + at: at // 4 + 2}, "too many cubes") for at in range(16)],
]


def assert_refused(name, payload, complaint):
    """Offer a payload, under a right checksum, to a record that holds something else."""
    record = opened("1", name)
    before = state(record)
    with pytest.raises(DamagedError, match=complaint):
        record.unseal(resealed(record.seal()[:HEAD_BYTES] + payload))
    assert state(record) == before


@pytest.mark.parametrize(("name", "changes", "complaint"), NONSENSE, ids=str)
def test_a_value_out_of_range_is_refused_by_name_and_changes_nothing(name, changes, complaint):
    # The sound fields differ from the record's own too, so that taking any of them would show.
    payload = bytearray(KINDS[name]().pack() if "/" not in name else opened("1", name).pack())
    payload[0] ^= "/" in name  # A game's serial.
    for at, value in changes.items():
        payload[at] = value
    assert_refused(name, bytes(payload), complaint)


def test_more_flames_out_than_a_daring_fire_had_is_refused():
    game = opened("1", "stone/game")
    payload = bytearray(game.pack())
    payload[5] = 1
    for place in range(24):
        payload[15 + place] |= 0x20 if game.card_at(place) == 12 else 0
    assert_refused("stone/game", bytes(payload), "impossible turn")


@pytest.mark.parametrize("name", FIELDS["1"])
def test_a_payload_of_the_wrong_length_is_refused_and_changes_nothing(name):
    payload = opened("1", name).pack()
    if name in (StoneSetUp.NAME, MonsterSetUp.NAME):  # Its stamps may be of any length.
        payload = KINDS[name]().pack()
    else:
        assert_refused(name, payload + b"\0", "wrong length")
    for length in range(len(payload)):
        assert_refused(name, payload[:length], "wrong length")
