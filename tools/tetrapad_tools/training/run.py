"""A training run: play, learn, measure and save, a generation at a time. Its folder holds all that it needs."""

import io
import pickle
import time
import zipfile
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

import numpy as np
import torch

from tetrapad.zero import weights
from tetrapad_tools import output
from tetrapad_tools.errors import CommandError
from tetrapad_tools.training import rating, selfplay
from tetrapad_tools.training.network import Network

GAMES = 100  # in a generation
STEPS = 120  # of learning, after each
REMEMBERED = 12  # generations whose lessons are kept, at most
VALUE_RATE, POLICY_RATE = 3e-3, 8e-3
PATIENCE = 15  # generations after which those rates have halved

CHECKPOINT = "checkpoint.pt"
CURVE = "curve.png"
UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, LookupError, TypeError, pickle.PickleError, zipfile.error)


class Run:
    """The same seed gives the same weights, however many cores it has and however often it is stopped."""

    def __init__(self, game_id: str, folder: Path, seed: int | None) -> None:
        self.game_id = game_id
        self.folder = folder
        self.seed = seed or 0
        self.generation = 0
        self.cpu_seconds = 0.0
        self.ratings: dict[int, dict[int, int]] = {}  # games won against each level, by the games played before
        self.lessons: dict[int, selfplay.Lessons] = {}  # by generation
        torch.set_num_threads(1)  # so small a network gains nothing from more, and its sums then repeat exactly
        torch.manual_seed(self.seed)
        self.network = Network(game_id)
        groups = [[self.network.hidden, self.network.output], [self.network.policy]]
        self.optimiser = torch.optim.Adam([{"params": group} for group in groups])
        if (folder / CHECKPOINT).exists():
            self._resume(seed)
        elif folder.is_dir():
            for path in (self.weights_path, folder / CURVE, *folder.glob("lessons-*.npz")):
                output.check(
                    path, output.NEW._replace(name=f"part of a run that can go on, since {CHECKPOINT} is missing")
                )
        folder.mkdir(parents=True, exist_ok=True)
        self._counted = time.process_time()

    @property
    def games(self) -> int:
        return self.generation * GAMES

    @property
    def weights_path(self) -> Path:
        return self.folder / f"{self.game_id}.zero"

    def step(self, pool: Executor) -> None:
        """One generation."""
        seeds = [(self.seed, self.generation, number) for number in range(GAMES)]
        played = selfplay.join(list(pool.map(partial(selfplay.play, self.game_id, self.network.rounded()), seeds)))
        self.generation += 1
        self.lessons[self.generation] = played
        self.lessons = {generation: self.lessons[generation] for generation in self._remembered()}
        for group, rate in zip(self.optimiser.param_groups, (VALUE_RATE, POLICY_RATE), strict=True):
            group["lr"] = rate / (1 + self.generation / PATIENCE)
        lots = np.random.default_rng((self.seed, self.generation))
        self.network.learn(self.optimiser, selfplay.join(list(self.lessons.values())), STEPS, lots)
        data = io.BytesIO()
        np.savez_compressed(data, *played)
        output.write(self._lessons_path(self.generation), data.getvalue(), output.OURS)
        self._save()

    def rate(self) -> None:
        self.ratings[self.games] = rating.wins(self.game_id, self.network.rounded())
        self._save()

    def _remembered(self) -> range:
        """Early lessons are poor, so at first they are forgotten sooner."""
        count = min(1 + self.generation // 3, REMEMBERED, self.generation)
        return range(self.generation - count + 1, self.generation + 1)

    def _lessons_path(self, generation: int) -> Path:
        return self.folder / f"lessons-{generation}.npz"

    def _save(self) -> None:
        now = time.process_time()
        self.cpu_seconds += now - self._counted
        self._counted = now
        saved = {name: getattr(self, name) for name in ("game_id", "seed", "generation", "cpu_seconds", "ratings")}
        saved |= {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        data = io.BytesIO()
        torch.save(saved | {"version": weights.VERSION}, data)
        checkpoint = self.folder / CHECKPOINT
        if not checkpoint.exists():  # it is what shows the other files to be ours, should the run be killed now
            output.write(checkpoint, data.getvalue(), output.NEW)
        output.write(self.weights_path, self.network.rounded(), output.OURS)
        output.write(checkpoint, data.getvalue(), output.OURS)
        for generation in range(max(self.generation - 2 * REMEMBERED, 0), self._remembered().start):
            self._lessons_path(generation).unlink(missing_ok=True)

    def _resume(self, seed: int | None) -> None:
        path = self.folder / CHECKPOINT
        try:
            saved = torch.load(path, weights_only=True)
            asked = {
                "version": weights.VERSION,
                "game_id": self.game_id,
                "seed": saved["seed"] if seed is None else seed,
            }
            for name, value in asked.items():
                if saved[name] != value:
                    what = name.removesuffix("_id")
                    raise CommandError(f"{path} has {what} {saved[name]}, not {value}; choose another --out")
            self.seed, self.generation = saved["seed"], saved["generation"]
            self.cpu_seconds, self.ratings = saved["cpu_seconds"], saved["ratings"]
            self.network.load_state_dict(saved["network"])
            self.optimiser.load_state_dict(saved["optimiser"])
            for generation in self._remembered():
                path = self._lessons_path(generation)
                with np.load(path) as arrays:
                    self.lessons[generation] = selfplay.Lessons(*arrays.values())
        except UNREADABLE:
            raise CommandError(
                f"{path} is missing or damaged, so this run cannot go on; choose another --out"
            ) from None
