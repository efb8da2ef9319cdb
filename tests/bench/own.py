"""Times a user's own graph, formula and steps beside the plain ways to do the same."""

import csv
import random
import statistics
import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import networkx as nx
import rivercross
from module import seconds

Board = tuple[int, ...]
MOVES_PER_STATE = 4


def medians(runs: int, *jobs: Callable[[], object]) -> list[float]:
    rounds = [[seconds(job) for job in jobs] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def sliding_puzzle(rows: int, runs: int) -> list[float]:
    def moves(board: Board) -> Iterator[tuple[str, Board]]:
        blank = board.index(0)
        row, column = divmod(blank, 3)
        for name, r, c in (
            ("up", row - 1, column),
            ("down", row + 1, column),
            ("left", row, column - 1),
            ("right", row, column + 1),
        ):
            if 0 <= r < rows and 0 <= c < 3:
                after = list(board)
                after[blank], after[3 * r + c] = after[3 * r + c], 0
                yield name, tuple(after)

    start = tuple(range(3 * rows))
    _, goal = next(moves(start))

    def breadth_first() -> dict[Board, int]:
        depths, queue = {start: 0}, deque([start])
        while queue:
            board = queue.popleft()
            for _, after in moves(board):
                if after not in depths:
                    depths[after] = depths[board] + 1
                    queue.append(after)
        return depths

    assert rivercross.from_moves(start, moves, goal).attributes["states"] == len(breadth_first())
    return medians(runs, lambda: rivercross.from_moves(start, moves, goal), breadth_first)


def file_of_moves(path: Path, count: int, runs: int) -> list[float]:
    dice, states = random.Random(1), count // MOVES_PER_STATE
    ends = [(n % states, dice.randrange(states)) for n in range(count)]
    start, goal = "n0", f"n{ends[ends[0][1]][1]}"
    with path.open("w") as file:
        csv.writer(file).writerows([("source", "target"), *((f"n{a}", f"n{b}") for a, b in ends)])

    def by_networkx() -> list[dict[str, int]]:
        with path.open() as file:
            next(file)
            graph: nx.DiGraph[str] = nx.DiGraph()
            nx.parse_edgelist(file, delimiter=",", create_using=graph)
        ways = [(graph, start), (graph.reverse(copy=False), goal)]
        return [nx.single_source_shortest_path_length(*way) for way in ways]

    nodes = rivercross.solve(path, start=start, goal=goal).to_pandas()[0].set_index("label")
    assert [nodes[key][nodes[key] >= 0].to_dict() for key in ("depth", "to_goal")] == by_networkx()
    command = ["rivercross", "solve", "-p", str(path), "--start", start, "--goal", goal]
    return medians(runs, lambda: subprocess.run(command, capture_output=True, check=True), by_networkx)


def steps_per_second(size: int, count: int) -> float:
    """An agent that picks any load, whether or not it can board."""
    dice = random.Random(1)
    loads = [dice.choice(["10", "01", "20", "11", "02"]) for _ in range(count)]

    def walk() -> None:
        # A new space remembers no step.
        space = rivercross.solve(m=2 * size, c=size)
        state, letter = space.solution().states[0], "P"
        for load in loads:
            step = space.step(state, letter + load)
            if step["legal"]:
                state, letter = step["state"], "Q" if letter == "P" else "P"

    return count / medians(3, walk)[0]


def compare(folder: Path, tiny: bool) -> None:
    print("\n| Your own graph | rivercross | The other way | Ratio |\n|---|--:|--:|--:|")
    for name, (ours, theirs) in {
        "`from_moves` on the 8-puzzle, and a bare search": sliding_puzzle(*((2, 1) if tiny else (3, 7))),
        "A CSV of a million moves, and NetworkX": file_of_moves(
            folder / "moves.csv", *((400, 1) if tiny else (10**6, 7))
        ),
    }.items():
        print(f"| {name} | {ours:.3g} s | {theirs:.3g} s | {theirs / ours:.2f} |")
    print(f"\n`step`: {steps_per_second(*((3, 100) if tiny else (20, 300_000))):.0f} a second")
