"""Writes the fitted network as ONNX, with its weights in eight bits or fewer."""

import json
from pathlib import Path

import onnx
import torch
from model import IS_OPEN, Network, Plan
from onnxruntime.quantization import QuantType, quantize_dynamic  # type: ignore[import-untyped]
from torch import Tensor, nn
from torch.nn import functional as F

LSTM_LENGTHS_INPUT = 4


class ByteFeatureSum(nn.Module):
    """`FeatureSum` in small integers with a scale per row, since the embeddings are most of the file."""

    def __init__(self, weights: Tensor, levels: int) -> None:
        super().__init__()
        self.scales = nn.Buffer((weights.abs().amax(1, keepdim=True) / levels).bfloat16().float())
        self.codes = nn.Buffer((weights / self.scales).round().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return (F.embedding(ids, self.codes).float() * F.embedding(ids, self.scales)).sum(2)


def shrink(network: nn.Module, embeddings: nn.Module, levels: int) -> ByteFeatureSum:
    """Rounds the weights, so that the file zips to half its size, and returns the embeddings to use."""
    for weights in network.parameters():
        weights.copy_(weights.bfloat16())
    return ByteFeatureSum(next(embeddings.parameters()), levels)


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


def write_graph(network: nn.Module, path: Path, example: dict[str, Tensor], outputs: list[str]) -> None:
    """Traces the network on an example of its inputs. That named `grid` is [token, passage, column]."""
    axes = {name: {0: f"{name} rows"} for name in [*example, *outputs]} | {
        "grid": {0: "tokens", 1: "passages"}
    }
    torch.onnx.export(
        network,
        tuple(example.values()),
        path,
        input_names=list(example),
        output_names=outputs,
        dynamic_axes=axes,
        dynamo=False,
    )
    model = onnx.load(path)
    allow_padding(model.graph)
    avoid_casts(model.graph)
    # Only the recurrent layers: they are most of the work, and a quantised product would need a Cast.
    quantize_dynamic(
        model, path, op_types_to_quantize=["LSTM"], per_channel=True, weight_type=QuantType.QUInt8
    )


@torch.no_grad()
def export(network: Network, plan: Plan, folder: Path) -> None:
    """Writes network.onnx, and the scores that PyTorch gives the probes, for a test to compare."""
    network.features = shrink(network.eval(), network.features, plan["embeddingLevels"])
    grids = [torch.tensor(probe, dtype=torch.int32)[:, None] for probe in plan["probes"]]
    inputs = [(grid, grid[:, 0, IS_OPEN].nonzero()[:, 0].int()) for grid in grids]
    probes = [
        {"commas": marks[:, 0].tolist(), "terms": terms.tolist()}
        for marks, terms in (network(*pair) for pair in inputs)
    ]
    (folder / "probes.json").write_text(json.dumps(probes))
    grid, places = inputs[0]
    write_graph(network, folder / "network.onnx", {"grid": grid, "places": places}, ["marks", "terms"])
