"""Fits the network that fills in terms and commas, and exports it to ONNX.

Usage: python network.py FOLDER. `npm run train` writes FOLDER: the grids, and plan.json.
"""

import json
import math
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional as F

# The columns and comma values of src/models/grid.ts.
TERM, IS_OPEN, COMMA, FORM = range(4)
SLOVAK_ENDING = FORM + 4
NO_PLACE, ABSENT, WRITTEN, HIDDEN = range(4)

BATCH_TOKENS = 1536
BATCHES_PER_STEP = 2
CHECKPOINT_STEPS = 250
TERM_WEIGHT = 3.0
RARITY_POWER = 0.25
MUON_RATE, ADAM_RATE = 0.006, 0.01
MUON_DECAY, ADAM_DECAY = 0.05, 0.03
ENDING_CLASSES = 256
LSTM_LENGTHS_INPUT = 4

type Plan = dict[str, Any]


class Network(nn.Module):
    """Two recurrent layers, arranged so that no place can see its own answer.

    The first reads the words with every term masked and no commas. The second also reads the terms and
    commas as written, and a word is judged from that layer's states on either side of it only.
    """

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        context, reader = 2 * plan["contextSize"], 2 * plan["readerSize"]
        terms = len(plan["setOfTerm"])
        self.features: nn.Module = nn.Embedding(plan["vocabularySize"] + 1, plan["embeddingSize"])
        self.terms = nn.Embedding(terms + 1, context)
        self.commas = nn.Embedding(4, context)
        self.context = nn.LSTM(plan["embeddingSize"], context // 2, bidirectional=True)
        self.reader = nn.LSTM(context, reader // 2, bidirectional=True)
        self.dropout: float = plan["dropout"]
        self.comma_head = perceptron(context + reader, 128, 1)
        self.term_head = perceptron(context + reader, 384, terms) if terms else None
        self.guess_weight: float = plan["guessWeight"]
        self.guesser = nn.Linear(context // 2, ENDING_CLASSES) if self.guess_weight else None
        for embedding in (self.features, self.terms, self.commas):
            nn.init.normal_(next(embedding.parameters()), std=0.1)

    def forward(self, grid: Tensor, term_places: Tensor) -> tuple[Tensor, Tensor]:
        """From cells [token, passage, column], the log-odds of a comma after every token, flattened, and
        the scores of all terms at the flat indexes `term_places`."""
        return self.judge(self.read(grid), grid, term_places)

    def read(self, grid: Tensor) -> Tensor:
        words = self.features(grid[..., FORM:]).sum(2)
        return self.drop(self.context(self.drop(words))[0])

    def judge(self, context: Tensor, grid: Tensor, term_places: Tensor) -> tuple[Tensor, Tensor]:
        terms, commas = self.terms(grid[..., TERM]), self.commas(grid[..., COMMA])
        forward, backward = self.reader(context + terms + commas)[0].chunk(2, -1)
        edge = torch.zeros_like(forward[:1])
        sides = torch.cat([torch.cat([edge, forward[:-1]]), torch.cat([backward[1:], edge])], -1)
        sides = self.drop(sides).flatten(0, 1)
        comma_odds = self.comma_head(torch.cat([(context + terms).flatten(0, 1), sides], -1))[:, 0]
        at_terms = torch.cat([(context + commas).flatten(0, 1)[term_places], sides[term_places]], -1)
        return comma_odds, self.term_head(at_terms) if self.term_head else at_terms[:, :0]

    def drop(self, states: Tensor) -> Tensor:
        """Dropout with one mask for all the tokens of a passage."""
        return states * F.dropout(torch.ones_like(states[:1]), self.dropout) if self.training else states


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Ensemble(nn.Module):
    """Averages the scores of its members."""

    def __init__(self, members: list[Network]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, grid: Tensor, term_places: Tensor) -> tuple[Tensor, Tensor]:
        commas, terms = zip(*(member(grid, term_places) for member in self.members), strict=True)
        return torch.stack(commas).mean(0), torch.stack(terms).mean(0) if terms[0].shape[1] else terms[0]


class ByteEmbedding(nn.Module):
    """An embedding in small integers with a scale per row, since it is most of the file."""

    def __init__(self, weights: Tensor, levels: int) -> None:
        super().__init__()
        self.scales = nn.Buffer((weights.abs().amax(1, keepdim=True) / levels).bfloat16().float())
        self.codes = nn.Buffer((weights / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return F.embedding(ids, self.codes).float() * F.embedding(ids, self.scales)


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal. PyTorch's own works in bfloat16, which most processors lack."""

    def __init__(self, matrices: list[nn.Parameter], lr: float, decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "decay": decay})

    @torch.no_grad()
    def update(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            step = matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.05), 0.95)
            is_tall = step.shape[0] > step.shape[1]
            step = (step.T if is_tall else step) / (step.norm() + 1e-12)
            for _ in range(4):
                gram = step @ step.T
                step = torch.addmm(
                    step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445
                )
            matrix.mul_(1 - group["lr"] * group["decay"])
            matrix.sub_(step.T if is_tall else step, alpha=group["lr"] * 0.2 * math.sqrt(max(step.shape)))


@dataclass
class Source:
    cells: np.ndarray
    starts: np.ndarray
    lengths: np.ndarray
    is_held_out: np.ndarray
    bare_share: float

    @classmethod
    def read(cls, folder: Path, source: Plan) -> "Source":
        lengths, _, held_out, _ = np.fromfile(folder / f"{source['name']}.index", np.int32).reshape(-1, 4).T
        cells = np.fromfile(folder / f"{source['name']}.cells", np.uint16).reshape(lengths.sum(), -1)
        return cls(cells, lengths.cumsum() - lengths, lengths, held_out == 1, source["bareShare"])

    def batches(self, random: np.random.Generator) -> Iterator[np.ndarray]:
        """Endless batches of row numbers. The passages of a batch are equally long, so none is padded."""
        while True:
            order = random.permutation(np.flatnonzero(~self.is_held_out & (self.lengths > 1)))
            batches = []
            for length in np.unique(self.lengths[order]):
                alike = order[self.lengths[order] == length]
                batches += np.array_split(
                    alike, min(len(alike), math.ceil(len(alike) * length / BATCH_TOKENS))
                )
            for i in random.permutation(len(batches)):
                yield np.arange(self.lengths[batches[i][0]])[:, None] + self.starts[batches[i]]


def spoil(grid: Tensor, bare_share: float, word_dropout: float) -> Tensor:
    """The grid as a user might give it: with no commas, some missing, or nearly all in place."""
    spoiled, passages = grid.clone(), grid.shape[1]
    commas = spoiled[..., COMMA]
    drop_rate = torch.tensor([0, 0, 0.05, 0.4])[torch.randint(4, (passages,))]
    commas[(commas == WRITTEN) & (torch.rand(commas.shape) < drop_rate)] = ABSENT
    commas[:, torch.rand(passages) < bare_share] = HIDDEN
    spoiled[..., FORM][(torch.rand(commas.shape) < word_dropout) & (grid[..., TERM] == 0)] = 0
    return spoiled


def guessing_loss(network: Network, context: Tensor, grid: Tensor) -> Tensor:
    """Guessing the endings of each word's neighbours teaches agreement, which commas alone teach slowly."""
    if not network.guesser:
        return torch.zeros(())
    forward, backward = context.chunk(2, -1)
    endings = grid[..., SLOVAK_ENDING] % ENDING_CLASSES
    guesses = network.guesser(torch.cat([forward[:-1], backward[1:]])).flatten(0, 1)
    return F.cross_entropy(guesses, torch.cat([endings[1:], endings[:-1]]).flatten(), reduction="sum")


def losses(network: Network, grid: Tensor, seen: Tensor, sets: Tensor, weights: Tensor) -> Tensor:
    """The summed losses of commas, of terms and of guessing. A term competes only within its set."""
    rows = grid.flatten(0, 1)
    places = rows[:, IS_OPEN].nonzero()[:, 0]
    context = network.read(seen)
    comma_odds, term_scores = network.judge(context, seen, places)
    is_comma, is_gap = (rows[:, COMMA] == WRITTEN).float(), (rows[:, COMMA] != NO_PLACE).float()
    comma_loss = F.binary_cross_entropy_with_logits(comma_odds, is_comma, is_gap, reduction="sum")
    term_loss = torch.zeros(())
    if len(sets) > 0:
        terms = rows[places, TERM] - 1
        term_scores = term_scores.masked_fill(sets != sets[terms, None], -math.inf)
        term_loss = F.cross_entropy(term_scores, terms, weights, reduction="sum")
    return torch.stack([comma_loss, term_loss, guessing_loss(network, context, grid)])


def rarity_weights(source: Source, terms: int) -> Tensor:
    """Rare terms count for more, or the common ones would take all of the network's attention."""
    counts = np.bincount(source.cells[source.cells[:, IS_OPEN] == 1, TERM], minlength=terms + 1)[1:] + 100
    weights = counts**-RARITY_POWER
    mean = float(np.average(weights, weights=counts)) if terms else 1.0
    return torch.tensor(weights / mean, dtype=torch.float)


def fit(plan: Plan, folder: Path, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network(plan)
    sources = [Source.read(folder, source) for source in plan["sources"]]
    shares = np.array([source["share"] for source in plan["sources"]])
    sets = torch.tensor(plan["setOfTerm"])
    weights = rarity_weights(sources[0], len(sets))
    is_hidden = {
        name: p.dim() == 2 and ("weight_" in name or "head.0" in name)
        for name, p in network.named_parameters()
    }
    hidden = [p for name, p in network.named_parameters() if is_hidden[name]]
    others = [p for name, p in network.named_parameters() if not is_hidden[name]]
    muon = Muon(hidden, lr=MUON_RATE, decay=MUON_DECAY * plan["decay"])
    adam = torch.optim.AdamW(others, weight_decay=ADAM_DECAY * plan["decay"], fused=True)
    parts: dict[str, Any] = {"network": network, "muon": muon, "adam": adam}
    checkpoint, done = folder / "checkpoints" / f"{seed}.pt", 0
    checkpoint.parent.mkdir(exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    random = np.random.default_rng(seed)
    streams = [source.batches(random) for source in sources]
    total, started = torch.zeros(2), time.monotonic()
    for step in range(1, plan["steps"] + 1):
        elapsed = step / plan["steps"]
        mix = shares @ [1 - elapsed, elapsed]
        picks = random.choice(len(sources), BATCHES_PER_STEP, p=mix / mix.sum())
        # Finished steps are drawn and skipped, so a resumed run equals an unbroken one.
        batches = [(sources[pick], next(streams[pick])) for pick in picks]
        if step <= done:
            continue
        torch.manual_seed(seed + step)
        network.zero_grad()
        for source, rows in batches:
            grid = torch.from_numpy(source.cells[rows].astype(np.int64))
            loss = (
                losses(network, grid, spoil(grid, source.bare_share, plan["wordDropout"]), sets, weights)
                / BATCH_TOKENS
            )
            torch.autograd.backward(loss[0] + TERM_WEIGHT * loss[1] + network.guess_weight * loss[2])
            total += loss[:2].detach() / BATCHES_PER_STEP
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        rate = min(step / 50, 1.005 - elapsed)
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = rate * MUON_RATE, rate * ADAM_RATE
        muon.update()
        adam.step()
        if step % CHECKPOINT_STEPS == 0 or step == plan["steps"]:
            torch.save(
                {"step": step} | {name: part.state_dict() for name, part in parts.items()},
                folder / "saving.pt",
            )
            (folder / "saving.pt").replace(checkpoint)
            commas, terms = (total / CHECKPOINT_STEPS).tolist()
            seconds = time.monotonic() - started
            progress = f"Step {step} of {plan['steps']} after {seconds:.0f} s"
            print(f"{progress}: loss {commas:.4f} commas, {terms:.4f} terms", flush=True)
            total.zero_()
    return network


@torch.no_grad()
def shrink(network: Network, embedding_levels: int) -> Network:
    """Rounds the weights, so that the file zips to half its size."""
    for weights in network.parameters():
        weights.copy_(weights.bfloat16())
    network.features = ByteEmbedding(next(network.features.parameters()), embedding_levels)
    return network


def allow_padding(graph: onnx.GraphProto) -> None:
    """Gives the graph an input for the passages' lengths, past which the recurrent layers read nothing."""
    lengths = onnx.helper.make_tensor_value_info("lengths", onnx.TensorProto.INT32, ["passages"])
    graph.input.append(lengths)
    for node in graph.node:
        if node.op_type == "LSTM":
            node.input[LSTM_LENGTHS_INPUT] = lengths.name


def avoid_casts(graph: onnx.GraphProto) -> None:
    """Dequantizes by one instead. The runtime's Cast is so large that compiling it takes over a second."""
    one = onnx.helper.make_tensor("one", onnx.TensorProto.FLOAT, [], [1])
    graph.initializer.append(one)
    for node in graph.node:
        if node.op_type == "Cast":
            node.CopyFrom(onnx.helper.make_node("DequantizeLinear", [*node.input, one.name], node.output))


@torch.no_grad()
def export(network: Ensemble, plan: Plan, folder: Path) -> None:
    """Writes network.onnx, and the scores that PyTorch gives the probes, for a test to compare."""
    network.eval()
    grids = [torch.tensor(probe, dtype=torch.int32)[:, None] for probe in plan["probes"]]
    inputs = [(grid, grid[:, 0, IS_OPEN].nonzero()[:, 0].int()) for grid in grids]
    scores = [network(*pair) for pair in inputs]
    probes = [{"commas": commas.tolist(), "terms": terms.tolist()} for commas, terms in scores]
    (folder / "probes.json").write_text(json.dumps(probes))
    axes = {
        "grid": {0: "tokens", 1: "passages"},
        "places": {0: "places"},
        "commas": {0: "rows"},
        "terms": {0: "places"},
    }
    torch.onnx.export(
        network,
        inputs[0],
        folder / "network.onnx",
        input_names=["grid", "places"],
        output_names=["commas", "terms"],
        dynamic_axes=axes,
        dynamo=False,
    )
    model = onnx.load(folder / "network.onnx")
    allow_padding(model.graph)
    avoid_casts(model.graph)
    onnx.save(model, folder / "network.onnx")


def main(folder: Path) -> None:
    plan: Plan = json.loads((folder / "plan.json").read_text())
    torch.set_flush_denormal(True)
    members = [fit(plan | member, folder, seed) for seed, member in enumerate(plan["members"], 1)]
    export(Ensemble([shrink(member, plan["embeddingLevels"]) for member in members]), plan, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
