"""The module as a Python user meets it."""

import gc
import json
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import pytest
import rivercross
from rivercross import Error, solve

CATS = {"boat": {"capacity": 2}, "groups": [{"name": "猫", "count": 2}, {"name": "dog"}, {"name": "hen"}]}


def test_it_needs_neither_rust_nor_graphviz_and_brings_the_command() -> None:
    assert shutil.which("cargo") is None and shutil.which("dot") is None
    assert subprocess.run(["rivercross", "draw", "-o", "a.pdf"]).returncode == 0
    assert subprocess.run(["rivercross", "solve", "-n", "4"], capture_output=True).returncode == 1


def test_answers_are_python_values() -> None:
    space = solve(n=numpy.int64(5), k=3)
    assert (space.crossings, space.shortest_path_count, solve(n=4).crossings) == (11, 25, None)
    assert list(space.solutions())[6] == space.solution(7)
    assert len(list(solve(k=3).solutions(loop_free=True))) == 94
    assert solve(m=100, c=50, k=4).shortest_path_count == 89406157518411378242333108306488223002074893
    assert solve(m=15000).shortest_path_count > 10**9000
    assert (space.state((5, 5, 1))["to_goal"], space.state("s5_5_0")["depth"]) == (11, None)
    rows = rivercross.sweep(n=range(2, 5), k=2)
    assert [(row["n"], row["crossings"]) for row in rows] == [(2, 5), (3, 11), (4, -1)]


def test_a_puzzle_is_a_name_a_path_or_a_dict() -> None:
    subprocess.run(["rivercross", "puzzles", "family", "-o", "monkeys"], check=True)
    assert [solve(p).crossings for p in ("family", Path("monkeys"), "monkeys", CATS)] == [17, 17, 13, 5]
    with pytest.warns(UserWarning, match="max_weight has no effect"):
        solve(CATS | {"boat": {"capacity": 2, "max_weight": 3}})


def test_searches_and_verdicts() -> None:
    space = solve()
    trace = space.search()
    assert (trace.expanded, trace.generated, trace.solution) == (14, 48, space.solution())
    assert trace.to_pandas().loc[1, "open"] == ["(3,2,0)", "(2,2,0)", "(3,1,0)"]
    for plan in (space.solution().moves, space.solution().states, " ".join(space.solution(3).moves)):
        assert space.check(plan).verdict == "optimal"
    illegal = space.check([["M", "M"]])
    assert (bool(illegal), illegal.step, space.check("P11 Q10").remaining_crossings) == (False, 1, 9)


def test_costs_other_ends_and_more_searches() -> None:
    bridge = solve("bridge", times=[1, 1, 9, 9, 9], k=3)
    assert (bridge.least_cost, bridge.crossings, bridge.solution().cost) == (13, 3, 13)
    assert bridge.compare().to_pandas().loc[["bfs", "ucs"], "shortest"].tolist() == [False, True]
    assert solve(start=(2, 2, 0), goal="s0_1_1").shortest_path_count == 2
    assert solve().search("dfs", check_repeats="none").stopped


def test_couples_fold_and_plans_come_in_batches() -> None:
    assert (solve("couples", n=5, k=3, fold=True).unfolded_path_count, solve().unfolded_path_count) == (
        711480,
        None,
    )
    assert solve().check([(3, 3), (1, 3)], columns="c,m").verdict == "unfinished"
    checker = rivercross.Checker("couples", n=100, k=4, extract=True)
    verdict = checker.check('Try [["A_1", "a_2"]].')
    assert (verdict.code, verdict.compared) == ("unsafe_boat", False) and "a_2" in verdict.reason
    rows = [{"id": 7, "n": 2, "plan": [["A_1", "a_1", "A_2", "a_2"]]}, {"k": float("nan"), "plan": "No."}]
    Path("rows.jsonl").write_text("\n\n".join(map(json.dumps, [rows[0], {"plan": "No."}])))
    answers = list(checker.batch(rows))
    assert [(answer["id"], answer["verdict"]) for answer in answers] == [(7, "optimal"), (None, "unreadable")]
    assert list(checker.batch("rows.jsonl")) == answers


def test_files_are_those_of_the_command() -> None:
    space = solve()
    for save, name, command in [
        (space.export, "g.graphml", "export"),
        (space.draw(size="slide").save, "f.pdf", "draw --size slide"),
        (space.search(compact=True).save, "t.tex", "search --compact"),
        (space.summary(table=True, solution=range(1, 3)).save, "s.md", "solve --table --solution 1..2"),
        (space.report(lang="zh").save, "lab.md", "report --lang zh"),
        (lambda name: space.report().save(name, paper="letter"), "lab.docx", "report --paper letter"),
        (lambda name: space.summary().save(name, bare=True), "steps.docx", "solve --bare"),
    ]:
        save(Path("ours") / name)
        subprocess.run(["rivercross", *command.split(), "-o", name], check=True)
        assert Path("ours", name).read_bytes() == Path(name).read_bytes()


def test_results_show_themselves_and_a_large_one_stays_brief() -> None:
    small, large = solve(), solve(m=400, c=200, k=4)
    assert small._repr_svg_().startswith("<svg") and len(large._repr_svg_()) < 2_000_000
    assert "| Step |" in small.search()._repr_markdown_()
    assert small.report()._repr_markdown_().count("data:image/png") == 3
    for brief in (large.search()._repr_markdown_(), repr(large.summary(all=True)), repr(large.solution())):
        assert len(brief) < 10_000 and "…" in brief


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve(n=-1), "n= cannot be -1: give a whole number"),
        (lambda: solve(k=2.5), "k= cannot be 2.5"),
        (lambda: solve(k=object()), "k=: a value of type object"),
        (lambda: solve(n=10**30), "n= cannot be"),
        (lambda: solve("family", n=2), "n= does not apply"),
        (lambda: solve("nonesuch"), "no built-in puzzle"),
        (lambda: solve({"boat": {"capacity": 2}, "groups": [{"nam": "x"}]}), "puzzle=: unknown key `nam`"),
        (lambda: solve(n=10**9, k=4), "raise max_states="),
        (lambda: solve(n=10**5, k=4).to_pandas(), "raise max_states="),
        (lambda: solve(m=20000).shortest_path_count, "too large"),
        (lambda: solve(m=20000).to_pandas(extras=True), "leave them out"),
        (lambda: solve().state(solve(n=5, k=3).solution().states[0]), "has only 3"),
        (lambda: solve().state(solve("family").solution().states[0]), "is no state of this puzzle"),
        (lambda: solve().solution(5), "from 1 to 4"),
        (lambda: solve().draw("pie"), 'view= must be one of "layers"'),
        (lambda: solve().draw(size="3"), "size= cannot be 3"),
        (lambda: solve(n=100, k=4).draw("layers"), "with states="),
        (lambda: solve().export("g.txt"), "or give format="),
        (lambda: solve().check("XYZ"), "names nobody"),
        (lambda: rivercross.sweep(n=range(1, 10**18, 2)), "more than 10000 items"),
        (lambda: solve(fold=1), "fold= must be True or False"),
        (lambda: solve(n=True), "n= cannot be True"),
        (lambda: solve(start=["s3_3_1", "s3_1_1"]), "start= takes one value"),
        (lambda: solve(n=10**5, k=4).export("g.json"), 'with states="legal"'),
        (lambda: solve(k=3).draw(solution=solve().solution()), "not a shortest solution"),
    ],
)
def test_bad_input_is_a_value_error_that_names_pythons_arguments(
    call: Callable[[], Any], message: str
) -> None:
    with pytest.raises(ValueError, match=message) as caught:
        call()
    assert caught.type is Error and "--" not in str(caught.value)


def test_no_result_replaces_the_puzzle_file() -> None:
    subprocess.run(["rivercross", "puzzles", "family", "-o", "p.toml"], check=True)
    with pytest.raises(Error, match="would destroy the input"):
        solve("p.toml").export("p.toml", format="json")


def test_a_missing_library_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "igraph", None)
    with pytest.raises(ImportError, match="pip install igraph"):
        solve().to_igraph()


def test_an_iterator_and_a_trace_outlive_their_space() -> None:
    solutions, trace = solve().solutions(), solve().search()
    gc.collect()
    assert len(list(solutions)) == 4 and "3,3,1" in trace.draw().svg


def test_ctrl_c_stops_endless_work_and_leaves_no_file() -> None:
    """The signal comes from a Python thread, which can run only if the work releases the lock."""
    endless = solve(m=100, c=50, k=4).summary(all=True)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless.save("all.txt")
    assert solve().crossings == 11 and not Path("all.txt").exists()


def test_a_dict_takes_rules_and_goals_that_are_conditions() -> None:
    groups = [{"name": name, "count": 3} for name in ("knights", "elves")]
    rule = {"forbid": "knights >= 1 and elves >= 1", "where": "boat", "reason": "a knight is with an elf"}
    puzzle = {"boat": {"capacity": 2}, "groups": groups, "rules": [rule]}
    assert solve(puzzle).crossings == 9
    assert solve({**puzzle, "goal": "elves == 0"}).crossings == solve(puzzle, goal="E == 0").crossings == 3
    with pytest.raises(Error, match="puzzle=: character 3 of .* not linear"):
        solve({**puzzle, "rules": [{"forbid": "K * E > 1"}]})
