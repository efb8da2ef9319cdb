//! The words of a whole lab report.

use super::Phrase;

phrases! {
    TABLE_NUMBER "Table {0}." "表 {0}"
    FIGURE_NUMBER "Figure {0}." "图 {0}"
    THE_PROBLEM "1 The problem" "1 问题描述"
    STATES_AND_OPERATORS "2 States and operators" "2 状态与操作"
    THE_STATE_SPACE "3 The state space" "3 状态空间"
    THE_SEARCH "4 The search" "4 搜索过程"
    THE_SOLUTIONS "5 The solutions" "5 问题的解"

    WHO_MUST_CROSS "The travellers are: {0}. All must cross a river, from its left bank to its right." "{0}要从河的左岸渡到右岸。"
        [Bridge "The walkers are: {0}. All must cross a bridge, from its left side to its right." "{0}要从桥的左侧走到右侧。"]
    BOAT_CARRIES "The boat carries at most {0}, and never crosses empty." "船每次最多载 {0} 人，且不能空着渡河。"
        [Bridge "The bridge bears at most {0}, who must have the torch." "桥上每次最多 {0} 人，且必须带着手电筒。"]
    TRAVELLERS "The travellers are: {0}." "参与者：{0}。"
        [Bridge "The walkers are: {0}." "参与者：{0}。"]
    OPERATOR_COUNT "There are {0} operators." "共有 {0} 个操作。"
    OPERATORS_CAPTION "The operators." "操作的条件与结果"
    KINDS_OF_STATE "A state is illegal if it breaks a rule, and unreachable if it is legal but no moves lead to it from the start. Its depth is the fewest crossings from the start." "违反规则的状态为不合法状态；合法但从初始状态无法到达的为不可达状态。深度是从初始状态出发的最少渡河次数。"
        [Bridge "A state is illegal if it breaks a rule, and unreachable if it is legal but no moves lead to it from the start. Its depth is the fewest crossings from the start." "违反规则的状态为不合法状态；合法但从初始状态无法到达的为不可达状态。深度是从初始状态出发的最少过桥次数。"]
    EVERY_STATE_CAPTION "Every state." "全部状态"
    LEGAL_STATES_CAPTION "The legal states. The illegal ones are too many to list." "合法状态（不合法状态太多，未列出）"
    REACHABLE_STATES_CAPTION "The reachable states. The others are too many to list." "可达状态（其他状态太多，未列出）"
    RULE_BROKEN "rule broken" "违反规则"
    SHORTENED "{0} Shortened to the first {1} of {2}." "{0}（共 {2} 项，仅列出前 {1} 项）"
    GRAPH_CAPTION "The state space." "状态空间图"
    SEARCH_METHOD "{0} is used. Each step moves the first state of OPEN to CLOSED and, unless it is the goal, expands it. A child is dropped if it is illegal or repeated. g measures the way from the start." "搜索方法为{0}。每一步把 OPEN 表的第一个状态移入 CLOSED 表，若它不是目标则加以扩展；不合法或重复的子节点被舍弃。g 是到达该状态的路径长度。"
    TRACE_CAPTION "The search, step by step." "搜索的各个步骤"
    TREE_CAPTION "The search tree." "搜索树"
    SEARCH_TOO_LARGE "The search is left out, since it passes the limits on states and moves." "搜索超出状态数、操作数的上限，故从略。"
    FIGURE_TOO_LARGE "A figure is left out here, since it does not fit on a page." "此处的图超出一页，故从略。"
    SOLUTIONS_SHORTENED "The list is shortened to the first {0}." "仅列出前 {0} 个。"
    SOLUTIONS_TOO_LONG "They are too long to list." "解太长，不予列出。"
    STORY_CAPTION "The first solution. Each step shows the boat in midstream." "第 1 个解（每步画的是船在河中时的情形）"
        [Bridge "The first solution. Each step shows the walkers on the bridge." "第 1 个解（每步画的是人在桥上时的情形）"]
    CAPTION_AND_NOTES "{0} {1}" "{0}。{1}"
}
