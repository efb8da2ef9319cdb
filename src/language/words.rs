//! The words of every figure and report, in English and Chinese.

use super::Phrase;

macro_rules! phrases {
    ($($name:ident $english:literal $chinese:literal)*) => {
        $(pub const $name: Phrase = Phrase($english, $chinese);)*
    };
}

/// The built-in puzzles' groups: the name, and what one of them is called.
pub const GROUPS: &[(Phrase, &str)] = &[
    (Phrase("missionaries", "传教士"), "missionary"),
    (Phrase("cannibals", "野人"), "cannibal"),
    (Phrase("husband", "丈夫"), "husband"),
    (Phrase("wife", "妻子"), "wife"),
    (Phrase("farmer", "农夫"), "farmer"),
    (Phrase("wolf", "狼"), "wolf"),
    (Phrase("goat", "羊"), "goat"),
    (Phrase("cabbage", "白菜"), "cabbage"),
    (Phrase("father", "父亲"), "father"),
    (Phrase("mother", "母亲"), "mother"),
    (Phrase("sons", "儿子"), "son"),
    (Phrase("daughters", "女儿"), "daughter"),
    (Phrase("officer", "警察"), "officer"),
    (Phrase("thief", "小偷"), "thief"),
    (Phrase("humans", "人"), "human"),
    (Phrase("big monkey", "大猴"), "big monkey"),
    (Phrase("small monkeys", "小猴"), "small monkey"),
    (Phrase("soldiers", "士兵"), "soldier"),
    (Phrase("boys", "男孩"), "boy"),
];

/// The titles of the built-in puzzle files.
pub const TITLES: &[Phrase] = &[
    Phrase("Wolf, goat and cabbage", "狼、羊和白菜"),
    Phrase("Family, police officer and thief", "一家人、警察和小偷"),
    Phrase("Humans and monkeys", "人与猴子"),
];

phrases! {
    LANGUAGE_TAG "en" "zh-Hans"

    // Joints
    LIST ", " "、"
    COMMA ", " "，"
    SEMICOLON "; " "；"
    AND " and " "与"
    OR " or " "或"
    PLUS " and " "和"
    AND_AFTER_LETTER " and " " 和"
    HEADED "{0}: {1}" "{0}：{1}"
    ASIDE "{0} ({1})" "{0}（{1}）"
    SPACE " " ""
    SENTENCE "{0}." "{0}。"

    // A puzzle
    SO_MANY "{0} {1}" "{0} 个{1}"
    NOBODY "nobody" "无人"
    COUPLES "{0} {0:couple/couples}" "{0} 对夫妻"
    BOAT_FOR "a boat for {0}" "船最多载 {0} 人"
    WEIGHT_LIMIT "weight limit {0}" "限重 {0}"
    MARGIN "margin {0}" "须多出 {0} 人"
    BANKS_ONLY "rules on the banks only" "规则仅限两岸"
    OUTNUMBERED "{1} outnumber {0}" "{1}多于{0}"
    LEAD_TOO_SMALL "{0} lead {1} by less than {2}" "{0}比{1}多出不足 {2} 人"
    TOGETHER "{0} together" "{0}在一起"
    PRESENT "{0} present" "{0}在场"
    WITHOUT "{0} without {1}" "{1}不在时{0}"
    ON_LEFT_BANK "{0} on the left bank" "左岸：{0}"
    ON_RIGHT_BANK "{0} on the right bank" "右岸：{0}"
    ON_BOTH_BANKS "{0} on both banks" "两岸：{0}"
    IN_BOAT "{0} in the boat" "船上：{0}"

    // Notation
    COUNTED_STATE
        "State ({0},{1},b): {2} and {3} on the left bank; b = 1 when the boat is there."
        "状态 ({0},{1},b)：左岸的{2}数、{3}数；b = 1 表示船在左岸。"
    COUNTED_MOVE
        "P{0} carries {1} {3} and {2} {4} from left to right; Q{0} carries them back."
        "P{0}：载 {1} 个{3}、{2} 个{4}从左岸到右岸；Q{0}：从右岸到左岸。"
    NAMED_STATE
        "A state reads left bank | right bank; • is the boat."
        "状态写作“左岸 | 右岸”，• 表示船。"
    STACKED_STATE
        "A state has the left bank above the right bank; • is the boat, – nobody."
        "状态的上行为左岸，下行为右岸，• 表示船，– 表示无人。"
    NAMED_MOVE
        "A move names who is in the boat: → to the right bank, ← to the left."
        "操作写出船上的成员：→ 驶向右岸，← 驶向左岸。"
    RULES "Illegal on a bank: {0}." "岸上不合法的情形：{0}。"
    RULES_WITH_BOAT "Illegal on a bank or in the boat: {0}." "岸上或船上不合法的情形：{0}。"
    BOTH_PRESENT "{0} (where both are present)" "{0}（双方都在时）"
    JEALOUSY "a wife is with another husband while her own is away" "丈夫不在场时，妻子与其他男子在一起"
    MANY_RULES "breaking one of {0} rules, such as {1}" "违反 {0} 条规则之一，如{1}"
    ROWERS "Who can row: {0}." "会划船的：{0}。"
    WEIGHTS "Weights: {0}; the boat bears {1}." "重量：{0}；船限重 {1}。"

    // States and columns
    START "start" "初始"
    GOAL "goal" "目标"
    REACHABLE "reachable" "可达"
    UNREACHABLE "unreachable" "不可达"
    ILLEGAL "illegal" "不合法"
    ON_SHORTEST_PATH "on a shortest path" "在最短路径上"
    OTHER_REACHABLE "other reachable" "其他可达"
    LEFT "left" "左"
    RIGHT "right" "右"
    LEFT_BANK "Left bank" "左岸"
    RIGHT_BANK "Right bank" "右岸"
    BOAT "Boat" "船"
    DEPTH "Depth" "深度"
    TO_GOAL "To goal" "距目标"
    STEP "Step" "步骤"
    MOVE "Move" "操作"
    STATE "State" "状态"
    STATE_AFTER "State after" "渡河后状态"

    // The answer
    CENSUS
        "{0} states: {1} reachable, {2} unreachable, {3} illegal."
        "共 {0} 个状态：{1} 个可达，{2} 个不可达，{3} 个不合法。"
    SIZE "{0} states, {1} reachable." "共 {0} 个状态，{1} 个可达。"
    SOLVED
        "{0} shortest {0:solution/solutions} of {1} {1:crossing/crossings}."
        "最短解 {0} 个，渡河 {1} 次。"
    ABOUT "About {0}" "约 {0}"
    MORE_THAN "More than {0}" "超过 {0}"
    START_ILLEGAL "No solution: the start is illegal ({0})." "无解：初始状态不合法（{0}）。"
    GOAL_CUT_OFF
        "No solution: only {0} {0:state/states} can be reached, and the goal is not among them."
        "无解：只有 {0} 个状态可达，目标状态不在其中。"

    // The report of solutions
    OPERATORS "Operators ({0})" "操作（{0} 个）"
    TOO_MANY_OPERATORS "More than {0} operators: too many to list." "操作超过 {0} 个，不予列出。"
    SHORTEST_SOLUTIONS "Shortest solutions" "最短解"
    LOOP_FREE_ROUTES "Loop-free routes" "无环路径"
    ROUTES_IN_ALL "{0} loop-free {0:route/routes} in all." "共 {0} 条无环路径。"
    MORE_EXIST "Listed {0}; more exist." "已列出 {0} 个，还有更多。"
    TOO_LONG_TO_LIST "Too long to list unasked." "解太长，默认不列出。"
    STEP_BY_STEP "Solution {0}, step by step" "第 {0} 个解的详细步骤"
    WHO_CROSSES "Who crosses" "渡河者"
    ALL_STATES "States" "状态表"
    STATUS "Status" "类别"
    REMARK "Remark" "说明"

    // The search trace
    BREADTH_FIRST "Breadth-first search" "广度优先搜索"
    DEPTH_FIRST "Depth-first search" "深度优先搜索"
    GREEDY "Greedy search" "贪婪最佳优先搜索"
    A_STAR "A* search" "A* 搜索"
    LOAD_ORDER "Loads are tried in the order {0}." "按 {0} 的顺序尝试各种载法。"
    H_TRIPS
        "h counts the crossings still needed if only the boat's size mattered."
        "h：只考虑船的容量时还需渡河的次数。"
    H_TEXTBOOK "h is the number on the left bank, less 2 if the boat is there." "h：左岸的人数，船在左岸时减 2。"
    DEPTH_LIMIT "States at depth {0} are not expanded." "深度为 {0} 的状态不再扩展。"
    OVERESTIMATE
        "The heuristic overestimates: h = {0} at {1}, which is {2} {2:crossing/crossings} from the goal. A* may miss the shortest solution."
        "启发函数高估：{1} 的 h = {0}，而到目标只需渡河 {2} 次。A* 可能找不到最短解。"
    OPEN_VALUES "In OPEN, the number after a state is its {0}." "OPEN 表中，状态后的数字是它的 {0} 值。"
    NEW "New" "新状态"
    REPEATED "Repeated" "重复"
    ILLEGAL_CHILDREN "Illegal" "不合法"
    REDIRECTED "Redirected" "修改父指针"
    SHORTER_IN_OPEN "in OPEN" "在 OPEN 中"
    SHORTER_IN_CLOSED "in CLOSED" "在 CLOSED 中"
    REOPENED "back to OPEN" "放回 OPEN"
    AT_DEPTH_LIMIT "depth limit" "深度界限"
    TRACE_CUT "The trace is cut after {0} of {1} removals" "共 {1} 步，仅列出前 {0} 步"
    TRACE_FULL
        "The trace is cut after {0} of {1} removals, at the limit of a million states listed."
        "共 {1} 步，仅列出前 {0} 步：所列状态已达一百万个的上限。"
    FOUND "Solution, {0} {0:crossing/crossings}" "解（渡河 {0} 次）"
    FOUND_TOO_LONG "Solution: {0} crossings, too long to print" "解需渡河 {0} 次，太长，不予列出"
    OPEN_EMPTY "No solution: OPEN is empty after {0} {0:removal/removals}." "无解：取出 {0} 次后 OPEN 表为空。"
    NONE_WITHIN "No solution within {0} {0:crossing/crossings}, the depth limit." "在深度界限 {0} 之内无解。"
    EFFORT
        "{0} {0:node/nodes} expanded, {1} {1:child/children} generated: {2} new, {3} repeated, {4} illegal."
        "扩展 {0} 个节点，生成 {1} 个子节点：{2} 个新状态，{3} 个重复，{4} 个不合法。"

    // Hints. The arguments are the caller's names for its settings.
    HINT_LIST_MORE "{0} lists N of them, and {1} every one." "{0} 列出 N 个，{1} 列出全部。"
    HINT_LIST_FIRST "{0} lists the first, and {1} every one." "{0} 列出第一个，{1} 列出全部。"
    HINT_STEPS "{0} shows the first solution step by step." "{0} 逐步列出第一个解。"
    HINT_TRACE_MORE "{0} keeps more" "用 {0} 显示更多"
    HINT_GIVES_IT "{0} gives it" "{0} 可给出"
    HINT_LIMITS "{0}, {1}" " {0}、{1} "

    // Settings that can have no effect, and why
    NO_EFFECT "{0} has no effect: {1}." "{0} 不起作用：{1}。"
    RULE_NUMBER "rule {0}" "规则 {0}"
    NO_WEIGHTS "no group has a weight" "各组都没有 weight"
    NO_WEIGHT_LIMIT "the boat has no max_weight" "船没有 max_weight"
    NEVER_TOO_HEAVY "a full boat never weighs more" "船坐满也不会超重"
    NO_RULES "the puzzle has no rules" "此问题没有规则"
    NEEDS_EMPTY_GROUP "it needs a group whose count is 0" "它涉及的组人数为 0"

    // The built-in puzzles
    NAME "Name" "名称"
    PUZZLE "Puzzle" "问题"
    ABOUT_MISSIONARIES
        "cannibals may never outnumber missionaries; n of each, or m and c"
        "野人不得多于传教士；各 n 个，或分别为 m 个和 c 个"
    ABOUT_COUPLES "jealous husbands, or actors and agents; n pairs" "吃醋的丈夫，又称演员与经纪人；共 n 对"
    ABOUT_WOLF "a farmer ferries them one at a time" "农夫带狼、羊和白菜过河，每次只带一样"
    ABOUT_FAMILY "two parents, four children, a police officer and a thief" "父母、四个孩子、警察和小偷"
    ABOUT_MONKEYS "three humans and three monkeys, of which only one rows" "三个人和三只猴子，只有一只猴子会划船"
    ABOUT_SOLDIERS
        "n soldiers and two boys; the boat bears one soldier or both boys"
        "n 个士兵和两个男孩；船只能载一个士兵或两个男孩"

    // A sweep
    SWEEP_BY "Fewest crossings (number of shortest solutions), by {0}." "最少渡河次数（最短解的个数），按{0} 列出。"
    BY_SIZE "size n" "规模 n"
    BY_MISSIONARIES "missionaries m" "传教士数 m"
    BY_CANNIBALS "cannibals c" "野人数 c"
    BY_SEATS "seats k" "船的容量 k"
    CROSSINGS "Crossings" "渡河次数"
    TOO_LARGE "too large" "过大"
    UNSOLVABLE "none" "无解"
    THE_LIMITS "the limits on states and moves" "状态数、操作数的上限"
    SWEEP_TOO_LARGE
        "Too large: past {0} or the puzzle's own limit. Such a size may well have a solution."
        "过大：超出{0}或问题本身的上限。这样的规模仍可能有解。"

    // The verdict on a plan
    PLAN_OPTIMAL
        "Optimal: solved in {0} {0:crossing/crossings}, the fewest possible."
        "最优：渡河 {0} 次即完成，已是最少次数。"
    PLAN_SOLVED
        "Solved in {0} {0:crossing/crossings}, {1} more than the best ({2})."
        "已完成：渡河 {0} 次，比最优解（{2} 次）多 {1} 次。"
    PLAN_UNFINISHED
        "Unfinished: legal for {0} {0:crossing/crossings}, up to {1}; {2}."
        "未完成：{0} 次渡河均合法，到达 {1}；{2}。"
    GOAL_AWAY "the goal is {0} {0:crossing/crossings} away" "距目标还需渡河 {0} 次"
    GOAL_OUT_OF_REACH "the goal cannot be reached: the puzzle has no solution" "此问题无解，无法到达目标"
    PLAN_ILLEGAL "Illegal at step {0}: {1}." "第 {0} 步不合法：{1}。"
    POSSIBLE_MOVES "Possible moves from {0}: {1}" "在 {0} 可用的操作：{1}"
    NONE "none" "无"
    TOO_MANY_TO_LIST "too many to list" "太多，不予列出"
    AND_MORE "{0} and {1} more" "{0}，另有 {1} 个"

    // Why a step of a plan is illegal
    ILLEGAL_FROM_START "the start itself is illegal: {0}" "初始状态本身不合法（{0}）"
    WRONG_DIRECTION "the boat is on the {0} bank, so it cannot cross that way" "船在{0}岸，不能朝这个方向渡河"
    BOAT_STAYS "the boat is on the {0} bank, and must cross to the other" "船在{0}岸，这一步必须驶到对岸"
    INVENTED "too many on the left bank: {0} ({1}, of {2} in all)" "左岸的{0}过多（写了 {1} 个，总共只有 {2} 个）"
    AGAINST_BOAT "the boat leaves the {0} bank, so {1} cannot arrive there" "船正驶离{0}岸，那里的{1}不会增加"
    EMPTY_BOAT "the boat cannot cross empty" "船不能空着渡河"
    TOO_MANY "too many in the boat: {0} aboard, and it has seats for {1}" "船上人数过多：载了 {0} 人，最多载 {1} 人"
    ABSENT "not enough on the {0} bank: {1} ({2} there, {3} needed)" "{0}岸的{1}不够（有 {2} 个，需要 {3} 个）"
    NO_ROWER "nobody in the boat can row" "船上没有会划船的"
    TOO_HEAVY "too heavy for the boat: the load weighs {0}, and it bears {1}" "船超重：载重 {0}，限重 {1}"

    // Figures
    STATE_SPACE "State space" "状态空间图"
    STATE_MAP "State map" "状态分布图"
    SOLUTION_NUMBER "Solution {0}" "第 {0} 个解"
    CHOSEN_SOLUTION "solution {0}" "第 {0} 个解"
    REACHABLE_STATES "Reachable states" "可达状态"
    ILLEGAL_WHERE_MET "Illegal, where first met" "不合法状态（首次生成处）"
    GOAL_SIDE "The goal's part of the graph: no move leads here from the start's" "目标所在的部分：与初始状态所在的部分互不连通"
    CUT_OFF "Cut off from both start and goal" "与初始状态、目标状态均不连通"
    TRAY_ENDS "Start and goal" "初始与目标"
    TRAY_UNREACHABLE "Legal, no moves" "合法，但无可用操作"
    TRAY_NEVER_MET "Illegal, never met" "不合法，未生成"
    TRAY_ILLEGAL "Illegal" "不合法"
    ARROWS "Every move can be undone; one arrow stands for both directions." "每步操作均可逆，一个箭头代表往返两个方向。"
    LATTICE_CELLS "Each cell holds two states: boat left (upper) and boat right (lower)." "每格两个状态：上为船在左岸，下为船在右岸。"
    BOAT_LEFT "Boat left (b = 1)" "船在左岸（b = 1）"
    BOAT_RIGHT "Boat right (b = 0)" "船在右岸（b = 0）"
    MAP_CELLS "Rows {0}, columns {1}. A number is the fewest crossings from the start." "行为 {0}，列为 {1}；数字是从初始状态出发的最少渡河次数。"
    MAP_GOAL_SIDE "A dot marks the goal's part of the graph." "圆点表示目标所在的部分。"
    RIVER "River" "河"
    STORY_SUMMARY
        "{0} {0:crossing/crossings}, the fewest possible. Each row shows the boat in midstream."
        "渡河 {0} 次，为最少次数。每行画的是船在河中时的情形。"
    PATH_FOUND "on the path found" "在解路径上"
    OTHER_NEW "other new state" "其他新状态"
    REPEATED_CHILD "repeated" "重复"
    REDIRECTED_CHILD "later redirected" "父指针后被修改"
    TREE_NUMBERS
        "Bold numbers: order of removal from OPEN. Repeated: already in OPEN or CLOSED."
        "粗体数字：从 OPEN 表取出的次序。重复：已在 OPEN 表或 CLOSED 表中。"
    TREE_COSTS "Right of a state: {0}." "状态右侧：{0}。"

    // What a figure leaves out
    LEFT_OUT "Left out: {0}." "图中省略：{0}。"
    NO_LABELS "the labels of moves" "操作名称"
    NO_MOVES "the moves" "操作"
    SO_MANY_STATES "{0} {1} {0:state/states}" "{0} 个{1}状态"
    NO_OTHER_SOLUTIONS "all but one solution" "其余的解与状态"
    NO_BLOCKED_MOVES "{0} {0:move/moves} with no clear way between the states" "{0} 个无法避开其他状态的箭头"
    NO_REPEATED_CHILDREN "repeated children" "重复的子节点"
    NO_ILLEGAL_CHILDREN "illegal children" "不合法的子节点"
}

#[cfg(feature = "cli")]
phrases! {
    // Why a flag has no effect
    STORY_HAS_ONE_SOLUTION "the story shows the states of one solution" "过程图只画一个解的状态"
    HAS_NO_SOLUTION "the puzzle has no solution" "此问题无解"
    NO_CSV "nothing is written as CSV" "没有输出 CSV"
    ONLY_DATA "the output is data, which is the same in every language" "输出的是数据，与语言无关"
    CSV_HAS_ONE_TABLE "a CSV file holds one table" "CSV 文件只容纳一张表"
    ONE_SIDE_IS_EMPTY "one side has nobody" "有一方人数为 0"

    WROTE
        "Wrote {0} {0:state/states} and {1} {1:move/moves} to {2}."
        "已将 {0} 个状态、{1} 条边写入 {2}。"
    STANDARD_OUTPUT "standard output" "标准输出"
}
