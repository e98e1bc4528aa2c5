"""The network, and the grids that it reads."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

# The columns of src/models/grid.ts, and their values.
TERM, IS_OPEN, COMMA, MARK, CASE, PAUSE, FORM = range(7)
NO_PLACE, ABSENT, WRITTEN, UNKNOWN = range(4)
NO_MARK, STOP, DOT, COLON, SEMICOLON, QUESTION = range(MARKS := 6)
LOWER, INITIAL, UPPER = range(CASES := 3)

# Of a Slovak word: its parts of speech with its ending, and the traits that tell which word it is.
INFLECTION, LEMMA = FORM + 3, FORM + 8
IDENTITY = [FORM, FORM + 6, FORM + 7, LEMMA]
INFLECTION_CLASSES = 383

type Plan = dict[str, Any]


class Network(nn.Module):
    """Two recurrent layers, arranged so that no term or comma can see its own answer.

    The first reads the words with every term masked and no commas. The second also reads the terms and
    commas as written, and a word is judged from that layer's states on either side of it only.
    Other marks and capitals are only ever put in, so the first layer reads those that are written.
    """

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        size, context, reader = plan["embeddingSize"], 2 * plan["contextSize"], 2 * plan["readerSize"]
        terms = len(plan["setOfTerm"])
        self.features: nn.Module = FeatureSum(plan["vocabularySize"] + 1, size)
        self.marks = nn.Embedding(MARKS, size)
        self.cases = nn.Embedding(CASES, size)
        self.pauses = nn.Embedding(2, size)
        # Telling a stop from the dot of an abbreviation is the network's job, so it sees both alike.
        self.look_of_mark = nn.Buffer(torch.tensor([NO_MARK, STOP, STOP, COLON, SEMICOLON, QUESTION]))
        self.terms = nn.Embedding(terms + 1, context)
        self.commas = nn.Embedding(4, context)
        self.context = nn.LSTM(size, context // 2, bidirectional=True)
        self.reader = nn.LSTM(context, reader // 2, bidirectional=True)
        self.dropout: float = plan["dropout"]
        self.mark_head = perceptron(context + reader, plan["markHeadSize"], 1 + MARKS + CASES)
        self.term_head = perceptron(context + reader, 384, terms) if terms else None
        self.guesser = nn.Linear(context // 2, INFLECTION_CLASSES) if plan["guessWeight"] else None
        for embedding in (self.features, self.marks, self.cases, self.pauses, self.terms, self.commas):
            nn.init.normal_(next(embedding.parameters()), std=0.1)

    def forward(self, grid: Tensor, term_places: Tensor) -> tuple[Tensor, Tensor]:
        """From cells [token, passage, column], two tables. For every token, flattened: the log-odds of a
        comma, then the scores of the marks and of the cases. For each flat index in `term_places`: the
        scores of all terms."""
        return self.judge(self.read(grid), grid, term_places)

    def read(self, grid: Tensor) -> Tensor:
        written = self.marks(self.look_of_mark[grid[..., MARK]]) + self.cases(grid[..., CASE])
        words = self.features(grid[..., FORM:]) + written + self.pauses(grid[..., PAUSE])
        return self.drop(self.context(self.drop(words))[0])

    def judge(self, context: Tensor, grid: Tensor, term_places: Tensor) -> tuple[Tensor, Tensor]:
        terms = F.embedding(grid[..., TERM], self.terms.weight.to(context.dtype))
        commas = F.embedding(grid[..., COMMA], self.commas.weight.to(context.dtype))
        with_terms = context + terms
        forward, backward = self.reader(with_terms + commas)[0].chunk(2, -1)
        edge = torch.zeros_like(forward[:1])
        sides = torch.cat([torch.cat([edge, forward[:-1]]), torch.cat([backward[1:], edge])], -1)
        sides = self.drop(sides).flatten(0, 1)
        marks = self.mark_head(torch.cat([with_terms.flatten(0, 1), sides], -1))
        at_terms = torch.cat([(context + commas).flatten(0, 1)[term_places], sides[term_places]], -1)
        return marks, self.term_head(at_terms) if self.term_head else at_terms[:, :0]

    def drop(self, states: Tensor) -> Tensor:
        return drop_by_passage(states, self.dropout) if self.training else states


class FeatureSum(nn.Module):
    """The sum of the embeddings of each token's features."""

    def __init__(self, features: int, size: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(features, size))

    def forward(self, ids: Tensor) -> Tensor:
        # A sparse gradient spares filling the whole table with zeros for every batch.
        return F.embedding(ids, self.weight, sparse=True).sum(2)


def drop_by_passage(states: Tensor, share: float) -> Tensor:
    """Dropout with one mask for all the tokens of a passage."""
    return states * F.dropout(torch.ones_like(states[:1]), share)


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))
