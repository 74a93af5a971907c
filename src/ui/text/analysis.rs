//! The analysis, the review and the class's table.

use super::texts;
use crate::{games::Kind, play::Lang, theory::Rule};

texts! {
    explain: "Explain", "解說", "讲解";
    analysis: "Analysis", "分析", "分析";
    tab_why: "Why", "原因", "原因";
    tab_values: "Values", "SG 值", "SG 值";
    tab_graph: "Graph", "局面圖", "局面图";
    tab_table: "Table", "勝負表", "胜负表";
    reveal_more: "Reveal more", "再揭曉一點", "再揭晓一点";

    can_force(who): "*{who}* can force a win.", "*{who}*有必勝的走法。", "*{who}*有必胜的走法。";
    is_winning: "For the player to move, this is a winning position (N-position).", "對輪到的人來說，這是必勝局面（N 局面）。", "对轮到的人来说，这是必胜局面（N 局面）。";
    is_losing: "For the player to move, this is a losing position (P-position).", "對輪到的人來說，這是必敗局面（P 局面）。", "对轮到的人来说，这是必败局面（P 局面）。";
    is_unknown: "This position is too large to solve in misère play. The answer comes as it shrinks.",
        "在「最後一步輸」的規則下，這個局面太大，算不完。局面變小後就會有答案。", "在“最后一步输”的规则下，这个局面太大，算不完。局面变小后就会有答案。";
    winning_moves: "Winning moves", "致勝的走法", "制胜的走法";
    maybe_more: "There may be more than are listed.", "可能還有其他走法未列出。", "可能还有其他走法未列出。";
    leaves_losing(position): "✓ That leaves {position}: *losing* for the other player.", "✓ 這會留下 {position}：對手*必敗*。", "✓ 这会留下 {position}：对手*必败*。";
    leaves_winning(position): "✗ That leaves {position}: *winning* for the other player.", "✗ 這會留下 {position}：對手*必勝*。", "✗ 这会留下 {position}：对手*必胜*。";
    leaves_unknown(position): "That leaves {position}, which is too large to solve.", "這會留下 {position}，太大了算不完。", "这会留下 {position}，太大了算不完。";

    nim_sum: "The nim-sum", "拈和（nim-sum）", "尼姆和（nim-sum）";
    binary_intro: "Split each pile into groups of 1, 2, 4, 8… biggest first, and write a 1 for each group it has. That is its number in binary.",
        "把每一堆分成 1、2、4、8… 顆一組，先分大的；有哪一組就在那一欄寫 1。這就是二進位。", "把每一堆分成 1、2、4、8… 颗一组，先分大的；有哪一组就在那一栏写 1。这就是二进制。";
    values_intro: "Each line plays like a Nim pile as large as its Grundy value. Split the values into groups of 1, 2, 4, 8… and write a 1 for each group.",
        "每一項都相當於一堆拈，大小就是它的 SG 值。把 SG 值分成 1、2、4、8… 一組，有哪一組就寫 1。", "每一项都相当于一堆尼姆，大小就是它的 SG 值。把 SG 值分成 1、2、4、8… 一组，有哪一组就写 1。";
    groups_of: "Groups of", "每組", "每组";
    odd_or_even: "Number of 1s", "1 的個數", "1 的个数";
    odd: "odd", "奇", "奇";
    even: "even", "偶", "偶";
    sum_word: "Nim-sum", "拈和", "尼姆和";
    game_letter(letter): "Game {letter}", "遊戲 {letter}", "游戏 {letter}";
    lines_left_out(count): "{count} more {count|line is|lines are} counted but not shown.", "另有 {count} 項已計入，但未列出。", "另有 {count} 项已计入，但未列出。";
    all_even: "Every column is even, so the nim-sum is 0. Any move makes some column odd, and the other player can even it out again.",
        "每一欄都是偶數，所以拈和是 0。不管怎麼走都會讓某一欄變成奇數，對手又能把它補回偶數。", "每一栏都是偶数，所以尼姆和是 0。不管怎么走都会让某一栏变成奇数，对手又能把它补回偶数。";
    make_even: "The odd columns add up to the nim-sum. To win, leave them all even: then every group has a partner, and you can answer any move.",
        "奇數欄加起來就是拈和。要贏，就讓每一欄都變成偶數：每一組都成對，對手怎麼走你都能回應。", "奇数栏加起来就是尼姆和。要赢，就让每一栏都变成偶数：每一组都成对，对手怎么走你都能回应。";
    step_column(column): "The leftmost odd column is the *{column}s*.", "最左邊的奇數欄是 *{column}* 那一欄。", "最左边的奇数栏是 *{column}* 那一栏。";
    step_term(term, column): "*{term}* has a {column}.", "*{term}*有一組 {column}。", "*{term}*有一组 {column}。";
    step_xor(value, sum, target): "Swap its 0s and 1s in the odd columns (that is XOR): {value}\u{a0}XOR\u{a0}{sum}\u{a0}=\u{a0}*{target}*.",
        "把它在每個奇數欄的 0 和 1 互換（這就是 XOR）：{value}\u{a0}XOR\u{a0}{sum}\u{a0}=\u{a0}*{target}*。", "把它在每个奇数栏的 0 和 1 互换（这就是 XOR）：{value}\u{a0}XOR\u{a0}{sum}\u{a0}=\u{a0}*{target}*。";
    step_take(value, target, count, order): "{value} − {target} = {count}. *{order}.*", "{value} − {target} = {count}。*{order}。*", "{value} − {target} = {count}。*{order}。*";
    step_move(target, order): "Bring its value to {target}. *{order}.*", "把它的 SG 值變成 {target}：*{order}。*", "把它的 SG 值变成 {target}：*{order}。*";
    mirror_equal: "*Mirroring:* the two piles are equal, so the other player can copy every move in the other pile.",
        "*模仿策略：*兩堆一樣多，對手只要在另一堆照著拿就行。", "*模仿策略：*两堆一样多，对手只要在另一堆照着取就行。";
    mirror_unequal: "*Mirroring:* with two piles, make them equal, then copy every move in the other pile.",
        "*模仿策略：*只有兩堆時，先讓兩堆一樣多，之後對手拿幾顆，就在另一堆拿幾顆。", "*模仿策略：*只有两堆时，先让两堆一样多，之后对手取几颗，就在另一堆取几颗。";
    endgame_not_yet(count): "*Last move loses:* {count} piles are above 1, so play as usual. The switch comes when only one is, because then you can decide how many single stones are left.",
        "*最後一步輸：*還有 {count} 堆大於 1，照平常走。只剩一堆大於 1 時才要換策略，因為那時你能決定留下幾堆單顆。", "*最后一步输：*还有 {count} 堆大于 1，照常走。只剩一堆大于 1 时才要换策略，因为那时你能决定留下几堆单颗。";
    endgame_switch(term, leave, singles): "*The endgame switch is here.* Only {term} is above 1, so forget the nim-sum. Bring it to {leave}, for an odd number of single stones ({singles}): taken in turn, the last falls to the other player.",
        "*該換策略了。*只有{term}大於 1，不必再看拈和。把它變成 {leave}，留下奇數堆單顆（{singles} 堆）：輪流拿，最後一顆會落到對手手上。", "*该换策略了。*只有{term}大于 1，不必再看尼姆和。把它变成 {leave}，留下奇数堆单颗（{singles} 堆）：轮流取，最后一颗会落到对手手里。";
    endgame_singles(count): "*The endgame:* no pile is above 1, so only the number of single stones counts ({count}). If it is odd, the player to move takes the last, and loses.",
        "*殘局：*沒有一堆大於 1，只看單顆有幾堆（{count} 堆）。若是奇數，輪到的人會拿到最後一顆而輸。", "*残局：*没有一堆大于 1，只看单颗有几堆（{count} 堆）。若是奇数，轮到的人会取走最后一颗而输。";
    lone_value(value): "Its Grundy value is *{value}*. A position is losing exactly when its value is 0, so a winning move is one to the value 0.",
        "它的 SG 值是 *{value}*。SG 值為 0 的局面才是必敗局面，所以要贏就走到 SG 值為 0 的局面。", "它的 SG 值是 *{value}*。SG 值为 0 的局面才是必败局面，所以要赢就走到 SG 值为 0 的局面。";
    value_endgame_not_yet(count): "*Last move loses:* {count} values are above 1, so play as usual. The switch comes when only one is.",
        "*最後一步輸：*還有 {count} 項的 SG 值大於 1，照平常走。只剩一項大於 1 時才要換策略。", "*最后一步输：*还有 {count} 项的 SG 值大于 1，照常走。只剩一项大于 1 时才要换策略。";
    value_endgame_switch(term, leave, singles): "*The endgame switch is here.* Only {term} has a value above 1, so forget the nim-sum. Bring its value to {leave}, so that an odd number of values ({singles}) are 1.",
        "*該換策略了。*只有{term}的 SG 值大於 1，不必再看拈和。把它的 SG 值變成 {leave}，讓 SG 值為 1 的有奇數項（{singles} 項）。", "*该换策略了。*只有{term}的 SG 值大于 1，不必再看尼姆和。把它的 SG 值变成 {leave}，让 SG 值为 1 的有奇数项（{singles} 项）。";
    value_endgame_singles(count): "*The endgame:* no value is above 1, so only the number of 1s counts ({count}). If it is odd, the player to move loses.",
        "*殘局：*沒有一項的 SG 值大於 1，只看有幾個 1（{count} 個）。若是奇數，輪到的人就輸。", "*残局：*没有一项的 SG 值大于 1，只看有几个 1（{count} 个）。若是奇数，轮到的人就输。";
    lone_misere_value(value): "It plays like a Nim pile of *{value}*. When the last move loses, a lone pile is losing exactly when it is 1.",
        "它相當於一堆 *{value}* 顆的拈。最後一步輸時，單獨一堆只有在 1 顆時才是必敗。", "它相当于一堆 *{value}* 颗的尼姆。最后一步输时，单独一堆只有在 1 颗时才是必败。";
    ferguson_pattern: "The losing positions are those where *both boxes are odd*: an odd box cannot be split into two odd ones, and an even box can.",
        "*兩盒都是奇數*就是必敗局面：奇數分不成兩個奇數，偶數卻可以。", "*两盒都是奇数*就是必败局面：奇数分不成两个奇数，偶数却可以。";
    ferguson_misere_pattern: "The losing positions are those where each box holds 1, 2, 5, 8, 11… (1, or 2 more than a multiple of 3), except 1 and 1.",
        "每一盒都是 1、2、5、8、11…（1，或除以 3 餘 2）就是必敗局面，只有 1 和 1 例外。", "每一盒都是 1、2、5、8、11…（1，或除以 3 余 2）就是必败局面，只有 1 和 1 例外。";
    wythoff_pattern: "The losing positions are (0,0), (1,2), (3,5), (4,7), (6,10)…: each starts with the smallest number not yet used, and the gap grows by 1.",
        "必敗局面是 (0,0)、(1,2)、(3,5)、(4,7)、(6,10)…：每一對都從還沒用過的最小數開始，兩數的差每次加 1。", "必败局面是 (0,0)、(1,2)、(3,5)、(4,7)、(6,10)…：每一对都从还没用过的最小数开始，两数的差每次加 1。";
    wythoff_misere_pattern: "The losing positions are (0,1) and (2,2), then those of normal play: (3,5), (4,7), (6,10)…",
        "必敗局面是 (0,1) 和 (2,2)，之後與一般規則相同：(3,5)、(4,7)、(6,10)…", "必败局面是 (0,1) 和 (2,2)，之后与一般规则相同：(3,5)、(4,7)、(6,10)…";

    no_carry_over: "When the last move loses (misère play), the arithmetic of Grundy values does not carry over.",
        "在「最後一步輸」（misère）的規則下，SG 值的算法不再通用。", "在“最后一步输”（misère）的规则下，SG 值的算法不再通用。";
    used_misere_nim: "Here every part still behaves exactly like a Nim pile, so the rule of misère Nim was used: the nim-sum, with a switch at the end.",
        "不過這裡每個部分仍然和一堆拈完全一樣，所以用的是反拈的規則：先看拈和，殘局再換策略。", "不过这里每个部分仍然和一堆尼姆完全一样，所以用的是反尼姆的规则：先看尼姆和，残局再换策略。";
    see_normal_play: "See it with the last move winning", "改看「最後一步贏」的情形", "改看“最后一步赢”的情形";
    used_formula: "This game has a misère pattern of its own, which was used instead.", "這個遊戲有自己的規律，這裡用的就是它。", "这个游戏有自己的规律，这里用的就是它。";
    used_search: "A search was used instead, working backwards from the end as the graph does.", "這裡改用搜尋，像局面圖那樣從終局往回推。", "这里改用搜索，像局面图那样从终局往回推。";

    disguise: "Nim in disguise", "換了裝的拈", "换了装的尼姆";
    flip_disguise: "Each star is two Nim piles: its steps to the top, and its steps to the left.", "每枚星星相當於兩堆拈：它離上緣幾格，以及離左緣幾格。", "每枚星星相当于两堆尼姆：它离上边几格，以及离左边几格。";
    flip_piles_sum(sum): "The nim-sum of all these piles is *{sum}*.", "這些堆的拈和是 *{sum}*。", "这些堆的尼姆和是 *{sum}*。";
    division_disguise: "Each row is a Nim pile, with a stone for each prime factor.", "每一列相當於一堆拈，每個質因數算一顆。", "每一行相当于一堆尼姆，每个质因数算一颗。";

    mex_intro: "A position’s Grundy value is the smallest whole number that is *not* the value of any position one move away: the mex.",
        "一個局面的 SG 值（Grundy 值），是走一步*到不了*的 SG 值之中最小的那個，稱為 mex。", "一个局面的 SG 值（Grundy 值），是走一步*到不了*的 SG 值之中最小的那个，称为 mex。";
    column_move: "Move", "走法", "走法";
    column_leaves: "Leaves", "留下", "留下";
    column_value: "Value", "SG 值", "SG 值";
    mex_is(values, mex): "The moves reach {values}. The smallest number missing is *{mex}*.", "走一步能到 {values}。沒出現的最小整數是 *{mex}*。", "走一步能到 {values}。没出现的最小整数是 *{mex}*。";
    mex_of_nothing: "There is no move, so the value is *0*.", "已經無步可走，所以 SG 值是 *0*。", "已经无步可走，所以 SG 值是 *0*。";
    mex_capped_zero: "There are too many moves to list. None of them reaches the value 0, so the value is *0*.", "走法太多，無法全部列出。沒有一步能到 0，所以 SG 值是 *0*。", "走法太多，无法全部列出。没有一步能到 0，所以 SG 值是 *0*。";
    mex_capped(mex): "There are too many moves to list. Every value below {mex} can be reached, and {mex} cannot, so the value is *{mex}*.",
        "走法太多，無法全部列出。小於 {mex} 的值都到得了，{mex} 卻到不了，所以 SG 值是 *{mex}*。", "走法太多，无法全部列出。小于 {mex} 的值都能到达，{mex} 却不能，所以 SG 值是 *{mex}*。";

    graph_intro: "Every position that can follow. Moves go downwards. Press a position to play from it.", "之後可能出現的所有局面，走法由上往下。點一個局面就能從那裡開始玩。", "之后可能出现的所有局面，走法由上往下。点一个局面就能从那里开始玩。";
    graph_too_large(most): "More than {most} positions can follow, or they have too many moves to draw, so only the next moves are shown.",
        "後續局面超過 {most} 個，或走法太多畫不下，所以只列出下一步。", "后续局面超过 {most} 个，或走法太多画不下，所以只列出下一步。";
    first_moves_only(count): "These are the first {count}.", "這裡只列出前 {count} 種。", "这里只列出前 {count} 种。";
    label_as: "Label as", "標示方式", "标注方式";
    win_or_lose: "Win or lose", "勝或敗", "胜或败";
    grundy_values: "Grundy values", "SG 值", "SG 值";
    start_at_end: "From the end", "從終局開始", "从终局开始";
    step_back: "Back", "上一步", "上一步";
    step_on: "Next", "下一步", "下一步";
    winning: "winning", "必勝", "必胜";
    losing: "losing", "必敗", "必败";
    not_known: "unknown", "未知", "未知";
    mark_win: "W", "勝", "胜";
    mark_loss: "L", "敗", "败";
    legend: "*W*: winning for the player to move. *L*: losing.", "*勝*：輪到的人必勝。*敗*：輪到的人必敗。", "*胜*：轮到的人必胜。*败*：轮到的人必败。";
    because_end(position, result): "*{position}* has no move, so by the rule it is {result}.", "*{position}* 無步可走，依規則是{result}。", "*{position}* 无步可走，按规则是{result}。";
    because_some(position, option): "*{position}* is winning: a move leads to the losing {option}.", "*{position}* 必勝：可以走到必敗的 {option}。", "*{position}* 必胜：可以走到必败的 {option}。";
    because_all(position): "*{position}* is losing: every move leads to a winning position.", "*{position}* 必敗：每一步都走到必勝局面。", "*{position}* 必败：每一步都走到必胜局面。";
    because_mex(position, values, mex): "*{position}* has the value mex({values}) = {mex}.", "*{position}* 的 SG 值是 mex({values}) = {mex}。", "*{position}* 的 SG 值是 mex({values}) = {mex}。";
    leads_to(node, options): "{node}; leads to {options}", "{node}；可走到 {options}", "{node}；可走到 {options}";

    no_table: "A table needs one or two piles of one game. It appears when the game is down to that.", "勝負表只適用於同一種遊戲的一堆或兩堆。玩到只剩兩堆時就會出現。", "胜负表只适用于同一种游戏的一堆或两堆。玩到只剩两堆时就会出现。";
    no_quiz: "A table needs a game that starts with one or two piles.", "勝負表需要從一堆或兩堆開始的遊戲。", "胜负表需要从一堆或两堆开始的游戏。";
    table_intro: "Press a cell to play from it.", "點一格就能從那個局面開始玩。", "点一格就能从那个局面开始玩。";
    table_stops(size): "The table stops at {size}.", "表格只列到 {size}。", "表格只列到 {size}。";
    losing_positions: "Losing positions", "必敗局面", "必败局面";
    with_totals(low, high, count): "With totals from {low} to {high} there are {count}:", "總數從 {low} 到 {high} 的共有 {count} 個：", "总数从 {low} 到 {high} 的共有 {count} 个：";
    quiz: "Fill in the table", "填勝負表", "填胜负表";
    quiz_intro: "Press a cell once for winning, twice for losing. Then check.", "點一下標「勝」，點兩下標「敗」，填完再檢查。", "点一下标“胜”，点两下标“败”，填完再检查。";
    unmarked: "not marked", "未填", "未填";
    wrong: "wrong", "錯誤", "错误";
    check: "Check", "檢查", "检查";
    clear: "Clear", "清除", "清除";
    quiz_score(right, wrong, blank): "{right} right, {wrong} wrong, {blank} not marked.", "對 {right} 格，錯 {wrong} 格，{blank} 格未填。", "对 {right} 格，错 {wrong} 格，{blank} 格未填。";
    refuted_win(position, order, left): "*{position}* is winning. {order}: that leaves the losing {left}.", "*{position}* 是必勝：{order}，就留下必敗的 {left}。", "*{position}* 是必胜：{order}，就留下必败的 {left}。";
    refuted_loss(position, left, back): "*{position}* is losing: every move has an answer. Leave {left}, say, and the other player leaves {back}.",
        "*{position}* 是必敗：每一步都有對策。例如留下 {left}，對手就留下 {back}。", "*{position}* 是必败：每一步都有对策。例如留下 {left}，对手就留下 {back}。";
    refuted_last(position): "*{position}* is losing: moving ends the game, and the last move loses.", "*{position}* 是必敗：一走就結束了，而走最後一步的人輸。", "*{position}* 是必败：一走就结束了，而走最后一步的人输。";

    review: "Review", "覆盤", "复盘";
    timeline: "Who held the win after each move", "每一步之後，勝利握在誰手上", "每一步之后，胜利握在谁手里";
    held(who, from, to): "{who}: moves {from} to {to}.", "{who}：第 {from} 到 {to} 步。", "{who}：第 {from} 到 {to} 步。";
    too_large_to_tell: "Too large to tell", "太大，無法判斷", "太大，无法判断";
    no_slips(who): "No win was given away. *{who}* held it from the start.", "沒有人失誤。*{who}*從開局就握有勝利。", "没有人失误。*{who}*从开局就握有胜利。";
    no_known_slips: "No win was given away in the part that could be solved.", "在算得出來的部分，沒有人失誤。", "在算得出来的部分，没有人失误。";
    slip(number, what): "*Move {number} gave the win away.* {what}", "*第 {number} 步把勝利讓出去了。*{what}", "*第 {number} 步把胜利让出去了。*{what}";
    more_slips(count): "{count} more {count|slip is|slips are} not listed.", "另有 {count} 次失誤未列出。", "另有 {count} 次失误未列出。";
    slip_position(position): "The position was {position}.", "當時的局面是 {position}。", "当时的局面是 {position}。";
    try_from_here: "Try again from here", "從這裡再試一次", "从这里再试一次";
    show_answer: "Show the answer", "看答案", "看答案";
}

impl Lang {
    /// The pattern of a game's losing positions, if it has one of its own.
    pub(crate) fn pattern(self, kinds: &[Kind], rule: Rule) -> Option<&'static str> {
        match (kinds, rule) {
            ([Kind::Ferguson], Rule::Normal) => Some(self.ferguson_pattern()),
            ([Kind::Ferguson], Rule::Misere) => Some(self.ferguson_misere_pattern()),
            ([Kind::Wythoff], Rule::Normal) => Some(self.wythoff_pattern()),
            ([Kind::Wythoff], Rule::Misere) => Some(self.wythoff_misere_pattern()),
            _ => None,
        }
    }
}
