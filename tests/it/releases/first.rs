//! A program that uses every public item of release 1, with each type written out.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;

use rivercross::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use rivercross::{
    Bank, Census, Child, Drawing, Error, ErrorKind, Export, Fate, Fault, Figure, Format, Group,
    Heuristic, Language, Limits, Move, PathCount, Plan, Puzzle, Removal, Route, Scope, Search,
    State, StateSpace, Status, Strategy, Trace, Verdict, View,
};

fn classic() -> Result<StateSpace, Error> {
    StateSpace::new(Puzzle::missionaries(3_u32, 3_u32, 2_u32)?)
}

/// This holds if it compiles.
const _TYPES_KEEP_THEIR_TRAITS: fn() = || {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe>() {}
    fn compared<T: Clone + Debug + Send + Sync + Eq>() {}
    fn key<T: Copy + Debug + Send + Sync + Eq + Hash>() {}
    fn special<C: Copy, D: Default, O: Ord, H: Hash, S: Display, E: std::error::Error>() {}

    shared::<(StateSpace, Export, Drawing, Figure, Search, Trace)>();
    compared::<(Puzzle, Group, Error, Census, Limits, PathCount, Route, Plan, Fault)>();
    compared::<(Child, Removal)>();
    key::<(Bank, State, Move, ErrorKind, Format, View, Language, Verdict)>();
    key::<(Fate, Heuristic, Strategy, Scope, Status)>();
    special::<
        (Census, Limits, Child, Search, Export),
        (Limits, Drawing, Language, Scope, Strategy, Heuristic),
        (State, Scope),
        Route,
        PathCount,
        Error,
    >();
};

#[test]
fn puzzles() -> Result<(), Error> {
    let puzzle: Puzzle = Puzzle::from_toml(&Puzzle::built_in("missionaries")?.to_toml())?;
    let changed = puzzle.clone().with_capacity(3_u32)?.with_banks_only(true)?.with_margin(1_u32)?;
    let (title, capacity): (String, u32) = (puzzle.title(), changed.capacity());
    assert_eq!((title.as_str(), capacity), ("3 missionaries, 3 cannibals, a boat for 2", 3));

    let groups: &[Group] = puzzle.groups();
    let first: (&str, &str, u32) = (groups[0].name(), groups[0].symbol(), groups[0].count());
    assert_eq!(first, ("missionaries", "M", 3));
    assert_eq!(Puzzle::couples(2_u32, 2_u32)?.groups().len(), 4);
    assert_eq!(Puzzle::soldiers(5_u32)?.states().count(), 36);

    let state: State = puzzle.state(&[1_u32, 3], Bank::Right).unwrap();
    let names: [String; 2] = [puzzle.state_id(state), puzzle.state_label(state)];
    assert_eq!(names, ["s1_3_0", "(1,3,0)"]);
    let across: Vec<u32> = match state.boat() {
        Bank::Left => vec![],
        Bank::Right => puzzle.on_bank(state, Bank::Right),
    };
    assert_eq!(across, [2, 0]);
    let violations: [Option<String>; 2] = [state, puzzle.start()].map(|s| puzzle.violation(s));
    assert_eq!(violations.map(|violation| violation.is_some()), [true, false]);
    assert!(puzzle.goal() < puzzle.start());
    Ok(())
}

#[test]
fn state_spaces() -> Result<(), Error> {
    let space = StateSpace::new(classic()?.puzzle().clone().with_order("02,11,20,01,10")?)?;
    let (puzzle, graph): (&Puzzle, &DiGraph<State, Move>) = (space.puzzle(), space.graph());
    let (start, census): (State, Census) = (puzzle.start(), space.census());
    assert_eq!(space.node(start), Some(NodeIndex::new(0)));
    let counts: [u64; 4] =
        [census.states(), census.reachable(), census.unreachable(), census.illegal()];
    assert_eq!(counts, [32, 16, 4, 12]);
    let distances: [Option<u32>; 3] = [space.crossings(), space.depth(start), space.to_goal(start)];
    assert_eq!(distances, [Some(11), Some(0), Some(11)]);
    let statuses = [[3, 2], [3, 3], [1, 3]]
        .map(|left| space.status(puzzle.state(&left, Bank::Right).unwrap()));
    assert_eq!(statuses, [Status::Reachable, Status::Unreachable, Status::Illegal]);
    assert!(space.state_on_shortest_path(start) && space.edge_on_shortest_path(EdgeIndex::new(0)));

    let count: &PathCount = space.shortest_path_count();
    assert_eq!((count.to_u64(), space.loop_free_routes().count()), (Some(4), 4));
    let route: Route = space.shortest_paths().next().unwrap();
    let (states, first): (&[State], Move) = (route.states(), route.moves().next().unwrap());
    assert_eq!((states.len(), route.moves().len(), first), (12, 11, graph[EdgeIndex::new(0)]));
    let parts: (String, Vec<u32>, Bank) =
        (puzzle.move_label(first), puzzle.aboard(first), first.departure());
    assert_eq!(parts, ("P02".into(), vec![0, 2], Bank::Left));
    Ok(())
}

#[test]
fn errors() -> Result<(), Error> {
    let puzzle = classic()?.puzzle().clone();
    let kind = |limits: Limits| StateSpace::with_limits(puzzle.clone(), limits).unwrap_err().kind();
    assert_eq!(kind(Limits::default().max_states(19_u64)), ErrorKind::TooManyStates);
    assert_eq!(kind(Limits::default().max_moves(33_u64)), ErrorKind::TooManyMoves);
    assert_eq!(kind(Limits::default().max_moves(u64::MAX)), ErrorKind::TooLarge);
    assert_eq!(Puzzle::built_in("").unwrap_err().kind(), ErrorKind::Invalid);
    Ok(())
}

#[test]
fn exports_and_figures() -> Result<(), Box<dyn std::error::Error>> {
    let space = classic()?;
    for scope in [Scope::All, Scope::Legal, Scope::Reachable, Scope::Shortest] {
        for format in
            [Format::Dot, Format::Json, Format::GraphMl, Format::NodesCsv, Format::EdgesCsv]
        {
            let (export, mut bytes): (Export<'_>, _) = (Export::new(&space, scope)?, Vec::new());
            let written: io::Result<()> = export.write(format, &mut bytes);
            assert!(written.is_ok() && String::from_utf8(bytes)?.contains("s3_3_1"));
        }
    }
    let drawing: Drawing = Drawing::new().scope(Scope::Legal).solution(2_u64).bare(true);
    let drawing = drawing.language(Language::English).language(Language::Chinese).font("Arial");
    let tree: Figure = drawing.draw_tree(&Search::new(Strategy::BreadthFirst).run(&space)?)?;
    let views = [View::Layers, View::Lattice, View::Map, View::Story];
    let figures = views.map(|view| drawing.clone().view(view).draw(&space).unwrap());
    for figure in figures.iter().chain([&tree]) {
        let (mut svg, mut dot, omissions): (_, _, Option<&str>) =
            (Vec::new(), Vec::new(), figure.omissions());
        figure.write_svg(&mut svg)?;
        figure.write_dot(&mut dot)?;
        assert!(svg.starts_with(b"<?xml") && dot.starts_with(b"digraph") && omissions.is_none());
    }
    Ok(())
}

#[test]
fn searches() -> Result<(), Error> {
    let space = classic()?;
    let (puzzle, start) = (space.puzzle(), space.puzzle().start());
    let search: Search = Search::new(Strategy::AStar).heuristic(Heuristic::Textbook);
    let trace: Trace<'_> = search.depth_limit(11_u32).trace_limit(1_usize).run(&space)?;
    let counts: [u64; 3] = [trace.removal_count(), trace.expanded(), trace.generated()];
    assert_eq!(counts, [15, 14, 48]);
    let (solution, removals): (Option<&Route>, &[Removal]) = (trace.solution(), trace.removals());
    assert_eq!((solution.unwrap().moves().len(), removals.len()), (11, 1));

    let row = &removals[0];
    let values: (State, u32, Option<i64>) = (row.state(), row.g(), row.h());
    let lists: (&[Child], &[State], &[State]) = (row.children(), row.open(), row.closed());
    assert_eq!((values, lists.1.len(), lists.2), ((start, 0, Some(4)), 3, &[start][..]));
    let child: (Move, State, Fate) = (lists.0[0].crossing(), lists.0[0].state(), lists.0[0].fate());
    assert_eq!((puzzle.move_label(child.0), space.node(child.1)), ("P10".into(), None));
    let others = [Fate::New, Fate::Repeated, Fate::RedirectedInOpen, Fate::RedirectedInClosed];
    assert!(child.2 == Fate::Illegal && !others.contains(&Fate::Reopened));

    let estimate: (i64, Option<State>) =
        (Heuristic::Trips.estimate(puzzle, start), Heuristic::Trips.overestimate(&space));
    assert_eq!(estimate, (9, None));
    for strategy in [Strategy::DepthFirst, Strategy::Greedy] {
        assert!(Search::new(strategy).run(&space)?.solution().is_some());
    }
    Ok(())
}

#[test]
fn plans() -> Result<(), Error> {
    let space = classic()?;
    let best = "P11 Q10 P02 Q01 P20 Q11 P20 Q01 P02 Q10 P11";
    let verdicts = [best, &format!("P01 Q01 {best}"), "P11", "P10"]
        .map(|text| Plan::read(space.puzzle(), text).unwrap().verdict(&space));
    assert_eq!(
        verdicts,
        [Verdict::Optimal, Verdict::Solved, Verdict::Unfinished, Verdict::Illegal]
    );

    let plan: Plan = Plan::read(space.puzzle(), "M C")?;
    let (crossings, reached, fault): (u64, State, &Fault) =
        (plan.crossings(), plan.reached(), plan.fault().unwrap());
    let (step, reason, possible): (u64, &str, Option<&[Move]>) =
        (fault.step(), fault.reason(), fault.possible_moves());
    assert_eq!((crossings, reached, step), (2, space.puzzle().start(), 1));
    assert_eq!((reason.contains("outnumber"), possible.map(<[Move]>::len)), (true, Some(3)));
    Ok(())
}
