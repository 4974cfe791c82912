"""The network in PyTorch, with real numbers for weights. The kernels run its rounded copy."""

import numpy as np
import torch
from torch import Tensor, nn

from tetrapad.zero import layout, player
from tetrapad_tools.training import weights_file
from tetrapad_tools.training.selfplay import Lessons

HIDDEN = 16
BATCH = 256
SHARPNESS = 12.0  # logits that the policy's target gains from an even game to a sure win
MEMORY = 0.7  # how much of its own opinion the target keeps. All of it would make the policy too sure to explore


class Network(nn.Module):
    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id = game_id
        _, inputs, move_inputs = player.rules_for(game_id).SIZES
        self.hidden = nn.Parameter(0.02 * torch.randn(inputs, HIDDEN) + 0.005)
        self.output = nn.Parameter(0.5 * torch.randn(HIDDEN))
        self.policy = nn.Parameter(0.02 * torch.randn(move_inputs))

    def results(self, counts: Tensor) -> Tensor:
        return torch.relu(counts.float() @ self.hidden) @ self.output

    def logits(self, move_inputs: Tensor) -> Tensor:
        padded = nn.functional.pad(self.policy, (0, 1))
        return padded.index_select(0, move_inputs.flatten().long()).view(move_inputs.shape).sum(-1)

    def losses(self, lessons: Lessons, rows: np.ndarray) -> tuple[Tensor, Tensor]:
        """How wrong the value network is, and the policy."""
        counts, results, move_inputs, worths = (torch.from_numpy(array[rows]) for array in lessons)
        known = ~results.isnan()
        value_loss = nn.functional.smooth_l1_loss(self.results(counts[known]), results[known], beta=2.0)
        logits = self.logits(move_inputs).masked_fill(worths < 0, -1e4)
        # Gumbel AlphaZero's improved policy, among the moves that were tried.
        improved = torch.softmax(MEMORY * logits.detach() + SHARPNESS * worths / layout.EVEN, -1)
        policy_loss = (nn.functional.cross_entropy(logits, improved, reduction="none") * (worths[:, 0] >= 0)).mean()
        return value_loss, policy_loss

    def learn(self, optimiser: torch.optim.Optimizer, lessons: Lessons, steps: int, lots: np.random.Generator) -> None:
        """Take some steps downhill."""
        for _ in range(steps):
            value_loss, policy_loss = self.losses(lessons, lots.integers(len(lessons.counts), size=BATCH))
            optimiser.zero_grad()
            torch.autograd.backward(value_loss + policy_loss)
            optimiser.step()
            self._keep_within_a_byte()

    def _keep_within_a_byte(self) -> None:
        self.hidden.data.clamp_(-127 * weights_file.HIDDEN_STEP, 127 * weights_file.HIDDEN_STEP)
        self.output.data.clamp_(-127 * weights_file.OUTPUT_STEP, 127 * weights_file.OUTPUT_STEP)
        self.policy.data.clamp_(-127 * weights_file.LOGIT_STEP, 127 * weights_file.LOGIT_STEP)

    def rounded(self) -> bytes:
        """The weights file."""
        return weights_file.encode(self.game_id, self.policy.tolist(), self.hidden.tolist(), self.output.tolist())
