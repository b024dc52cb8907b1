"""Trains one of the human model's networks on the output of `luft-train features`."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from batches import (
    MOVE_COUNT,
    NOT_TIMED,
    PLAYED,
    PLY,
    RATING,
    SECONDS_LEFT,
    SECONDS_SPENT,
    Batch,
    Examples,
)
from networks import Glance, Judge, Network, Prediction
from torch import Tensor
from torch.nn import functional

BATCH = 1024
WARM_UP_STEPS = 50
TABLE_RATE = 0.004
TABLE_DECAY = 0.05
MATRIX_RATE = 0.002
MATRIX_DECAY = 0.1
THOUGHT_WEIGHT = 1.0
BANDS = (1100, 1500, 1900)
OPENING_PLIES = 10
REPORT_EVERY_STEPS = 500


def predict(network: Network, batch: Batch) -> Prediction:
    with torch.autocast(batch.moves.device.type, torch.bfloat16):
        prediction: Prediction = network(batch)
    return prediction


def thought_of(batch: Batch) -> tuple[Tensor, Tensor]:
    """Which moves were timed, and the logarithm of their time over a fortieth of the time left."""
    spent = batch.positions[:, SECONDS_SPENT]
    return spent != NOT_TIMED, ((spent + 1) / (batch.positions[:, SECONDS_LEFT] / 40 + 1)).log()


def loss_of(prediction: Prediction, batch: Batch) -> Tensor:
    loss = functional.cross_entropy(prediction.appeals, batch.positions[:, PLAYED].long())
    if prediction.thought is None:
        return loss
    is_timed, thought = thought_of(batch)
    return loss + THOUGHT_WEIGHT * ((prediction.thought - thought).square() * is_timed).mean()


@torch.no_grad()
def report(network: Network, examples: Examples, device: str) -> str:
    """How well the network does after the opening."""
    parts = []
    for batch in examples.batches(BATCH, np.random.default_rng(0), device):
        prediction = predict(network, batch)
        header = batch.positions
        losses = functional.cross_entropy(
            prediction.appeals, header[:, PLAYED].long(), reduction="none"
        )
        # The place after the candidates stands for all other moves, so it is nobody's favourite.
        rest = (
            torch.arange(prediction.appeals.shape[1], device=device) == header[:, MOVE_COUNT, None]
        )
        matches = prediction.appeals.masked_fill(rest, -torch.inf).argmax(1) == header[:, PLAYED]
        is_timed, thought = thought_of(batch)
        guess = thought if prediction.thought is None else prediction.thought
        columns = losses, matches, header[:, RATING], is_timed, thought, guess
        parts.append(
            torch.stack([column.float() for column in columns])[:, header[:, PLY] > OPENING_PLIES]
        )
    losses, matches, ratings, is_timed, thought, guess = torch.cat(parts, 1)
    bands = ", ".join(
        f"{band}: {matches[(ratings - band).abs() <= 100].mean():.2%}" for band in BANDS
    )
    text = f"cross-entropy {losses.mean():.4f}, matched {matches.mean():.2%} ({bands})"
    if isinstance(network, Judge):
        correlation = torch.stack([thought, guess])[:, is_timed > 0].corrcoef()[0, 1]
        text += f", thinking time r = {correlation:.2f}"
    return text


def make_optimisers(network: Network) -> list[torch.optim.Optimizer]:
    matrices = network.matrices()
    tables = [part for part in network.parameters() if all(part is not other for other in matrices)]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW(tables, TABLE_RATE, (0.9, 0.995), weight_decay=TABLE_DECAY, fused=True)
    ]
    if matrices:
        optimisers.append(
            torch.optim.Muon(matrices, MATRIX_RATE, MATRIX_DECAY, adjust_lr_fn="match_rms_adamw")
        )
    return optimisers


def fit(network: Network, examples: Examples, options: argparse.Namespace) -> None:
    optimisers = make_optimisers(network)
    random = np.random.default_rng(options.seed)
    total = options.passes * examples.count
    seen = step = 0
    started = time.monotonic()
    recent = torch.zeros((), device=options.device)
    for _ in range(options.passes):
        for batch in examples.batches(BATCH, random, options.device):
            step += 1
            share = min(step / WARM_UP_STEPS, 1) * float(np.interp(seen, (0, total), options.rates))
            loss = loss_of(predict(network, batch), batch)
            network.zero_grad()
            loss.backward()
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = share * optimiser.defaults["lr"]
                optimiser.step()
            seen += len(batch.positions)
            recent += loss.detach() / REPORT_EVERY_STEPS
            if step % REPORT_EVERY_STEPS == 0:
                print(
                    f"{seen} of {total}: loss {recent:.4f}, {time.monotonic() - started:.0f} s",
                    flush=True,
                )
                recent.zero_()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=("glance", "judge"))
    parser.add_argument("features", nargs="+", help="NAME or NAME.positions")
    parser.add_argument("--out", type=Path, required=True, help="the weights, for assets/")
    parser.add_argument("--validate", help="features to report on at the end")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--passes", type=int, default=1)
    parser.add_argument(
        "--rates",
        type=float,
        nargs=2,
        default=(1, 0),
        help="learning rate at the start and end, as shares of the usual",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--device", default="cpu")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = (Glance() if options.network == "glance" else Judge()).to(options.device)
    if options.start:
        network.load_bytes(options.start.read_bytes())
    words = network.position_words, network.move_words
    fit(network, Examples(options.features, *words), options)
    options.out.write_bytes(network.to_bytes())
    if options.validate:
        print(report(network, Examples([options.validate], *words), options.device))


if __name__ == "__main__":
    main()
