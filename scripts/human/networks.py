"""The human model's two networks. src/opponents/human does the same arithmetic in C."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from batches import FIXED_ONE, HEADER_WORDS, REST, ROOT, SIZES, Batch, RowSums
from torch import Tensor, nn
from torch.nn import functional

IMPOSSIBLE = -1e4
NETWORK_INPUTS = 768 * SIZES["NETWORK_KING_ZONES"]


class SumRows(torch.autograd.Function):
    """embedding_bag, whose own gradient is twenty times slower on a processor."""

    @staticmethod
    def forward(context: Any, table: Tensor, sums: RowSums) -> Tensor:
        context.sums = sums
        return functional.embedding_bag(sums.fields, table, mode="sum")

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        users, starts = context.sums.reverse()
        return functional.embedding_bag(users, slopes[0].contiguous(), starts, mode="sum"), None


def sum_rows(table: Tensor, fields: Tensor) -> Tensor:
    if table.is_cuda:
        return functional.embedding_bag(fields, table, mode="sum").bfloat16()
    sums: Tensor = SumRows.apply(table.bfloat16(), RowSums(fields.contiguous(), len(table)))
    return sums


def spread(values: Tensor, batch: Batch) -> Tensor:
    """Gives each move its position's values."""
    return sum_rows(values, batch.owners[:, None])


class Gather(torch.autograd.Function):
    """Adds up the values of each position's moves."""

    @staticmethod
    def forward(context: Any, values: Tensor, batch: Batch) -> Tensor:
        context.owners = batch.owners
        rows = torch.arange(len(values), dtype=torch.int32, device=values.device)
        return functional.embedding_bag(rows, values, batch.starts, mode="sum")

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        return slopes[0].index_select(0, context.owners), None


def by_position(appeals: Tensor, batch: Batch, width: int) -> Tensor:
    """One row for each position, with its moves at the start."""
    places = torch.arange(len(appeals), device=appeals.device) - batch.starts[batch.owners]
    rows = appeals.new_full((len(batch.starts), width), IMPOSSIBLE)
    return rows.index_put((batch.owners.long(), places), appeals)


def table(rows: int, width: int, size: float) -> nn.Parameter:
    return nn.Parameter(size * torch.randn(rows, width))


def matrix(inputs: int, outputs: int, gain: float = 1) -> nn.Parameter:
    return table(inputs, outputs, gain / inputs**0.5)


def normalise(values: Tensor) -> Tensor:
    return functional.layer_norm(values, values.shape[-1:])


@dataclass
class Prediction:
    appeals: Tensor  # By position and move. A move's chance is proportional to e to this power.
    thought: Tensor | None = None


class Network(nn.Module):
    position_words: int
    move_words: int

    def weights_in_file_order(self) -> list[Tensor]:
        raise NotImplementedError

    def matrices(self) -> list[nn.Parameter]:
        """The weights between two hidden layers."""
        return []

    def to_bytes(self) -> bytes:
        weights = torch.cat([part.detach().flatten() for part in self.weights_in_file_order()])
        whole = (weights * SIZES["WEIGHT_ONE"]).round().clamp(-32767, 32767)
        return whole.cpu().numpy().astype("<i2").tobytes()

    def load_bytes(self, content: bytes) -> None:
        parts = self.weights_in_file_order()
        sizes = [part.numel() for part in parts]
        if len(content) != 2 * sum(sizes):
            raise ValueError("these are not the weights of this network")
        weights = torch.from_numpy(np.frombuffer(content, "<i2") / SIZES["WEIGHT_ONE"])
        for part, values in zip(parts, weights.split(sizes), strict=True):
            part.detach().copy_(values.view_as(part))


class Glance(Network):
    position_words = HEADER_WORDS + SIZES["HUMAN_GLANCE_POSITION_FIELDS"]
    move_words = SIZES["HUMAN_GLANCE_MOVE_FIELDS"]

    def __init__(self) -> None:
        super().__init__()
        width = SIZES["GLANCE_WIDTH"]
        self.position = table(SIZES["HUMAN_GLANCE_POSITION_ROWS"], width, 0.01)
        self.move = table(SIZES["HUMAN_GLANCE_MOVE_ROWS"], width, 0.05)
        self.output = matrix(width, 1, 2)

    def weights_in_file_order(self) -> list[Tensor]:
        return [self.position, self.move, self.output]

    def forward(self, batch: Batch) -> Prediction:
        position = sum_rows(self.position, batch.positions[:, HEADER_WORDS:])
        moves = (sum_rows(self.move, batch.moves) + spread(position, batch)).relu()
        appeals = (moves @ self.output).float()[:, 0]
        return Prediction(by_position(appeals, batch, int(batch.owners.bincount().max())))


class Block(nn.Module):
    """Adds a gated layer's output to its input."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate = matrix(width, width)
        self.value = matrix(width, width)
        self.output = matrix(width, width, 0.2)

    def forward(self, values: Tensor) -> Tensor:
        inputs = normalise(values)
        return torch.addmm(values, (inputs @ self.gate).relu() * (inputs @ self.value), self.output)


def engine_first_layer() -> tuple[Tensor, Tensor]:
    """The weights of the engine's network, with a row of zeros for no piece, and its bias."""
    hidden = SIZES["NETWORK_HIDDEN"]
    words = np.fromfile(
        ROOT / "assets/network.bin", "<i2", (NETWORK_INPUTS + 1) * hidden, offset=64
    )
    rows = torch.from_numpy(words.reshape(-1, hidden) / SIZES["NETWORK_HIDDEN_ONE"]).float()
    return torch.cat([rows[:-1], torch.zeros(1, hidden)]), rows[-1]


class Judge(Network):
    """Corrects the glance's opinion of the candidates, and says how long a person would think."""

    PARTS = (
        HEADER_WORDS,
        SIZES["HUMAN_POSITION_FIELDS"],
        2 * SIZES["HUMAN_MOST_PIECES"],
        SIZES["HUMAN_PLAYER_INPUTS"],
    )
    position_words = sum(PARTS)
    move_words = SIZES["HUMAN_MOVE_FIELDS"] + 1

    def __init__(self) -> None:
        super().__init__()
        width = SIZES["JUDGE_WIDTH"]
        self.engine_weights, self.engine_bias = map(nn.Buffer, engine_first_layer())
        self.position = table(SIZES["HUMAN_POSITION_ROWS"], width, 0.02)
        self.move = table(SIZES["HUMAN_MOVE_ROWS"], width, 0.03)
        self.hidden_layer = matrix(2 * SIZES["NETWORK_HIDDEN"], width, 0.5)
        self.player = table(SIZES["HUMAN_PLAYER_INPUTS"], width, 0.05)
        self.player_gain = table(SIZES["HUMAN_PLAYER_INPUTS"], width, 0)
        self.position_block = Block(width)
        self.move_gain = matrix(width, width, 0.1)
        self.move_bias = matrix(width, width, 0.1)
        self.comparison = matrix(width, width, 0.1)
        self.move_blocks = nn.ModuleList(Block(width) for _ in range(SIZES["JUDGE_BLOCKS"]))
        self.move_output = matrix(width, 1, 0.05)
        self.position_output = matrix(width, 2, 0.05)

    def matrices(self) -> list[nn.Parameter]:
        blocks = [*self.position_block.parameters(), *self.move_blocks.parameters()]
        return [self.hidden_layer, self.move_gain, self.move_bias, self.comparison, *blocks]

    def weights_in_file_order(self) -> list[Tensor]:
        tables = [self.position, self.move, self.player, self.player_gain]
        return [*tables, *self.matrices(), self.move_output, self.position_output]

    def engine_hidden_layer(self, inputs: Tensor) -> Tensor:
        halves = inputs.reshape(2 * len(inputs), -1)
        sums = functional.embedding_bag(halves, self.engine_weights, mode="sum") + self.engine_bias
        return sums.clamp_(0, 1).reshape(len(inputs), -1)

    def forward(self, batch: Batch) -> Prediction:
        header, fields, engine_inputs, player_words = batch.positions.split(self.PARTS, 1)
        player = player_words / FIXED_ONE - 4
        glance = batch.moves[:, -1] / -FIXED_ONE
        position = sum_rows(self.position, fields) + player @ self.player
        position = position + self.engine_hidden_layer(engine_inputs) @ self.hidden_layer
        position = normalise(self.position_block(position))

        gain = 1 + position @ self.move_gain + player @ self.player_gain
        bias = position @ self.move_bias + player @ self.player
        moves = sum_rows(self.move, batch.moves[:, :-1])
        moves = torch.addcmul(spread(bias, batch), moves, spread(gain, batch))
        # After the first block, each move learns what the likely ones are like on average.
        first, *others = self.move_blocks
        moves = first(moves)
        typical = normalise(Gather.apply(moves * glance.exp().bfloat16()[:, None], batch))
        moves = moves + spread(typical @ self.comparison, batch)
        for block in others:
            moves = block(moves)

        rest, thought = ((position + typical) @ self.position_output).float().unbind(1)
        appeals = glance + (moves @ self.move_output).float()[:, 0]
        rows = by_position(appeals, batch, SIZES["HUMAN_MOST_CANDIDATES"] + 1)
        rest_places = header[:, :1].long()
        return Prediction(
            rows.scatter(1, rest_places, (rest - header[:, REST] / FIXED_ONE)[:, None]), thought
        )
