"""Fits a network that doubts words, on text with planted slips, and exports it to ONNX.

Usage: python tools/train/network/tagger.py ROWS SETTINGS. ROWS is a file of 16-bit numbers, a row for each
word: 1 if it is a slip, a class to guess, and then its features. SETTINGS is the JSON of `TaggerRecipe` in
tagger.ts, with the `width` of a row. The network is written to ROWS.onnx.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from export import shrink, write_graph
from fit import CHECKPOINT_STEPS, HAS_BFLOAT16, SEED, WARM_UP_STEPS, Optimisers
from model import FeatureSum, Plan, perceptron
from torch import Tensor, nn
from torch.nn import functional as F

IS_SLIP, CLASS, FEATURES = range(3)
BATCH_TOKENS = 4096
WINDOW_LENGTHS = (32, 64, 64, 128)
GUESS_WEIGHT = 0.03
EMBEDDING_LEVELS = 31


class Tagger(nn.Module):
    """Two recurrent layers over the features of each word, and the log-odds that it is a slip."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        size, hidden = plan["embeddingSize"], plan["hiddenSize"]
        self.features: nn.Module = FeatureSum(plan["features"], size)
        self.first = nn.LSTM(size, hidden, bidirectional=True)
        self.second = nn.LSTM(2 * hidden, hidden, bidirectional=True)
        self.head = perceptron(4 * hidden, 64, 1)
        self.guesser = nn.Linear(hidden, plan["classes"])
        nn.init.normal_(next(self.features.parameters()), std=0.1)

    def forward(self, features: Tensor) -> Tensor:
        """From ids [token, passage, column], a score for every token, flattened."""
        return self.judge(self.read(features))

    def read(self, features: Tensor) -> Tensor:
        context: Tensor = self.first(self.features(features))[0]
        return context

    def judge(self, context: Tensor) -> Tensor:
        scores: Tensor = self.head(torch.cat([context, self.second(context)[0]], -1).flatten(0, 1))
        return scores


def losses(tagger: Tagger, rows: Tensor, word_dropout: float) -> Tensor:
    """The mean losses of tagging and of guessing the neighbours, which teaches grammar faster than slips do."""
    features = rows[..., FEATURES:].clone()
    # The first feature is the word itself. Hiding it teaches that an unknown word is seldom a slip.
    features[..., 0][torch.rand(rows.shape[:2]) < word_dropout] = 0
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        context = tagger.read(features)
        scores = tagger.judge(context)
        # A quarter of the passages teach nearly as much as all, for less.
        forward, backward = context[:, ::4].chunk(2, -1)
        guesses = tagger.guesser(torch.cat([forward[:-1], backward[1:]])).flatten(0, 1)
        classes = rows[:, ::4, CLASS]
        guessing = F.cross_entropy(guesses, torch.cat([classes[1:], classes[:-1]]).flatten())
    tagging = F.binary_cross_entropy_with_logits(scores.float()[:, 0], rows[..., IS_SLIP].flatten().float())
    return torch.stack([tagging, guessing])


def fit(plan: Plan, path: Path) -> Tagger:
    torch.manual_seed(SEED)
    tagger = Tagger(plan)
    rows = np.memmap(path, np.uint16, "r").reshape(-1, plan["width"])
    optimisers = Optimisers(tagger, tagger.features, path.with_suffix(".pt"))
    total, started = torch.zeros(2), time.monotonic()
    for step in range(optimisers.resume() + 1, plan["steps"] + 1):
        random = np.random.default_rng([SEED, step])
        torch.manual_seed(SEED + step)
        length = int(random.choice(WINDOW_LENGTHS))
        windows = np.arange(length)[:, None] + random.integers(
            len(rows) - length, size=BATCH_TOKENS // length
        )
        tagger.zero_grad(set_to_none=False)
        loss = losses(tagger, torch.from_numpy(rows[windows].astype(np.int64)), plan["wordDropout"])
        torch.autograd.backward(loss @ torch.tensor([1, GUESS_WEIGHT]))
        optimisers.step(min(step / WARM_UP_STEPS, 1.005 - step / plan["steps"]))
        total += loss.detach()
        if step % CHECKPOINT_STEPS == 0 or step == plan["steps"]:
            optimisers.save(step)
            tagging, guessing = (total / CHECKPOINT_STEPS).tolist()
            progress = f"Step {step} of {plan['steps']} after {time.monotonic() - started:.0f} s"
            print(f"{progress}: loss {tagging:.4f} slips, {guessing:.3f} guesses", flush=True)
            total.zero_()
    return tagger


@torch.no_grad()
def export(tagger: Tagger, plan: Plan, path: Path) -> None:
    tagger.features = shrink(tagger.eval(), tagger.features, EMBEDDING_LEVELS)
    example = torch.zeros(3, 1, plan["width"] - FEATURES, dtype=torch.int32)
    write_graph(tagger, path, {"grid": example}, ["doubts"])


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)
    settings: dict[str, Any] = json.loads(sys.argv[2])
    export(fit(settings, Path(sys.argv[1])), settings, Path(f"{sys.argv[1]}.onnx"))
