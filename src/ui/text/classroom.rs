//! The projector, the teacher's controls, practice and worksheets.

use super::texts;
use crate::{games::Kind, play::Lang};

texts! {
    views: "Sections", "分頁", "栏目";
    play: "Play", "遊玩", "对局";
    learn: "Learn", "學習", "学习";
    projector: "Projector", "投影", "投影";
    leave_projector: "Leave the projector view", "離開投影畫面", "退出投影界面";
    teacher_controls: "Teacher’s controls", "教師控制", "教师控制";
    forward: "Forward a move", "前進一步", "前进一步";
    take_back: "Take back", "退回一步", "退回一步";
    reveal: "Reveal the next stage", "逐步揭曉", "逐步揭晓";
    volunteer: "Volunteer against the computer", "請同學挑戰電腦", "请同学挑战电脑";
    one_small_pile: "One small pile, for pairs", "兩人玩一小堆", "两人玩一小堆";
    switch_rule: "Switch the rule", "換勝負規則", "换胜负规则";
    computer_waits: "Computer waits", "電腦等指令", "电脑等指令";
    self_play: "Computer against itself", "電腦對電腦", "电脑对电脑";
    teams: "Teams", "分隊", "分队";
    team_name(number): "Name of team {number}", "第 {number} 隊的隊名", "第 {number} 队的队名";
    teams_help: "The names and the score are used whenever two people play.", "兩人對戰時都會使用這些隊名和比數。", "两人对战时都会使用这些队名和比分。";
    play_as_teams: "Play as two teams", "兩隊對戰", "两队对战";
    keys: "Keys", "快速鍵", "快捷键";
    letter_keys: "Letter and number keys", "字母與數字快速鍵", "字母与数字快捷键";
    on: "On", "開", "开";
    off: "Off", "關", "关";
    type_a_move: "Type a move", "輸入走法", "输入走法";
    type_a_move_help: "Type a move: the pile, then how many, then Enter. “2 4” takes 4 from pile 2; in a sum, “b2 4” does so in game B.",
        "輸入走法：先打第幾堆，再打數量，然後按 Enter。「2 4」是從第 2 堆拿 4 顆；有多個遊戲時，「b2 4」表示在遊戲 B 走。", "输入走法：先输第几堆，再输数量，然后按回车键。“2 4”是从第 2 堆取 4 颗；有多个游戏时，“b2 4”表示在游戏 B 走。";
    typed_take: "The pile, then how many, then Enter", "第幾堆、數量，再按 Enter", "第几堆、数量，再按回车键";
    typed_share: "The box to empty, then how many to move into it", "要倒空的盒子、移過去的數量", "要倒空的盒子、移过去的数量";
    typed_turn: "Row and column of the star, then of its partner", "星星的列、行，再來是另一枚的列、行", "星星的行、列，再是另一枚的行、列";
    typed_divide: "The row, then each column and its new number", "第幾列，再來是每個行號和新的數", "第几行，再是每个列号和新的数";
    typed_cut: "The row, then the first piece, then the last if it differs: 1 3 4", "第幾列、第一個的位置、最後一個的位置（可省略）：1 3 4", "第几行、第一个的位置、最后一个的位置（可省略）：1 3 4";
    typed_sum: "The game’s letter, then its move: b2 4", "遊戲的字母，再接走法：b2 4", "游戏的字母，再接走法：b2 4";
    offline_share: "This copy runs from a file, so its address is no use to others. Give them these settings: they go after the # in any Nimsum address.",
        "這份 Nimsum 是從檔案開啟的，網址對別人沒有用。請給他們這些設定：接在任何 Nimsum 網址的 # 後面即可。", "这份 Nimsum 是从文件打开的，网址对别人没有用。请把这些设置给他们：接在任何 Nimsum 网址的 # 后面即可。";
    page_share: "Everyone who opens it gets this page.", "每個開啟的人都會看到這一頁。", "每个打开的人都会看到这一页。";

    practice: "Practice", "練習", "练习";
    practice_help: "Endless positions: find the winning move.", "題目無限：找出致勝的一步。", "题目无限：找出制胜的一步。";
    find_the_move: "Find the winning move.", "找出致勝的一步。", "找出制胜的一步。";
    streak(streak, level): "Streak *{streak}* · Level *{level}*", "連對 *{streak}* 題・第 *{level}* 級", "连对 *{streak}* 题 · 第 *{level}* 级";
    right_move: "*Right!* That leaves a losing position.", "*答對了！*這樣就留給對手一個必敗局面。", "*答对了！*这样就留给对手一个必败局面。";
    right_and_over: "*Right!* That wins the game.", "*答對了！*這一步就贏了。", "*答对了！*这一步就赢了。";
    refuted_by(order): "*Not that one.* The other player answers: {order}, and wins.", "*不是這一步。*對手會{order}，然後獲勝。", "*不是这一步。*对手会{order}，然后获胜。";
    refuted_at_once: "*Not that one.* That was the last move, and the last move loses.", "*不是這一步。*這是最後一步，而走最後一步的人輸。", "*不是这一步。*这是最后一步，而走最后一步的人输。";
    try_again: "Try again", "再試一次", "再试一次";
    next: "Next", "下一題", "下一题";
    skip: "Skip", "跳過", "跳过";
    no_puzzles: "These rules give no small position with a choice to make. Choose another game.", "這套規則找不到需要動腦的小局面，請換一種遊戲。", "这套规则找不到需要动脑的小局面，请换一种游戏。";

    worksheets: "Worksheets", "學習單", "练习纸";
    worksheets_help: "A page of positions to print, with an answer key.", "可列印的一頁題目，附解答。", "可打印的一页题目，附答案。";
    level: "Level", "難度", "难度";
    print: "Print", "列印", "打印";
    new_sheet: "New sheet", "換一份", "换一份";
    sheet_task: "It is your turn. If you can force a win, mark a winning move. If you cannot, tick “losing”.",
        "輪到你走。如果有必勝的走法，請標出一步；如果沒有，請勾選「必敗」。", "轮到你走。如果有必胜的走法，请标出一步；如果没有，请勾选“必败”。";
    sheet_name: "Name:", "姓名：", "姓名：";
    sheet_blanks: "☐ losing   ☐ winning, by:", "☐ 必敗　☐ 必勝，走法：", "☐ 必败　☐ 必胜，走法：";
    sheet_code(level, seed): "Level {level} · Seed {seed}", "難度 {level}・種子 {seed}", "难度 {level} · 种子 {seed}";
    answer_key: "Answer key", "解答", "答案";
    key_losing: "*Losing.* No move wins.", "*必敗。*沒有致勝的走法。", "*必败。*没有制胜的走法。";
    key_winning(moves): "*Winning.* {moves}.", "*必勝。*{moves}。", "*必胜。*{moves}。";
    key_or: "; or: ", "；或", "；或";
}

impl Lang {
    /// How to type a move.
    pub(crate) fn move_format(self, kinds: &[Kind]) -> &'static str {
        match kinds {
            [Kind::Nim | Kind::Batnum | Kind::Wythoff] => self.typed_take(),
            [Kind::Ferguson] => self.typed_share(),
            [Kind::Flip] => self.typed_turn(),
            [Kind::Division] => self.typed_divide(),
            [_] => self.typed_cut(),
            _ => self.typed_sum(),
        }
    }
}
