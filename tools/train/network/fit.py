"""Fits the network, with a checkpoint to go on from."""

import math
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from batches import BATCH_TOKENS, Source, spoil
from model import (
    CASE,
    CASES,
    COMMA,
    INFLECTION,
    INFLECTION_CLASSES,
    IS_OPEN,
    MARK,
    MARKS,
    NO_MARK,
    NO_PLACE,
    PAUSE,
    QUESTION,
    STOP,
    TERM,
    UPPER,
    WRITTEN,
    Network,
    Plan,
)
from torch import Tensor, nn
from torch.nn import functional as F

SEED = 1
CHECKPOINT_STEPS = 500
WARM_UP_STEPS = 50
POLISH_RATE = 0.35
TERM_WEIGHT, MARK_WEIGHT, CASE_WEIGHT = 3.0, 0.7, 0.5
RARITY_POWER = 0.25
MUON_RATE, ADAM_RATE = 0.006, 0.01
MUON_DECAY, ADAM_DECAY = 0.05, 0.03

# Where the processor has bfloat16, training in it takes half the time.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Muon(torch.optim.Optimizer):
    """Momentum made orthogonal. PyTorch's own always works in bfloat16, which most processors lack."""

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
            step = step.bfloat16() if HAS_BFLOAT16 else step
            for _ in range(4):
                gram = step @ step.T
                step = torch.addmm(
                    step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445
                )
            matrix.mul_(1 - group["lr"] * group["decay"])
            matrix.sub_(step.T if is_tall else step, alpha=group["lr"] * 0.2 * math.sqrt(max(step.shape)))


class Optimisers:
    """Muon for a network's inner matrices and Adam for the rest, with a checkpoint to go on from."""

    def __init__(self, network: nn.Module, embeddings: nn.Module, checkpoint: Path) -> None:
        is_inner = {
            name: p.dim() == 2 and ("weight_" in name or "head.0" in name)
            for name, p in network.named_parameters()
        }
        inner = [p for name, p in network.named_parameters() if is_inner[name]]
        others = [p for name, p in network.named_parameters() if not is_inner[name]]
        self.parameters = inner + others
        self.muon = Muon(inner, lr=MUON_RATE, decay=MUON_DECAY)
        self.adam = torch.optim.AdamW(others, weight_decay=ADAM_DECAY, fused=True)
        self.parts: dict[str, Any] = {"network": network, "muon": self.muon, "adam": self.adam}
        self.checkpoint = checkpoint
        # Sparse gradients are added into this dense one, which Adam needs.
        for table in embeddings.parameters():
            table.grad = torch.zeros_like(table)

    def resume(self) -> int:
        """Loads the checkpoint, if there is one, and returns the number of steps that are done."""
        if not self.checkpoint.exists():
            return 0
        saved = torch.load(self.checkpoint)
        for name, part in self.parts.items():
            part.load_state_dict(saved[name])
        return int(saved["step"])

    def step(self, rate: float) -> None:
        """`rate` is a share of the full learning rate."""
        nn.utils.clip_grad_norm_(self.parameters, 1.0)
        self.muon.param_groups[0]["lr"], self.adam.param_groups[0]["lr"] = rate * MUON_RATE, rate * ADAM_RATE
        self.muon.update()
        self.adam.step()

    def save(self, step: int) -> None:
        saving = self.checkpoint.with_suffix(".saving")
        torch.save({"step": step} | {name: part.state_dict() for name, part in self.parts.items()}, saving)
        saving.replace(self.checkpoint)


def guessing_loss(network: Network, context: Tensor, grid: Tensor) -> Tensor:
    """Guessing how neighbouring words are inflected teaches agreement, which commas alone teach slowly."""
    if not network.guesser:
        return torch.zeros(())
    forward, backward = context.chunk(2, -1)
    classes = grid[..., INFLECTION] % INFLECTION_CLASSES
    guesses = network.guesser(torch.cat([forward[:-1], backward[1:]])).flatten(0, 1)
    return F.cross_entropy(guesses, torch.cat([classes[1:], classes[:-1]]).flatten(), reduction="sum")


def case_loss(scores: Tensor, grid: Tensor) -> Tensor:
    """The capital that opens a sentence follows from the stop, and says nothing about its word."""
    marks = grid[..., MARK]
    opens = ((marks == STOP) | (marks == QUESTION) | ((grid[..., PAUSE] == 1) & (marks == NO_MARK))).roll(
        1, 0
    )
    opens[0] = True
    cases = grid[..., CASE].masked_fill(opens & (grid[..., CASE] != UPPER), -1)
    return F.cross_entropy(scores, cases.flatten(), ignore_index=-1, reduction="sum")


def losses(network: Network, grid: Tensor, seen: Tensor, sets: Tensor, weights: Tensor) -> Tensor:
    """The summed losses of commas, terms, marks, cases and guessing. A term competes only within its set."""
    rows = grid.flatten(0, 1)
    places = rows[:, IS_OPEN].nonzero()[:, 0]
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        context = network.read(seen)
        marks, term_scores = network.judge(context, seen, places)
        guessing = guessing_loss(network, context, grid)
    comma_odds, mark_scores, case_scores = torch.split(marks.float(), [1, MARKS, CASES], -1)
    is_comma = (rows[:, COMMA] == WRITTEN).float()
    # Once a word's mark is lost, a comma could follow it too.
    is_gap = ((rows[:, COMMA] != NO_PLACE) | (rows[:, MARK] != NO_MARK)).float()
    comma_loss = F.binary_cross_entropy_with_logits(comma_odds[:, 0], is_comma, is_gap, reduction="sum")
    mark_loss = F.cross_entropy(mark_scores, rows[:, MARK], reduction="sum")
    term_loss = torch.zeros(())
    if len(sets) > 0:
        terms = rows[places, TERM] - 1
        term_scores = term_scores.float().masked_fill(sets != sets[terms, None], -math.inf)
        term_loss = F.cross_entropy(term_scores, terms, weights, reduction="sum")
    return torch.stack([comma_loss, term_loss, mark_loss, case_loss(case_scores, grid), guessing])


def rarity_weights(source: Source, terms: int) -> Tensor:
    """Rare terms count for more, or the common ones would take all of the network's attention."""
    counts = np.bincount(source.cells[source.cells[:, IS_OPEN] == 1, TERM], minlength=terms + 1)[1:] + 100
    weights = counts**-RARITY_POWER
    mean = float(np.average(weights, weights=counts)) if terms else 1.0
    return torch.tensor(weights / mean, dtype=torch.float)


def schedule(plan: Plan) -> Iterator[tuple[float, np.ndarray]]:
    """For each step, the share of the full learning rate, and each source's share of the batches."""
    shares = np.array([source["share"] for source in plan["sources"]])
    for step in range(1, plan["steps"] + 1):
        elapsed = step / plan["steps"]
        yield min(step / WARM_UP_STEPS, 1.005 - elapsed), shares @ [1 - elapsed, elapsed]
    for step in range(1, plan["polishSteps"] + 1):
        rate = POLISH_RATE * min(step / WARM_UP_STEPS, 1.005 - step / plan["polishSteps"])
        yield rate, np.array([source["polishShare"] for source in plan["sources"]])


def fit(plan: Plan, folder: Path) -> Network:
    torch.manual_seed(SEED)
    network = Network(plan)
    sources = [Source(folder, source) for source in plan["sources"]]
    steps = plan["steps"] + plan["polishSteps"]
    sets = torch.tensor(plan["setOfTerm"])
    weights = rarity_weights(sources[0], len(sets))
    loss_weights = torch.tensor([1, TERM_WEIGHT, MARK_WEIGHT, CASE_WEIGHT, plan["guessWeight"]])
    optimisers = Optimisers(network, network.features, folder / "checkpoint.pt")
    done = optimisers.resume()

    random = np.random.default_rng(SEED)
    streams = [source.batches(random) for source in sources]
    total, started = torch.zeros(len(loss_weights)), time.monotonic()
    for step, (rate, mix) in enumerate(schedule(plan), 1):
        picks = random.choice(len(sources), int(plan["batchesPerStep"]), p=mix / mix.sum())
        # Finished steps are drawn and skipped, so a resumed run equals an unbroken one.
        batches = [(sources[pick], next(streams[pick])) for pick in picks]
        if step <= done:
            continue
        torch.manual_seed(SEED + step)
        settings = plan | plan["polishDropouts"] if step > plan["steps"] else plan
        network.dropout = settings["dropout"]
        network.zero_grad(set_to_none=False)
        for source, rows in batches:
            grid = torch.from_numpy(source.cells[rows].astype(np.int64))
            seen = spoil(grid, source.settings, settings)
            loss = losses(network, grid, seen, sets, weights) / BATCH_TOKENS
            torch.autograd.backward(loss @ loss_weights)
            total += loss.detach() / plan["batchesPerStep"]
        optimisers.step(rate)
        if step == plan["averagedStep"]:
            torch.save(network.state_dict(), folder / "earlier.pt")
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            optimisers.save(step)
            commas, terms, marks, cases, _ = (total / CHECKPOINT_STEPS).tolist()
            progress = f"Step {step} of {steps} after {time.monotonic() - started:.0f} s"
            figures = f"{commas:.4f} commas, {terms:.4f} terms, {marks:.4f} marks, {cases:.4f} cases"
            print(f"{progress}: loss {figures}", flush=True)
            total.zero_()
    earlier = torch.load(folder / "earlier.pt")
    for name, parameter in network.named_parameters():
        parameter.data.lerp_(earlier[name], 0.5)
    return network
