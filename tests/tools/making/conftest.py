import pytest


@pytest.fixture
def make(cli, tmp_path, monkeypatch):
    """`make(kind, *flags)` runs `tetrapad make` in an empty folder, and returns the files that it names."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status, out, err = cli("make", *words)
        assert (status, err) == (0, "")
        return [tmp_path / name for name in out.splitlines()]

    return run
