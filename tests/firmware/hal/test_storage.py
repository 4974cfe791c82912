import errno

import pytest


@pytest.fixture
def storage(bench, tmp_path):
    return bench(folder=tmp_path).hardware.storage


@pytest.mark.parametrize("data", [b"", b"f6O0", b"line\n", bytes(range(256))])
def test_what_is_saved_is_loaded(storage, data):
    storage.save("game", b"older")
    storage.save("game", data)
    assert storage.load("game") == data


def test_the_stored_format(storage, tmp_path):
    storage.save("game", b"123456789")
    assert (tmp_path / "game").read_bytes() == b"123456789\n# tetrapad 1 crc32 cbf43926\n"


def test_names_and_removal(storage, tmp_path):
    (tmp_path / ".new").write_bytes(b"cut short by a power failure")
    assert storage.names() == []
    for name in ["game-2", "settings", "game-1", "game-3"]:
        storage.save(name, b"")
    storage.remove("game-3")
    storage.remove("game-3")
    assert storage.names("game") == ["game-1", "game-2"]
    assert sorted(file.name for file in tmp_path.iterdir()) == storage.names()
    assert (storage.load("game-3"), storage.damaged) == (None, [])


def test_the_folder_is_made_by_the_first_save(storage, tmp_path):
    tmp_path.rmdir()
    assert (storage.names(), storage.load("game")) == ([], None)
    storage.save("game", b"new")
    assert storage.load("game") == b"new"


def test_any_cut_or_changed_byte_is_noticed(storage, tmp_path):
    storage.save("game", b"f6O0 e4L1")
    whole = (tmp_path / "game").read_bytes()
    for at in range(len(whole)):
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            (tmp_path / "game").write_bytes(spoilt)
            assert storage.load("game") is None
            assert (tmp_path / ".damaged-game").read_bytes() == spoilt
            storage.remove(".damaged-game")
    assert storage.damaged == ["game"] * 2 * len(whole)


def test_every_damaged_file_is_kept_even_two_of_one_name(storage, tmp_path):
    for count, name in enumerate("hgfexyzhh"):
        (tmp_path / name).write_bytes(b"rubbish %d" % count)
        storage.load(name)
    assert sorted(path.read_bytes() for path in tmp_path.iterdir()) == [b"rubbish %d" % count for count in range(9)]
    assert storage.names() == []


def test_a_file_with_a_later_versions_last_line_is_neither_read_nor_replaced(storage, tmp_path):
    later = b"anything\n# tetrapad 2 sha1 0123456789abcdef0123456789abcdef01234567\n"
    (tmp_path / "game").write_bytes(later)
    assert (storage.load("game"), storage.damaged, storage.later) == (None, [], {"game"})
    with pytest.raises(OSError, match="1"):
        storage.save("game", b"new")
    assert (tmp_path / "game").read_bytes() == later


def test_an_unreadable_file_counts_as_damaged(storage, tmp_path):
    (tmp_path / "game").mkdir()
    assert (storage.load("game"), storage.damaged, storage.names()) == (None, ["game"], [])


def test_a_failed_save_keeps_the_old_file_and_leaves_no_litter(storage, tmp_path, monkeypatch):
    def full(old, new):
        raise OSError(errno.ENOSPC, "disk full")

    storage.save("game", b"old")
    monkeypatch.setattr("tetrapad_console.hal.storage._replace", full)
    with pytest.raises(OSError, match="disk full"):
        storage.save("game", b"new")
    assert storage.load("game") == b"old"
    assert [file.name for file in tmp_path.iterdir()] == ["game"]


@pytest.mark.parametrize("name", ["", ".new", "../game", "a/b", "a\\b"])
def test_names_are_flat(storage, name):
    with pytest.raises(ValueError, match="not a plain file name"):
        storage.save(name, b"")
