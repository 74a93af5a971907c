//! The games: their names, their rules and their moves.
//!
//! Taiwan calls a row 列 and a column 行; the mainland does the reverse.

use super::texts;
use crate::{games::Kind, play::Lang};

texts! {
    board: "game board", "棋盤", "棋盘";
    board_keys: "Arrow keys choose, Enter plays, Escape cancels.", "方向鍵選擇，Enter 確定，Esc 取消。", "方向键选择，回车键确定，Esc 取消。";
    press_confirm(order): "{order}. Confirm, or choose again.", "{order}。請確定，或重新選擇。", "{order}。请确定，或重新选择。";
    winning_move(label): "{label} (a winning move)", "{label}（致勝的一步）", "{label}（制胜的一步）";
    sum: "Sum", "遊戲的和", "游戏的和";
    sum_rule: "On your turn, move in any one of the games.", "輪到你時，任選一個遊戲走一步。", "轮到你时，任选一个游戏走一步。";
    in_component(words, letter): "{words} in game {letter}", "在遊戲 {letter} {words}", "在游戏 {letter} {words}";

    nim: "Nim", "拈", "尼姆";
    nim_rule: "Take as many stones as you like from one pile.", "從任一堆拿走石子，想拿幾顆都可以。", "从任意一堆取走石子，想取几颗都可以。";
    nim_prompt: "Pick a stone to take it and those after it.", "點一顆石子，拿走它和後面的石子。", "点一颗石子，取走它和后面的石子。";
    pile_of(pile, count): "Pile {pile}: {count} {count|stone|stones}", "第 {pile} 堆：{count} 顆", "第 {pile} 堆：{count} 颗";
    take_word: "Take", "拿走", "取走";
    take(count): "Take {count}", "拿走 {count} 顆", "取走 {count} 颗";
    take_from(count, pile): "Take {count} from pile {pile}", "從第 {pile} 堆拿走 {count} 顆", "从第 {pile} 堆取走 {count} 颗";
    took_from(count, pile): "took {count} from pile {pile}", "從第 {pile} 堆拿走了 {count} 顆", "从第 {pile} 堆取走了 {count} 颗";
    leaving(order, left): "{order}, leaving {left}", "{order}，剩下 {left}", "{order}，剩下 {left}";
    how_many_from(pile): "How many to take from pile {pile}", "要從第 {pile} 堆拿幾顆", "要从第 {pile} 堆取几颗";

    batnum: "BATNUM", "限量拈", "巴什博弈";
    batnum_rule: "Take stones from one pile, but only an allowed number.", "從任一堆拿石子，但只能拿規定的數量。", "从任意一堆取石子，但只能取规定的数量。";
    may_take(takes): "Take *{takes}* at a time, from one pile.", "每次從一堆拿 *{takes}* 顆。", "每次从一堆取 *{takes}* 颗。";
    may_take_squares: "Take a *square* number from one pile: 1, 4, 9, 16…", "每次從一堆拿*平方數*顆：1、4、9、16…", "每次从一堆取*平方数*颗：1、4、9、16…";
    too_few_left(smallest): "No pile has {smallest} stones, the smallest take.", "每一堆都不到 {smallest} 顆，而每次最少要拿這麼多。", "每一堆都不到 {smallest} 颗，而每次最少要取这么多。";
    between(low, high): "{low} to {high}", "{low} 到 {high}", "{low} 到 {high}";
    either(others, last): "{others} or {last}", "{others} 或 {last}", "{others} 或 {last}";

    ferguson: "Ferguson", "佛格森分糖", "弗格森分糖";
    ferguson_rule: "Empty one box, then share the other’s sweets between both.", "倒空一盒，再把另一盒的糖果分到兩盒。", "倒空一盒，再把另一盒的糖果分到两盒。";
    ferguson_prompt: "Choose the box to empty.", "選擇要倒空的盒子。", "选择要倒空的盒子。";
    ferguson_next: "Now choose where to split the other box.", "再選擇另一盒要從哪裡分開。", "再选择另一盒要从哪里分开。";
    box_of(number, count): "Box {number}: {count} {count|sweet|sweets}", "第 {number} 盒：{count} 顆糖果", "第 {number} 盒：{count} 颗糖果";
    box_number(number): "Box {number}", "第 {number} 盒", "第 {number} 盒";
    empty_box(number): "Empty box {number}", "倒空第 {number} 盒", "倒空第 {number} 盒";
    keep_box(number): "Keep box {number} after all", "不要倒空第 {number} 盒", "不倒空第 {number} 盒";
    share_into(number, first, second): "Empty box {number} and share out as {first} and {second}",
        "倒空第 {number} 盒，分成 {first} 和 {second}", "倒空第 {number} 盒，分成 {first} 和 {second}";
    shared_into(number, first, second): "emptied box {number} and shared out as {first} and {second}",
        "倒空了第 {number} 盒，分成 {first} 和 {second}", "倒空了第 {number} 盒，分成 {first} 和 {second}";
    how_many_across(number): "How many to move into box {number}", "要移幾顆到第 {number} 盒", "要移几颗到第 {number} 盒";
    move_word: "Move", "移過去", "移过去";

    flip: "Flip", "翻棋", "翻棋";
    flip_rule: "Turn a star face down, and turn over one piece left of it or above it.",
        "把一枚星星翻成背面，再翻轉它左邊或上方的一枚棋子。", "把一枚星星翻成背面，再翻转它左边或上方的一枚棋子。";
    flip_prompt: "Choose a star to turn face down.", "選一枚要翻成背面的星星。", "选一枚要翻成背面的星星。";
    flip_next: "Now choose a ringed piece to turn over with it.", "再選一枚有圈的棋子，一起翻轉。", "再选一枚带圈的棋子，一起翻转。";
    row(number): "Row {number}", "第 {number} 列", "第 {number} 行";
    square(row, column): "row {row}, column {column}", "第 {row} 列第 {column} 行", "第 {row} 行第 {column} 列";
    chosen(label): "Chosen: {label}", "已選取：{label}", "已选中：{label}";
    face_up(square): "Face up, {square}", "正面，{square}", "正面，{square}";
    face_down(square): "Face down, {square}", "背面，{square}", "背面，{square}";
    turn_pair(piece, partner): "Turn {piece} with {partner}", "翻轉{piece}和{partner}", "翻转{piece}和{partner}";
    turned_pair(piece, partner): "turned {piece} with {partner}", "翻轉了{piece}和{partner}", "翻转了{piece}和{partner}";

    division: "Division", "因數遊戲", "因数游戏";
    division_rule: "In one row, replace one or more numbers by smaller divisors.",
        "在同一列中，把一個或多個數換成比它小的因數。", "在同一行中，把一个或多个数换成比它小的因数。";
    division_prompt: "Choose a number to divide.", "選一個要變小的數。", "选一个要变小的数。";
    division_next: "Now choose what it becomes.", "再選它要變成哪個因數。", "再选它要变成哪个因数。";
    divisors_of(number): "Divisors of {number}", "{number} 的因數", "{number} 的因数";
    change(old, new): "{old} to {new}", "{old} 變成 {new}", "{old} 变成 {new}";
    in_column(what, column): "{what} (column {column})", "{what}（第 {column} 行）", "{what}（第 {column} 列）";
    more_in_row: "Change more numbers in this row, or confirm.", "可以再改同一列的其他數，或按確定。", "可以再改同一行的其他数，或按确定。";
    keep(number): "Keep {number}", "保留 {number}", "保留 {number}";
    and_more(list, count): "{list} and {count} more", "{list}，以及另外 {count} 個", "{list}，以及另外 {count} 个";
    divide_in(changes, row): "Change {changes} in row {row}", "把第 {row} 列的 {changes}", "把第 {row} 行的 {changes}";
    divided_in(changes, row): "changed {changes} in row {row}", "把第 {row} 列的 {changes}", "把第 {row} 行的 {changes}";
}

impl Lang {
    /// A game's name, and its rule in a sentence.
    pub(crate) fn game(self, kind: Kind) -> (&'static str, &'static str) {
        match kind {
            Kind::Nim => (self.nim(), self.nim_rule()),
            Kind::Batnum => (self.batnum(), self.batnum_rule()),
            Kind::Ferguson => (self.ferguson(), self.ferguson_rule()),
            Kind::Flip => (self.flip(), self.flip_rule()),
            Kind::Division => (self.division(), self.division_rule()),
        }
    }

    pub(crate) fn name_of(self, kinds: &[Kind]) -> &'static str {
        if let [only] = *kinds { self.game(only).0 } else { self.sum() }
    }
}
