"""The first run of these on a computer spends most of a minute compiling."""

import json
import random

import pytest

for name in ("torch", "numba", "matplotlib"):
    pytest.importorskip(name, reason="needs the `train` extra")

import numpy as np  # noqa: E402
import torch  # noqa: E402

from tetrapad import games  # noqa: E402
from tetrapad.zero import layout, player, search, weights  # noqa: E402
from tetrapad_tools.training import compiled, rating, run, selfplay  # noqa: E402
from tetrapad_tools.training.network import Network  # noqa: E402

A2 = "a2-1.2"


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(run, "GAMES", 4)
    monkeypatch.setattr(run, "STEPS", 3)
    monkeypatch.setattr(rating, "GAMES", 2)
    monkeypatch.setattr(rating, "LEVELS", (1, 2))


def positions(game_id, every):
    game = games.deal(game_id, 4)
    chance = random.Random(4)
    while not game.over:
        if len(game.moves) % every == 0:
            yield game
        game.play(chance.choice(list(game.legal())))


@pytest.mark.parametrize("game_id", weights.KERNELS)
def test_the_compiled_search_grows_the_same_tree(game_id):
    net = weights.read(weights.find(game_id), game_id)
    for game in positions(game_id, 3):
        memory = player.memory_for(game, net, 1, 5000)
        arrays = compiled.arrays(memory)
        list(search.search(player.rules_for(game_id), memory, 5000, 16, 4, 4))
        compiled.kernels(game_id).search(0, arrays, 5000, 16, 4, 4)
        assert arrays[-1].tolist() == list(memory[-1])


def test_the_rounded_network_guesses_as_the_real_one_does():
    torch.manual_seed(0)
    network = Network(A2)
    network.hidden.data = torch.round(4 * network.hidden * 128) / 128
    network.output.data = torch.round(network.output * 32) / 32
    rules = player.rules_for(A2)
    for game in positions(A2, 7):
        state, _, work, net, spare, best, _ = player.memory_for(game, network.rounded(), 0, 0)
        rules.survey(state, work, net, spare)
        rules.describe(state, work, net, 0)
        real = network.results(torch.tensor(work[layout.COUNTS :])).item()
        search.network.guess(work, net, best, *rules.SIZES[1:], 0)
        assert (work[layout.RESULTS] - layout.NO_POINTS) / layout.POINT == pytest.approx(real, abs=1 / layout.POINT)


def test_targets_blend_later_guesses_and_stop_at_a_whim():
    guesses = np.array([[1], [2], [3], [5], [10]], np.float32)
    targets = selfplay.targets(guesses, np.array([False, True, False, False]))
    assert targets[:, 0].tolist() == pytest.approx([2, np.nan, 9, 10], nan_ok=True)


@pytest.mark.slow
def test_two_hundred_games_teach_it_to_beat_its_random_self(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(rating, "GAMES", 2)
    untrained = tmp_path / "untrained.zero"
    untrained.write_bytes(run.Run(A2, tmp_path, None).network.rounded())
    assert cli("train", A2, "--out", tmp_path, "--games", 200).status == 0
    assert list(run.Run(A2, tmp_path, None).ratings) == [0, 100, 200]
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    match = cli("match", A2, tmp_path / f"{A2}.zero", untrained, "--games", 40, "--jobs", 1, "--json")
    assert json.loads(match.out)["bots"][0]["wins"] >= 30


@pytest.mark.usefixtures("short")
@pytest.mark.parametrize("game_id", weights.KERNELS)
def test_a_stopped_run_ends_with_the_same_weights(game_id, cli, tmp_path):
    cli("train", game_id, "--out", tmp_path / "whole", "--games", 20, "--seed", 5, "--jobs", 1)
    cli("train", game_id, "--out", tmp_path / "parts", "--games", 12, "--seed", 5)
    (tmp_path / "parts" / "checkpoint.pt.new").write_bytes(b"killed while saving")
    assert cli("train", game_id, "--out", tmp_path / "parts", "--games", 20).out.startswith("Going on after 12 games")
    whole, parts = ((tmp_path / folder / f"{game_id}.zero").read_bytes() for folder in ("whole", "parts"))
    assert whole == parts


@pytest.mark.usefixtures("short")
def test_a_folder_that_cannot_go_on_is_left_alone(cli, tmp_path):
    def complaint(*words):
        before = {path: path.read_bytes() for path in tmp_path.iterdir()}
        result = cli("train", *words, "--out", tmp_path, "--games", 8)
        assert (result.status, before) == (2, {path: path.read_bytes() for path in tmp_path.iterdir()})
        return result.err

    cli("train", A2, "--out", tmp_path, "--games", 4)
    assert "has game a2-1.2, not crisis" in complaint("crisis")
    assert "has seed 0, not 9" in complaint(A2, "--seed", 9)
    (tmp_path / "lessons-1.npz").write_bytes(b"PK\x03\x04")
    assert "lessons-1.npz is missing or damaged" in complaint(A2)
    (tmp_path / "checkpoint.pt").write_bytes(b"rubbish")
    assert "checkpoint.pt is missing or damaged" in complaint(A2)


@pytest.mark.parametrize("name", [f"{A2}.zero", "curve.png"])
def test_a_new_run_replaces_no_earlier_result(cli, tmp_path, short, name):
    (tmp_path / name).write_bytes(b"a week of training")
    status, _, err = cli("train", A2, "--games", 4, "--out", tmp_path)
    assert (status, "checkpoint.pt is missing" in err) == (2, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"a week of training"]
