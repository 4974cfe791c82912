"""The real build on an emulated Pico with stock firmware."""

from tetrapad import records
from tetrapad_tools.device.emulator import Emulator


def test_the_build_boots_and_its_keys_play_crisis(uf2, cli, tmp_path):
    assert cli("build", "--board", "pico-lcd-1.3", "--out", tmp_path).status == 0
    rig = Emulator(uf2, "pico-lcd-1.3", tmp_path)
    rig.boot()
    rig.tap("a a a a right b a", quiet_ms=100)
    game = records.read(rig.files()["saves/current.4rdp"].decode())
    assert (game.id, len(game.moves)) == ("crisis", 1)
    assert "Traceback" not in rig.serial
