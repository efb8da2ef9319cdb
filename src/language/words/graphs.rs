//! The words for a user's own graph.

use super::Phrase;

phrases! {
    FROM_THE_START "Moves from {0}" "从 {0} 出发"
    NOT_ALLOWED "this state is not allowed" "不允许的状态"
    LOOPS_DROPPED "Dropped {0} {0:move/moves} that {0:changes/change} nothing." "已略去 {0} 个不改变状态的操作。"
    PARALLELS_DROPPED
        "Dropped {0} parallel {0:move/moves}: from one state to another, the cheapest is kept, or the first."
        "已略去 {0} 个平行的操作：两个状态之间只保留代价最小的，代价相同时保留第一个。"
    COSTS_MISSING "{0} {0:move has/moves have} no cost, and {0:counts/count} as 1." "有 {0} 个操作没有代价，按 1 计。"
    NO_SUCH_MOVE "{0} is no move from {1}, nor a state that one leads to" "{0} 不是 {1} 的操作，也不是它的后继状态"
    LEADS_TO_ILLEGAL "it leads to {0}, which is illegal ({1})" "这一步通向不合法的状态 {0}（{1}）"
    NO_ESTIMATE "Greedy search and A* are left out, since no estimate was given." "未给出启发函数，故不含贪婪搜索和 A* 搜索。"
}
