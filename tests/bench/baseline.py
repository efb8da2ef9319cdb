"""baseline.py igraph|networkx M C K FILE

The same export as a Python user would write it: igraph to GraphML, or NetworkX to JSON. It has the
same nodes, edges and attributes, and leaves the graph work to the library.
"""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

State = tuple[int, int, int]
Distances = dict[State, int]


class Puzzle:
    def __init__(self, missionaries: int, cannibals: int, capacity: int) -> None:
        self.m, self.c, self.capacity = missionaries, cannibals, capacity
        self.start, self.goal = (missionaries, cannibals, 1), (0, 0, 0)
        self.states = [
            (m, c, b) for m in range(self.m, -1, -1) for c in range(self.c, -1, -1) for b in (1, 0)
        ]
        self.ids = {state: "s{}_{}_{}".format(*state) for state in self.states}
        legal = {state for state in self.states if self.bad_bank(state) == "none"}
        loads = [
            (m, size - m)
            for size in range(1, capacity + 1)
            for m in range(size, -1, -1)
            if not 0 < m < size - m
        ]
        self.moves = [
            (state, after, m, c)
            for state in self.states
            if state in legal
            for sign in [-1 if state[2] else 1]
            for m, c in loads
            if (after := (state[0] + sign * m, state[1] + sign * c, 1 - state[2])) in legal
        ]

    def bad_bank(self, state: State) -> str:
        m, c, _ = state
        return ("none", "left", "right", "both")[(0 < m < c) + 2 * (0 < self.m - m < self.c - c)]


class Marks:
    """The attributes, given the distances that the library found."""

    def __init__(self, puzzle: Puzzle, depth: Distances, to_goal: Distances) -> None:
        self.puzzle, self.depth = puzzle, depth
        self.to_goal, self.crossings = to_goal, depth.get(puzzle.goal, -1)
        self.on_path = {s for s, d in depth.items() if s in to_goal and d + to_goal[s] == self.crossings}

    def is_step(self, before: State, after: State) -> bool:
        return before in self.on_path and after in self.on_path and self.depth[after] > self.depth[before]

    def nodes(self) -> Iterator[dict[str, Any]]:
        roles = {self.puzzle.start: "start", self.puzzle.goal: "goal"}
        for state in self.puzzle.states:
            bank = self.puzzle.bad_bank(state)
            legal = bank == "none"
            where = "both banks" if bank == "both" else f"the {bank} bank"
            yield {
                "label": "({},{},{})".format(*state),
                "left_missionaries": state[0],
                "left_cannibals": state[1],
                "boat": "left" if state[2] else "right",
                "role": roles.get(state, "other"),
                "status": "reachable" if state in self.depth else "unreachable" if legal else "illegal",
                "violation": "none" if legal else f"cannibals outnumber missionaries on {where}",
                "violation_bank": bank,
                "depth": self.depth.get(state, -1),
                "to_goal": self.to_goal.get(state, -1),
                "on_shortest_path": state in self.on_path,
            }

    def edges(self) -> Iterator[dict[str, Any]]:
        for before, after, m, c in self.puzzle.moves:
            yield {
                "label": f"{'P' if before[2] else 'Q'}{m}{c}",
                "load_missionaries": m,
                "load_cannibals": c,
                "on_shortest_path": self.is_step(before, after),
            }

    def graph(self) -> dict[str, Any]:
        ways = dict.fromkeys(self.on_path, 0) | {self.puzzle.start: 1}
        steps = [move for move in self.puzzle.moves if self.is_step(move[0], move[1])]
        for before, after, _, _ in sorted(steps, key=lambda move: self.depth[move[0]]):
            ways[after] += ways[before]
        return {"crossings": self.crossings, "shortest_paths": str(ways.get(self.puzzle.goal, 0))}


def build_igraph(puzzle: Puzzle) -> Any:
    import igraph

    index = {state: place for place, state in enumerate(puzzle.states)}
    graph = igraph.Graph(len(index), [(index[m[0]], index[m[1]]) for m in puzzle.moves], directed=True)
    depth, to_goal = (
        {s: int(d) for s, d in zip(puzzle.states, row, strict=True) if d != float("inf")}
        for row in graph.distances([index[puzzle.start], index[puzzle.goal]])
    )
    marks = Marks(puzzle, depth, to_goal)
    graph.vs["name"] = list(puzzle.ids.values())
    for sequence, rows in ((graph.vs, list(marks.nodes())), (graph.es, list(marks.edges()))):
        for key in rows[0]:
            sequence[key] = [row[key] for row in rows]
        sequence["color"] = ["#0B4F8A" if row["on_shortest_path"] else "#BFBFBF" for row in rows]
    for key, value in marks.graph().items():
        graph[key] = value
    return graph


def with_igraph(puzzle: Puzzle, path: str) -> None:
    build_igraph(puzzle).write_graphml(path)


def with_networkx(puzzle: Puzzle, path: str) -> None:
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    ids = puzzle.ids
    graph.add_nodes_from(ids.values())
    graph.add_edges_from((ids[move[0]], ids[move[1]]) for move in puzzle.moves)
    depth, to_goal = (
        {state: found[name] for state, name in ids.items() if name in found}
        for end in (puzzle.start, puzzle.goal)
        for found in [nx.single_source_shortest_path_length(graph, ids[end])]
    )
    marks = Marks(puzzle, depth, to_goal)
    graph.add_nodes_from(zip(ids.values(), marks.nodes(), strict=True))
    for (_, _, attributes), row in zip(graph.edges(data=True), marks.edges(), strict=True):
        attributes.update(row)
    graph.graph.update(marks.graph())
    document = nx.node_link_data(graph)
    paths = nx.all_shortest_paths(graph, ids[puzzle.start], ids[puzzle.goal])
    document["paths"] = list(islice(paths, 100))
    with open(path, "w") as file:
        # dumps uses the C encoder; dump would be several times slower.
        file.write(json.dumps(document, separators=(",", ":")))


if __name__ == "__main__":
    library, m, c, k, file = sys.argv[1:]
    {"igraph": with_igraph, "networkx": with_networkx}[library](Puzzle(int(m), int(c), int(k)), file)
