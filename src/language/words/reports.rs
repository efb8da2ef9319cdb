//! The words of reports.

use super::Phrase;

phrases! {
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

    OPERATOR_TABLE "Operators" "操作表"
    OPERATOR "Operator" "操作"
    CONDITION "Condition" "条件"
    EFFECT "Effect" "结果"
    OPERATOR_NEEDS_LEGAL_STATE "An operator is used only if the state that it gives is legal." "只有所得状态合法时，才能使用该操作。"
    BOAT_IS_ON "the boat is on the {0}" "船在{0}岸"
    BOAT_WITH "{0}, with {1}" "{0}，该岸有{1}"
    THEY_ARE_ON "they are on the {0}" "到达{0}岸"
    AT_LEAST "{0} is at least {1}" "{0} 不小于 {1}"
    AT_MOST "{0} is at most {1}" "{0} 不大于 {1}"
    AND_ALSO " and " "，且 "
    HAS_NO_MOVES "no move leads to or from it" "没有操作能进出此状态"
    IS_CUT_OFF "in a part cut off from the start" "所在部分与初始状态不连通"

    // The search trace
    COMPACT_KEY "CLOSED is the column of states so far. Illegal and repeated children are not listed." "“状态”一列中已出现的状态即 CLOSED 表。不合法和重复的子节点未列出。"
    STAR_KEY "A star marks a known state that takes this parent, since the way is shorter." "星号表示已有的状态找到了更短的路径，父指针随之修改。"
    SO_MANY_MORE "and {0} more" "另有 {0} 个"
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
}
