"""Fits gradient-boosted trees with LightGBM, and prints them as the product's `TreesFile`.

Usage: trees.py ROWS SETTINGS. ROWS is a file of 32-bit floats, in which each row is a label of 0 or 1, a
weight and then the features. SETTINGS is JSON: {"width", "trees", "leaves"}, and perhaps "isScarce".
"""

import json
import math
import sys
from dataclasses import asdict, dataclass, field
from typing import Any

import lightgbm
import numpy as np


@dataclass
class Trees:
    roots: list[int] = field(default_factory=list)
    features: list[int] = field(default_factory=list)
    values: list[float] = field(default_factory=list)
    skips: list[int] = field(default_factory=list)

    def add(self, node: dict[str, Any]) -> None:
        """Adds a node of LightGBM's dump and all below it, depth first."""
        at = len(self.features)
        is_leaf = "leaf_value" in node
        self.features.append(-1 if is_leaf else node["split_feature"])
        # A threshold is rounded down, since LightGBM parts zero from what is below it at -1e-35.
        value = round(node["leaf_value"], 3) if is_leaf else math.floor(node["threshold"] * 1000) / 1000
        self.values.append(value)
        self.skips.append(0)
        if not is_leaf:
            self.add(node["left_child"])
            self.skips[at] = len(self.features) - at
            self.add(node["right_child"])


def main() -> None:
    settings = json.loads(sys.argv[2])
    rows = np.fromfile(sys.argv[1], dtype=np.float32).reshape(-1, settings["width"])
    parameters = {
        "objective": "binary",
        "num_leaves": settings["leaves"],
        "learning_rate": 0.1,
        "min_data_in_leaf": 40,
        "lambda_l2": 10,
        "feature_fraction": 0.4 if settings["width"] > 50 else 1,
        "max_bin": 63,
        "use_missing": False,
        "num_threads": 1,
        "deterministic": True,
        "force_col_wise": True,
        "seed": 1,
        "verbosity": -1,
    }
    if settings.get("isScarce"):
        parameters |= {
            "learning_rate": 0.05,
            "min_data_in_leaf": 10,
            "lambda_l2": 5,
            "feature_fraction": 0.4,
            "extra_trees": True,
        }
    data = lightgbm.Dataset(rows[:, 2:].copy(), label=rows[:, 0].copy(), weight=rows[:, 1].copy())
    trees = Trees()
    for tree in lightgbm.train(parameters, data, settings["trees"]).dump_model()["tree_info"]:
        trees.roots.append(len(trees.features))
        trees.add(tree["tree_structure"])
    json.dump(asdict(trees), sys.stdout)


if __name__ == "__main__":
    main()
