"""Fits the network that weighs a Slovak word against its rivals, and exports it to ONNX.

Usage: python tools/train/network/words.py FOLDER, where slovak-word-network.ts left the plan and the text.
It learns from sound text alone: each word must beat its rivals for its own place, seen from both sides.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from export import shrink, write_graph
from fit import CHECKPOINT_STEPS, HAS_BFLOAT16, SEED, WARM_UP_STEPS, Optimisers
from model import Plan, drop_by_passage, perceptron
from torch import Tensor, nn
from torch.nn import functional as F

# A token's first features are those of its spelling, by which it is weighed as a rival.
SPELLING_FEATURES = 4
WINDOW, WINDOWS = 64, 64
RIVALS_DRAWN = 8
# Nothing belongs in a gap, which is soon learnt, so one window in this many teaches it.
GAP_RARITY = 4
EMBEDDING_LEVELS = 15


class Blanks(nn.Module):
    """A recurrent layer in each direction. What they say of a place is a vector, to multiply by a word's."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        size, hidden = plan["embeddingSize"], plan["hiddenSize"]
        self.reader = nn.LSTM(size, hidden, bidirectional=True)
        self.head = perceptron(2 * hidden, plan["headSize"], size)
        self.dropout: float = plan["dropout"]

    def forward(self, grid: Tensor) -> tuple[Tensor, Tensor]:
        """From vectors [token, passage, column]: the place of each token but the outer two, and each gap."""
        forward, backward = self.drop(self.reader(self.drop(grid))[0]).chunk(2, -1)
        places = torch.cat([forward[:-2], backward[2:]], -1)
        gap_rarity = GAP_RARITY if self.training else 1
        gaps = torch.cat([forward[:-1, ::gap_rarity], backward[1:, ::gap_rarity]], -1)
        return self.head(places), self.head(gaps)

    def drop(self, states: Tensor) -> Tensor:
        return drop_by_passage(states, self.dropout) if self.training else states


class Contest(nn.Module):
    """The network in training, with the features and the rivals of every token."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan
        self.features = torch.tensor(plan["features"])
        self.rivals = torch.tensor([rival for rivals in plan["rivals"] for rival in rivals] + [0])
        self.counts = torch.tensor([len(rivals) for rivals in plan["rivals"]])
        self.starts = self.counts.cumsum(0) - self.counts
        self.embeddings = nn.EmbeddingBag(int(self.features.max()) + 1, plan["embeddingSize"], mode="sum")
        self.blanks = Blanks(plan)
        nn.init.normal_(self.embeddings.weight, std=0.05)

    def forward(self, tokens: Tensor) -> Tensor:
        """The mean loss over windows of tokens [token, passage]."""
        features = self.features[tokens].flatten(0, 1)
        # Hiding the word itself teaches the network to read unknown words by their endings.
        features[:, 0] *= torch.rand(len(features)) >= self.plan["wordDropout"]
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            places, gaps = self.blanks(self.embeddings(features).unflatten(0, tokens.shape))
        blanks = torch.cat([places.flatten(0, 1), gaps.flatten(0, 1)]).float()
        right = torch.cat([tokens[1:-1].flatten(), torch.full([gaps[..., 0].numel()], self.plan["noWord"])])
        has_rivals = self.counts[right] > 0
        return self.loss(blanks[has_rivals], right[has_rivals])

    def loss(self, blanks: Tensor, right: Tensor) -> Tensor:
        counts = self.counts[right, None]
        # Evenly spaced draws, each of which stands for its share of all the rivals.
        drawn = (torch.rand(len(right), 1) + torch.arange(RIVALS_DRAWN)) * counts / RIVALS_DRAWN
        rivals = self.rivals[self.starts[right, None] + drawn.long().minimum(counts - 1)]
        words, where = torch.unique(torch.cat([right[:, None], rivals], 1), return_inverse=True)
        vectors = F.embedding(where, self.embeddings(self.features[words, :SPELLING_FEATURES]))
        scores = (vectors * blanks[:, None]).sum(-1)
        odds = scores[:, 1:].logsumexp(1) + (counts[:, 0] / RIVALS_DRAWN).log() - scores[:, 0]
        return F.softplus(odds).mean()


def fit(plan: Plan, folder: Path) -> Contest:
    torch.manual_seed(SEED)
    contest = Contest(plan)
    texts = [np.fromfile(folder / f"words-{i}.ids", np.int32) for i in range(len(plan["shares"]))]
    optimisers = Optimisers(contest, contest.embeddings, folder / "words.pt")
    total, started = 0.0, time.monotonic()
    for step in range(optimisers.resume() + 1, plan["steps"] + 1):
        random = np.random.default_rng([SEED, step])
        torch.manual_seed(SEED + step)
        windows = [
            texts[source][(start := random.integers(len(texts[source]) - WINDOW)) : start + WINDOW]
            for source in random.choice(len(texts), WINDOWS, p=plan["shares"])
        ]
        contest.zero_grad()
        loss = contest(torch.from_numpy(np.stack(windows, 1)).long())
        loss.backward()
        optimisers.step(min(step / WARM_UP_STEPS, 1.005 - step / plan["steps"]))
        total += loss.item()
        if step % CHECKPOINT_STEPS == 0 or step == plan["steps"]:
            optimisers.save(step)
            progress = f"Step {step} of {plan['steps']} after {time.monotonic() - started:.0f} s"
            print(f"{progress}: loss {total / CHECKPOINT_STEPS:.4f}", flush=True)
            total = 0.0
    return contest


@torch.no_grad()
def export(contest: Contest, folder: Path) -> None:
    """The embeddings stay outside the graph, since the product also needs them for the rivals."""
    embeddings = shrink(contest.eval(), contest.embeddings, EMBEDDING_LEVELS)
    embeddings.codes.numpy().tofile(folder / "words.codes")
    embeddings.scales.numpy().tofile(folder / "words.scales")
    example = torch.zeros(4, 1, contest.plan["embeddingSize"])
    write_graph(contest.blanks, folder / "words.onnx", {"grid": example}, ["places", "gaps"])


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)
    work = Path(sys.argv[1])
    export(fit(json.loads((work / "words.json").read_text()), work), work)
