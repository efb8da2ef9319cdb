//! A program that uses every public item that release 2 added, with each type written out.

use std::error::Error as AnyError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::str::FromStr;
use std::sync::Arc;

use rivercross::{
    BuiltIn, Census, CheckReport, Checker, Comparison, Dimension, Document, Drawing, Explorer,
    Export, Figure, Format, GroupBuilder, LabReport, Language, Limits, Move, Painter, Painting,
    PathCount, Plan, Puzzle, PuzzleBuilder, Recipe, Repeats, ReportFormat, Route, Scope, Search,
    SearchReport, Size, SolveReport, State, StateSpace, Strategy, Sweep, SweepReport, SweepRow,
    Tally, Theme, Trace, Verdict, View,
};

type Outcome = Result<(), Box<dyn AnyError>>;

fn space_of(name: &str) -> StateSpace {
    StateSpace::new(Puzzle::built_in(name).unwrap()).unwrap()
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// This holds if it compiles.
const _TYPES_KEEP_THEIR_TRAITS: fn() = || {
    fn shared<T: Clone + Debug + Send + Sync>() {}
    fn key<T: Copy + Debug + Send + Sync + Eq + Hash>() {}
    fn special<C: Copy, D: Default, P: PartialEq, E: Eq, S: Display + FromStr, M: Send>() {}

    shared::<(BuiltIn, GroupBuilder, PuzzleBuilder, Recipe, CheckReport, Comparison, Explorer)>();
    shared::<(SearchReport, SolveReport, Sweep, SweepReport, SweepRow, Tally, Size)>();
    shared::<(Document, LabReport, Painter, Painting)>();
    key::<(Dimension, ReportFormat, Repeats, Theme)>();
    special::<
        (BuiltIn, SearchReport, LabReport, Tally, Size),
        (Painter, ReportFormat, Repeats, Theme, Tally, Size),
        Size,
        Tally,
        Size,
        Checker,
    >();
};

#[test]
fn built_in_and_built_puzzles() -> Outcome {
    let (all, bridge): (&'static [BuiltIn], &'static BuiltIn) =
        (BuiltIn::all(), BuiltIn::find("bridge")?);
    let words: [&'static str; 2] = [all[0].name(), bridge.summary(Language::English)];
    assert!(words[0] == "missionaries" && words[1].contains("torch"));
    assert!(written(|out| BuiltIn::write_list(Language::Chinese, out)).contains("soldiers"));
    assert!(Puzzle::from_toml(&bridge.to_toml())?.has_costs());

    let cats: GroupBuilder = GroupBuilder::new("cats").symbol("K").count(2_u32).weight(1_u32);
    let builder: PuzzleBuilder = Puzzle::builder(3_u32)
        .title("Pets")
        .max_weight(9_u32)
        .banks_only(true)
        .min_rowers(1_u32)
        .cost(2_u32, 1_u32)
        .torch(false)
        .group(cats.time(3_u32).cost(1_u32))
        .group(GroupBuilder::new("dog"))
        .group(GroupBuilder::new("hen").rows(false))
        .forbid_together(&["dog", "hen"], &["cats"])
        .protect(&["cats"], &["dog"], 0_u32);
    let puzzle: Puzzle = builder.build()?.with_ends(None, Some("s0_0_1_0"))?;
    let goal: State = puzzle.read_state("(H|*KKD)")?;
    let operators: Option<Vec<Move>> = puzzle.operators(100_u64);
    let moves: Option<Vec<(Move, State)>> = puzzle.moves_from(puzzle.start(), 100_u64);
    let (crossing, _) = *moves.unwrap().iter().find(|(_, next)| *next == goal).unwrap();
    let cost: u64 = puzzle.cost(crossing);
    assert_eq!((cost, operators.unwrap().len()), (7, 18));
    Ok(())
}

#[test]
fn recipes_costs_and_folding() -> Outcome {
    let recipe: Recipe = Recipe::built_in("missionaries")?.with(Dimension::Missionaries, 5_u32);
    let recipe = recipe.margin(1_u32).banks_only().start("(5,2,1)").goal("(0,1,0)");
    let sizes: (bool, Option<u32>) =
        (recipe.has(Dimension::Size), recipe.get(Dimension::Cannibals));
    assert_eq!((sizes, recipe.puzzle()?.capacity()), ((true, Some(3)), 2));
    let bridge = Recipe::built_in("bridge")?.times(&[1_u32, 2, 5, 10]).puzzle()?;
    assert_eq!(Recipe::from(Puzzle::bridge(&[1, 2, 5, 10], 2_u32)?).puzzle()?, bridge);
    let folded = Recipe::built_in("couples")?.fold().puzzle()?;
    assert_eq!(folded, Puzzle::folded_couples(3_u32, 2_u32)?);

    let (space, start) = (StateSpace::new(bridge.clone())?, bridge.start());
    let route: Route = space.solution(2_u64)?;
    let costs: [Option<u64>; 3] =
        [StateSpace::least_cost(&space), space.cost_to_goal(start), Some(route.cost(&bridge))];
    assert_eq!((costs, space.cost_from_start(start)), ([Some(17); 3], Some(0_u64)));
    let folded = StateSpace::new(folded)?;
    let unfolded: Option<&PathCount> = folded.unfolded_path_count();
    assert_eq!(unfolded.and_then(PathCount::to_u64), Some(486));
    Ok(())
}

#[test]
fn searches_and_their_reports() -> Outcome {
    let space = Arc::new(space_of("bridge"));
    let search: Search = Search::new(Strategy::UniformCost).check_repeats(Repeats::All);
    let trace: Trace = search.run(&space)?;
    let last = trace.removals().last().unwrap();
    let facts: (u64, Option<u32>, bool) = (last.cost(), last.limit(), trace.was_stopped());
    assert_eq!((facts, trace.largest_open() > 1_u64), ((17, None, false), true));

    let report: SearchReport = SearchReport::new(&trace).language(Language::English).compact(true);
    let sentences: (Vec<String>, Option<String>) = (report.conclusion(), report.warning());
    assert_eq!((sentences.0.len(), sentences.1), (2, None));
    assert!(written(|out| report.write(ReportFormat::Csv, out)).starts_with("Step,"));

    let search = Search::new(Strategy::IterativeDeepening).check_repeats(Repeats::Path);
    let comparison = Comparison::new(&space_of("wolf-goat-cabbage"), search)?;
    let comparison: Comparison = comparison.language(Language::Chinese);
    assert!(comparison.found_solution() && Repeats::None != Repeats::default());
    assert!(written(|out| comparison.write(ReportFormat::Latex, out)).contains("策略"));

    let report: SolveReport = SolveReport::new(&space).language(Language::English).limit(1_usize);
    let report =
        report.all().loop_free(false).solution(1_u64)?.solutions(1..=2_u64)?.state_table()?;
    assert!(written(|out| report.write(ReportFormat::Markdown, out)).contains("Solution 2"));
    Ok(())
}

#[test]
fn verdicts() -> Outcome {
    let checker: Checker = Checker::new(Recipe::built_in("missionaries")?).extract(true);
    let mut checker =
        checker.limits(Limits::default()).columns("m,c,b").language(Language::English);
    let report: CheckReport = checker.check("Try [(3,3,1), (2,2,0)].")?;
    let plan: &Plan = report.plan();
    let facts: (Verdict, bool, bool, u64) =
        (report.verdict(), report.was_compared(), report.has_tuples(), plan.cost());
    assert_eq!(facts, (Verdict::Unfinished, true, true, 1));
    let distances: [Option<u32>; 2] = [report.fewest_crossings(), report.remaining_crossings()];
    let absent: (Option<u64>, Option<&str>) = (report.extra_crossings(), report.legal_columns());
    assert_eq!((distances, absent), ([Some(11), Some(10)], (None, None)));
    assert!(written(|out| report.write(ReportFormat::Text, out)).starts_with("Unfinished"));
    let code: &'static str = checker.check("MM")?.plan().fault().unwrap().code();
    assert_eq!(code, "unsafe_bank");

    let tally: Tally = checker.check_batch(&b"{\"plan\": \"MM\"}\n?"[..], Vec::new())?;
    let counts: [u64; 2] = [tally.count(Verdict::Illegal), tally.unreadable()];
    assert!(counts == [1, 1] && tally.in_words(Language::English).starts_with("2 plans"));
    Ok(())
}

#[test]
fn sweeps() -> Outcome {
    let sweep: Sweep = Sweep::new(Recipe::built_in("couples")?.fold()).limits(Limits::default());
    let report: SweepReport = sweep.range(Dimension::Size, 3..=4_u32).run()?;
    let row: &SweepRow = &report.rows()[0];
    let facts: (Option<u32>, bool, Option<u32>, Option<u64>) =
        (row.size(Dimension::Capacity), row.is_too_large(), row.crossings(), row.least_cost());
    assert_eq!(facts, (Some(2), false, Some(11), Some(11)));
    let counts: [Option<&PathCount>; 2] = [row.shortest_path_count(), row.unfolded_path_count()];
    assert_eq!(counts.map(|count| count.unwrap().to_u64()), [Some(4), Some(486)]);
    assert_eq!(row.census().map(Census::states), Some(32));
    let report = report.language(Language::English);
    assert!(written(|out| report.write(ReportFormat::Json, out)).contains("unsolvable"));
    Ok(())
}

#[test]
fn figures_pages_and_documents() -> Outcome {
    let space = space_of("missionaries");
    let sizes: [Size; 4] = [Size::PAGE, Size::COLUMN, Size::SLIDE, "4x3in".parse()?];
    assert_eq!(sizes[3], Size::from_points(288.0_f64, 216.0_f64)?);
    let export = Export::new(&space, Scope::All)?.extras()?.theme(Theme::Dark).size(sizes[2]);
    assert!(written(|out| export.write(Format::Dot, out)).contains("path_share"));

    let drawing: Drawing = Drawing::new().size(sizes[1]).text_size(7.0_f64).theme(Theme::Mono);
    let figure: Figure = drawing.clone().view(View::Profile).draw(&space)?;
    let (size, overflow, _): (Size, Option<String>, &[String]) =
        (figure.size(), figure.overflow(), figure.notes());
    assert!(size.width() <= sizes[1].width() && size.height() > 0.0_f64 && overflow.is_none());
    assert!(written(|out| figure.write_tikz(out)).contains("tikzpicture"));

    let trace = Search::new(Strategy::BreadthFirst).run(&space)?;
    let sheet = Drawing::new().theme(Theme::Light).max_depth(2_u32).worksheet(true);
    let frames: [Vec<Figure>; 2] = [sheet.draw_frames(&space)?, drawing.draw_tree_frames(&trace)?];
    assert_eq!(frames.each_ref().map(Vec::len), [3, 15]);
    let painter = Painter::new();
    let [pdf, png]: [Painting; 2] =
        [painter.pdf(&frames[0])?, painter.png(&figure, Painter::PRINT_DPI / 10_u32)?];
    let warnings: &[String] = pdf.warnings();
    assert!(warnings.is_empty() && png.bytes().starts_with(b"\x89PNG"));

    let pages: [Explorer; 2] =
        [Explorer::new(&space, &drawing)?, Explorer::of_search(&trace, &drawing)?];
    assert!(pages.iter().all(|page| page.html().starts_with("<!doctype html>")));

    let small = StateSpace::new(Puzzle::missionaries(1, 1, 2)?)?;
    let report =
        LabReport::new(&small).language(Language::English).search(Search::new(Strategy::AStar));
    let document: Document = report.compose("lab")?;
    let figures: Vec<(&str, &[u8])> = document.figures().collect();
    assert!(document.markdown().contains(figures[0].0) && document.warnings().is_empty());
    Ok(())
}

#[test]
fn a_space_is_taken_however_a_program_holds_it() -> Result<(), rivercross::Error> {
    let classic = || StateSpace::new(Puzzle::missionaries(3, 3, 2)?);
    let shared = std::sync::Arc::new(classic()?);
    let searches = [
        Search::new(Strategy::BreadthFirst).run(&classic()?)?.expanded(),
        Search::new(Strategy::BreadthFirst).run(&shared)?.expanded(),
    ];
    assert_eq!(searches, [14, 14]);
    Ok(())
}
