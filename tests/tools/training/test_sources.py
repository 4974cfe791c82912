from tetrapad.zero import layout
from tetrapad_tools.training import weights_file


def test_patches_that_differ_by_a_turn_or_a_mirror_are_one():
    numbers = weights_file.patch_numbers()
    assert len(set(numbers)) == layout.PATCH_KINDS
    assert numbers[0b010_010_000] == numbers[0b000_011_000] != numbers[0b001_010_000]
    assert numbers[0b110_010_000] == numbers[0b011_010_000]


def test_weights_are_rounded_into_their_places():
    net = weights_file.encode("crisis", [1.0, -99], [[0.5, -0.25]], [2.0, 99])
    assert (net[: layout.HIDDEN + 1], net[layout.OUTPUT :][:2]) == (b"4rdz\x01\x02", bytes([192, 255]))
    assert net[layout.POLICY : -4] == bytes([160, 0, 192, 96])
