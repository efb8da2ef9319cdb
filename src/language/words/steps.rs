//! The words for a search that is taught step by step.

use super::Phrase;

phrases! {
    STEP_NUMBER "Step {0}" "第 {0} 步"
    STEP_OF_ROUND "Step {0}, depth limit {1}" "第 {0} 步，深度界限 {1}"
    EXPANDS "expand {0}, with {1}." "扩展 {0}，{1}。"
    REMOVES_GOAL "{0} is a goal, with {1}. Its parents lead back to the start." "{0} 是目标，{1}。沿父指针回溯即得解路径。"
    REMOVES_AT_LIMIT "{0}, with {1}, is at the depth limit, so it is not expanded." "{0}（{1}）已达深度界限，不再扩展。"
    ADOPTS "This is a better way to {0}." "由此到 {0} 的路径更优，修改其父指针。"
    JUST_REMOVED "removed from OPEN now" "本步取出"
    NEW_CHILD "its new child" "新的子节点"
    ORDER_OF_REMOVAL "order of removal, in bold" "取出次序（粗体）"
    MOVE_AND_COST "a move, with its {0}" "操作及其{0}"
    BY_A_STATE "by each state" "状态旁的数值"
    SO_MANY_OTHERS "({0} more)" "（另 {0} 个）"

    FILL_IN_TREE "Fill in the tree, and number the states as they leave OPEN." "请填写搜索树，并标出各状态从 OPEN 表取出的次序。"
    SEARCH_FOR "Search for {0}." "搜索目标：{0}。"
    ORDER_BY "Order OPEN by {0}, lowest first; on a tie, the earlier arrival leads." "OPEN 表按 {0} 从小到大排列，{0} 相同时先进入的在前。"
    ORDER_BY_F
        "Order OPEN by f, lowest first; on a tie, the lower h leads, and then the earlier arrival."
        "OPEN 表按 f 从小到大排列，f 相同时 h 小的在前，再相同时先进入的在前。"
    GIVEN_MOVES "From {0}, in this order: {1}." "从 {0} 出发，依次为：{1}。"
    GIVEN_ESTIMATES "The values of h: {0}." "h 的值：{0}。"
    MARK_DROPPED "Mark any repeated child with =, and any illegal one with ×." "重复的子节点标 =，不合法的标 ×。"
    FILL_IN_TABLE
        "Fill in a row for each state that is removed from OPEN. A cell may stay empty. Then say what the search found."
        "每从 OPEN 表取出一个状态，填写一行，格内可以为空。最后写出搜索的结果。"
}
