import pytest

from tetrapad_tools.device import build

SMALL_FIRMWARE = {
    "lib/tetrapad/__init__.py": "",
    "lib/tetrapad/games/old.py": "NAME = 'old'\n",
    "lib/tetrapad/twice_viper.py": "@micropython.viper\ndef twice(n: int) -> int:\n    return n * 2\n",
    "firmware/tetrapad_console/__init__.py": "",
    "firmware/tetrapad_console/fonts/small.bin": "\x00\x04glyphs" * 300,
    "firmware/tetrapad_console/__pycache__/junk.pyc": "",
    "firmware/main.py": (
        "import time\n"
        "from tetrapad.twice_viper import twice\n"
        "print('playing', twice(21))\n"
        "while True:\n"
        "    time.sleep_ms(5)\n"
    ),
    **{f"firmware/{name}": build.script(name).read_text() for name in (build.NOTICE, build.LOADER)},
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Builds from a few small files, which a test may change, instead of from the real firmware."""
    root = tmp_path / "project"
    for path, text in SMALL_FIRMWARE.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    monkeypatch.setattr(build, "PACKAGES", (root / "lib/tetrapad", root / "firmware/tetrapad_console"))
    monkeypatch.setattr(build, "script", lambda name: root / "firmware" / name)
    return root
