//! The lab.

use super::texts;

texts! {
    lab: "Lab", "實驗室", "实验室";
    lab_title: "Invent a rule, and see its pattern", "發明一條規則，看看它的規律", "发明一条规则，看看它的规律";
    values_under(rule): "Values under the rule {rule}", "規則 {rule} 的 SG 值", "规则 {rule} 的 SG 值";
    lab_rule: "Rule", "規則", "规则";
    lab_rule_help: "An octal code such as 0.77, or a subtraction set: the numbers that may be taken, such as 1,3,4.", "八進位代碼（如 0.77），或可以拿的數量（如 1,3,4）。", "八进制代码（如 0.77），或可以取的数量（如 1,3,4）。";
    squares: "Squares", "平方數", "平方数";
    builder: "What each take may leave", "每種拿法可以留下什麼", "每种取法可以留下什么";
    may_empty: "May empty the heap", "可以拿光", "可以取光";
    may_leave_one: "May leave one heap", "可以剩一堆", "可以剩一堆";
    may_split: "May split it", "可以分成兩堆", "可以分成两堆";
    not_a_code_rule: "This rule has no octal code. Tick a box to start one.", "這條規則沒有八進位代碼。勾選任一格即可開始編一條。", "这条规则没有八进制代码。勾选任意一格即可开始编一条。";
    needs_a_move: "A rule needs at least one move. Tick another box first.", "規則至少要有一種走法，請先勾選另一格。", "规则至少要有一种走法，请先勾选另一格。";
    heaps: "Heaps to compute", "要算幾個值", "要算几个值";
    computing(count): "Computing… {count} heaps so far.", "計算中…已算出 {count} 個值。", "正在计算…已算出 {count} 个值。";
    stop_computing: "Stop", "停止", "停止";
    go_on_computing: "Go on", "繼續", "继续";
    period_is(period, preperiod): "*Period {period}*, from heap {preperiod} on (the preperiod).", "*週期 {period}*，從 {preperiod} 顆的堆開始（前週期）。", "*周期 {period}*，从 {preperiod} 颗的堆开始（前周期）。";
    by_guy_smith: "Proved for all heaps by the Guy–Smith theorem.", "已由 Guy–Smith 定理證明對所有堆都成立。", "已由 Guy–Smith 定理证明对所有堆都成立。";
    by_window: "Proved for all heaps: a window as long as the largest take has repeated.", "已證明對所有堆都成立：一段與最大拿法等長的數值重複出現了。", "已证明对所有堆都成立：一段与最大取法等长的数值重复出现了。";
    no_period(count): "*No period up to {count}* could be proved. There may still be one.", "算了 {count} 個值，*還證明不出週期*，但不代表沒有。", "算了 {count} 个值，*还证明不出周期*，但不代表没有。";
    no_proof_known: "The lab has no way to prove one for this rule.", "對這條規則，實驗室沒有證明週期的方法。", "对这条规则，实验室没有证明周期的方法。";
    values_too_large: "The values have grown too large to go on.", "數值已經太大，無法再算下去。", "数值已经太大，无法再算下去。";
    fold: "Fold at", "每列幾個", "每行几个";
    first_heap: "From heap", "從幾顆開始", "从几颗开始";
    fold_at_period: "Fold at the period", "依週期折行", "按周期折行";
    strip_help: "Each cell is a heap and its Grundy value. A dark 0 is a losing heap. Press one to play it.", "每一格是一堆和它的 SG 值，深色的 0 是必敗。點一格就能玩那一堆。", "每一格是一堆和它的 SG 值，深色的 0 是必败。点一格就能玩那一堆。";
    wide_strip_help(columns): "Each dot is a heap, coloured by its Grundy value. The first {columns} of each row are shown.", "每個點是一堆，顏色代表 SG 值。每列顯示前 {columns} 個。", "每个点是一堆，颜色代表 SG 值。每行显示前 {columns} 个。";
    heap_value(heap, value): "Heap {heap}: value {value}", "{heap} 顆的堆：SG 值 {value}", "{heap} 颗的堆：SG 值 {value}";
    too_large_to_play(most): "Heaps up to {most} can be played.", "最多可以玩 {most} 顆的堆。", "最多可以玩 {most} 颗的堆。";
    plot_of(last, largest, heap): "Grundy values of heaps 0 to {last}. The largest is {largest}, first at heap {heap}.", "0 到 {last} 顆的 SG 值。最大值是 {largest}，最早出現在 {heap} 顆。", "0 到 {last} 颗的 SG 值。最大值是 {largest}，最早出现在 {heap} 颗。";
    play_rule: "Play this rule", "玩這條規則", "玩这条规则";
    download_csv: "Download CSV", "下載 CSV", "下载 CSV";
}
