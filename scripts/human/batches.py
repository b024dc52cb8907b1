"""Reads what `luft-train features` writes, as shuffled batches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor

ROOT = Path(__file__).resolve().parents[2]

# The same words as in src/training/human_commands.c.
MOVE_COUNT, PLAYED, RATING, PLY, REST, SECONDS_SPENT, SECONDS_LEFT, HEADER_WORDS = range(8)
FIXED_ONE = 2048
NOT_TIMED = 0xFFFF

# Positions are shuffled among this many runs, each of neighbours in a file.
RUN_POSITIONS = 8192
RUNS_AT_ONCE = 48

Words = npt.NDArray[np.uint16]
Indices = npt.NDArray[np.int64]


def read_sizes(*headers: str) -> dict[str, int]:
    """The constants that these C headers set to a plain number."""
    text = "".join((ROOT / header).read_text(encoding="utf-8") for header in headers)
    return {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)(?=,| })", text)}


SIZES = read_sizes(
    "include/engine/network.h",
    "include/opponents/human_features.h",
    "src/opponents/human/weights.h",
)


class RowSums:
    """Which rows of a table add up to each row of a result, and the reverse for the gradient."""

    def __init__(self, fields: Tensor, table_rows: int) -> None:
        self.fields = fields
        self.table_rows = table_rows

    def reverse(self) -> tuple[Tensor, Tensor]:
        # numpy sorts 16-bit numbers by radix, far faster than torch does.
        rows = self.fields.numpy().ravel().astype(np.uint16)
        users = np.argsort(rows, kind="stable").astype(np.int32) // self.fields.shape[1]
        counts = np.bincount(rows, minlength=self.table_rows)
        return torch.from_numpy(users), torch.from_numpy(
            (counts.cumsum() - counts).astype(np.int32)
        )


@dataclass
class Batch:
    positions: Tensor  # A record for each position.
    moves: Tensor  # A record for each move, those of one position together.
    starts: Tensor  # Each position's first move.
    owners: Tensor  # Each move's position.


@dataclass
class Run:
    name: str
    first_position: int
    position_count: int
    first_move: int
    move_count: int


def read_records(path: str, words: int, first: int, count: int) -> Words:
    return np.fromfile(path, np.uint16, count * words, offset=2 * first * words).reshape(
        count, words
    )


def starts_of(counts: Indices) -> Indices:
    return counts.cumsum() - counts


class Examples:
    """The positions of some pairs of files, named without `.positions` and `.moves`."""

    def __init__(self, names: list[str], position_words: int, move_words: int) -> None:
        self.position_words = position_words
        self.move_words = move_words
        self.runs = [
            run for name in names for run in self.list_runs(name.removesuffix(".positions"))
        ]
        self.count = sum(run.position_count for run in self.runs)

    def list_runs(self, name: str) -> Iterator[Run]:
        words = np.fromfile(f"{name}.positions", np.uint16)
        counts = words[MOVE_COUNT :: self.position_words].astype(np.int64)
        move_bytes = Path(f"{name}.moves").stat().st_size
        if (
            len(words) % self.position_words != 0
            or 2 * self.move_words * counts.sum() != move_bytes
        ):
            raise ValueError(f"{name}: these are not the features of this network")
        starts = starts_of(counts)
        for first in range(0, len(counts), RUN_POSITIONS):
            some = counts[first : first + RUN_POSITIONS]
            yield Run(name, first, len(some), int(starts[first]), int(some.sum()))

    def load(self, runs: list[Run]) -> tuple[Words, Words]:
        positions = [
            read_records(
                f"{run.name}.positions", self.position_words, run.first_position, run.position_count
            )
            for run in runs
        ]
        moves = [
            read_records(f"{run.name}.moves", self.move_words, run.first_move, run.move_count)
            for run in runs
        ]
        return np.concatenate(positions), np.concatenate(moves)

    def batches(self, size: int, random: np.random.Generator, device: str) -> Iterator[Batch]:
        """One pass over every position."""
        order = random.permutation(len(self.runs))
        for group in np.array_split(order, -(-len(order) // RUNS_AT_ONCE)):
            positions, moves = self.load([self.runs[i] for i in group])
            counts = positions[:, MOVE_COUNT].astype(np.int64)
            firsts = starts_of(counts)
            for chosen in np.array_split(random.permutation(len(counts)), -(-len(counts) // size)):
                starts = starts_of(counts[chosen])
                owners = np.repeat(np.arange(len(chosen)), counts[chosen])
                rows = (firsts[chosen] - starts)[owners] + np.arange(len(owners))
                parts = positions.take(chosen, 0), moves.take(rows, 0), starts, owners
                yield Batch(*(torch.from_numpy(part).to(device).int() for part in parts))
