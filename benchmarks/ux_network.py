"""The paper's rating model: a bidirectional LSTM over the dimensions, each step holding its praise and complaint."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

HIDDEN = 16
STEPS = 300


class RatingNetwork(nn.Module):
    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(2, HIDDEN, batch_first=True, bidirectional=True)
        self.head = nn.Sequential(nn.Linear(2 * HIDDEN * dimensions, HIDDEN), nn.Tanh(), nn.Linear(HIDDEN, 1))

    def forward(self, said: torch.Tensor) -> torch.Tensor:
        steps, _ = self.lstm(said.reshape(len(said), -1, 2))
        ratings: torch.Tensor = 3 + self.head(steps.flatten(1))[:, 0]
        return ratings


def network_predictions(
    said: NDArray[np.bool_], ratings: NDArray[np.float64], unseen: NDArray[np.bool_]
) -> NDArray[np.float32]:
    """Trains on four fifths, and predicts `unseen` with the weights that did best on the other fifth."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    patterns, pattern_of = np.unique(np.vstack([said, unseen]), axis=0, return_inverse=True)
    inputs, wanted = torch.tensor(patterns, dtype=torch.float32), torch.tensor(ratings, dtype=torch.float32)
    checking = torch.arange(len(said)) % 5 == 0
    network = RatingNetwork(said.shape[1] // 2)
    optimiser = torch.optim.Adam(network.parameters(), lr=0.01)
    history = []
    for _ in range(STEPS):
        predicted = network(inputs)
        errors = (predicted[pattern_of[: len(said)]] - wanted) ** 2
        history.append((errors[checking].mean().item(), predicted.detach().numpy()))
        optimiser.zero_grad()
        errors[~checking].mean().backward()
        optimiser.step()
    best: NDArray[np.float32] = min(history, key=lambda step: step[0])[1]
    return best[pattern_of[len(said) :]].clip(1, 5)
