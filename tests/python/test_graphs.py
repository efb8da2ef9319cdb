"""The graph in pandas, NetworkX and igraph, against the command's export and against NetworkX itself."""

import json
import subprocess
from collections import Counter
from typing import Any

import networkx as nx
import pandas as pd
import pytest
import rivercross

PUZZLES: list[dict[str, Any]] = [
    {},
    {"n": 4},
    {"c": 4},
    {"n": 5, "k": 3},
    {"m": 6, "c": 3, "k": 3, "margin": 1},
    {"puzzle": "wolf-goat-cabbage"},
    {"puzzle": "couples"},
    {"puzzle": "family"},
]
pytestmark = pytest.mark.parametrize("puzzle", PUZZLES, ids=str)


def exported(arguments: dict[str, Any]) -> dict[str, Any]:
    flags = [("-" if len(key) == 1 else "--") + f"{key}={value}" for key, value in arguments.items()]
    document: dict[str, Any] = json.loads(
        subprocess.check_output(["rivercross", "export", "-f=json", "--extras", *flags])
    )
    return document


@pytest.mark.parametrize("states", ["all", "reachable", "shortest"])
def test_each_library_gets_the_export(puzzle: dict[str, Any], states: Any) -> None:
    space, document = rivercross.solve(**puzzle), exported(puzzle | {"states": states})

    nodes, edges = space.to_pandas(states=states, extras=True)
    assert (nodes.to_dict("records"), edges.to_dict("records")) == (document["nodes"], document["edges"])
    assert isinstance(nodes["status"].dtype, pd.CategoricalDtype) and nodes["depth"].dtype == "int64"

    assert nx.utils.graphs_equal(space.to_networkx(states=states, extras=True), nx.node_link_graph(document))

    graph = space.to_igraph(states=states, extras=True)
    assert [v.attributes() for v in graph.vs] == [node | {"name": node["id"]} for node in document["nodes"]]
    ends = [{"source": e.source_vertex["id"], "target": e.target_vertex["id"]} for e in graph.es]
    assert [end | edge.attributes() for end, edge in zip(ends, graph.es, strict=True)] == document["edges"]
    assert graph.is_directed() and graph["title"] == document["graph"]["title"]


def test_networkx_confirms_the_extras(puzzle: dict[str, Any]) -> None:
    graph = rivercross.solve(**puzzle).to_networkx(extras=True)
    start, goal = graph.graph["start_state"], graph.graph["goal_state"]
    solvable = nx.has_path(graph, start, goal)

    paths = list(nx.all_shortest_paths(graph, start, goal, weight="cost")) if solvable else []
    through = Counter(item for path in paths for item in (*path, *nx.utils.pairwise(path)))
    for item, data in (*graph.nodes.items(), *graph.edges.items()):
        assert data["paths_through"] == str(through[item])
        assert data["path_share"] == pytest.approx(through[item] / max(len(paths), 1))

    def cuts(node: str) -> bool:
        return node in (start, goal) or not nx.has_path(nx.restricted_view(graph, [node], []), start, goal)

    assert all(
        unavoidable == (solvable and cuts(node)) for node, unavoidable in graph.nodes(data="unavoidable")
    )

    legal = graph.subgraph(node for node, status in graph.nodes(data="status") if status != "illegal")
    place = {node: index for index, node in enumerate(graph)}
    parts = sorted(
        nx.weakly_connected_components(legal), key=lambda p: (start not in p, min(map(place.__getitem__, p)))
    )
    numbers = {node: number for number, part in enumerate(parts) for node in part}
    assert dict(graph.nodes(data="component")) == dict.fromkeys(graph, -1) | numbers

    assert len({(data["x"], data["y"]) for data in graph.nodes.values()}) == len(graph)
    assert all(data["y"] == -50 * data["depth"] for data in graph.nodes.values() if data["depth"] >= 0)
