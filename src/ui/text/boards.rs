//! The games: their names, their rules and their moves.
//!
//! Taiwan calls a row 列 and a column 行; the mainland does the reverse.

use super::texts;
use crate::{
    games::{Code, Kind, Leaving},
    play::Lang,
};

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
    batnum_prompt: "Pick a stone to take it and those after it. You cannot start from a faded one.", "點一顆石子，拿走它和後面的石子。淡色的不合規定，不能點。", "点一颗石子，取走它和后面的石子。淡色的不合规定，不能点。";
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
    in_column(column): " (column {column})", "（第 {column} 行）", "（第 {column} 列）";
    more_in_row: "Change more numbers in this row, or confirm.", "可以再改同一列的其他數，或按確定。", "可以再改同一行的其他数，或按确定。";
    keep(number): "Keep {number}", "保留 {number}", "保留 {number}";
    and_more(list, count): "{list} and {count} more", "{list}，以及另外 {count} 個", "{list}，以及另外 {count} 个";
    divide_in(changes, row): "Change {changes} in row {row}", "把第 {row} 列的 {changes}", "把第 {row} 行的 {changes}";
    divided_in(changes, row): "changed {changes} in row {row}", "把第 {row} 列的 {changes}", "把第 {row} 行的 {changes}";

    kayles: "Kayles", "凱爾斯撞柱", "开勒司撞柱";
    kayles_rule: "Knock down one skittle, or two that stand side by side.", "擊倒一支球瓶，或相鄰的兩支。", "击倒一个木瓶，或相邻的两个。";
    dawson: "Dawson’s Kayles", "道森撞柱", "道森撞柱";
    dawson_rule: "Knock down exactly two skittles that stand side by side.", "每次剛好擊倒相鄰的兩支球瓶。", "每次恰好击倒相邻的两个木瓶。";
    grundy: "Grundy’s game", "格倫迪分堆", "格兰迪分堆";
    grundy_rule: "Split one heap into two of different sizes.", "把一堆分成大小不同的兩堆。", "把一堆分成大小不同的两堆。";
    octal: "Take and break", "八進位遊戲", "八进制游戏";
    octal_rule: "Knock down neighbouring skittles, by any rule that an octal code can say.", "依八進位代碼所定的規則，擊倒相鄰的球瓶。", "按八进制代码规定的规则，击倒相邻的木瓶。";
    code_takes(choices): "Knock down {choices}.", "每次可以擊倒：{choices}。", "每次可以击倒：{choices}。";
    take_where(count, places): "*{count}* {places}", "*{count}* 支（{places}）", "*{count}* 个（{places}）";
    anywhere: "anywhere", "任何位置", "任何位置";
    whole_group: "as a whole group", "剛好整組", "恰好整组";
    at_an_end: "at the end of a longer group", "較長一組的頭尾", "较长一组的两端";
    in_the_middle: "inside a group", "一組的中間", "一组的中间";
    or_word: " or ", "或", "或";
    semicolon: "; ", "；", "；";
    or_split: "Or split a group in two.", "也可以只把一組分成兩組。", "也可以只把一组分成两组。";
    only_split: "Split a group in two.", "把一組分成兩組。", "把一组分成两组。";
    skittle_prompt: "Choose the first skittle to knock down.", "選第一支要擊倒的球瓶。", "选第一个要击倒的木瓶。";
    skittle_next: "Now choose the last: the same one, to take it alone.", "再選最後一支；只擊倒一支就再點它一次。", "再选最后一个；只击倒一个就再点它一次。";
    skittle_next_or_split: "Now choose the last, or the one before it to split there.", "再選最後一支；點它前一支則是從這裡分開。", "再选最后一个；点它前一个则是从这里分开。";
    split_prompt: "Pick where the second heap starts.", "選擇第二堆從哪一顆開始。", "选择第二堆从哪一颗开始。";
    skittle(number, row): "Skittle {number} of row {row}", "第 {row} 列第 {number} 支", "第 {row} 行第 {number} 个";
    row_of(row, sizes): "Row {row}: groups of {sizes}", "第 {row} 列：各組是 {sizes}", "第 {row} 行：各组是 {sizes}";
    heap_in_row(size, row): "The {size} in row {row}", "第 {row} 列 {size} 個的那組", "第 {row} 行 {size} 个的那组";
    knock_down(which, row): "Knock down no. {which} in row {row}", "擊倒第 {row} 列的第 {which} 支", "击倒第 {row} 行的第 {which} 个";
    knocked_down(which, row): "knocked down no. {which} in row {row}", "擊倒了第 {row} 列的第 {which} 支", "击倒了第 {row} 行的第 {which} 个";
    split_into(size, row, left, right): "Split the {size} in row {row} into {left} and {right}", "把第 {row} 列的 {size} 分成 {left} 和 {right}", "把第 {row} 行的 {size} 分成 {left} 和 {right}";
    did_split_into(size, row, left, right): "split the {size} in row {row} into {left} and {right}", "把第 {row} 列的 {size} 分成了 {left} 和 {right}", "把第 {row} 行的 {size} 分成了 {left} 和 {right}";
    how_many_to_take: "How many to take", "要拿幾個", "要取几个";
    how_many_to_the_left: "How many to leave on the left", "左邊要留幾個", "左边要留几个";
    left_word: "On the left", "左邊留", "左边留";

    wythoff: "Wythoff", "威佐夫遊戲", "威佐夫博弈";
    wythoff_rule: "Take any number from one pile, or the same number from both.", "從一堆拿任意顆，或從兩堆各拿一樣多。", "从一堆取任意颗，或从两堆各取一样多。";
    wythoff_prompt: "The row 1+2 takes from both piles. Or move the queen.", "「1+2」那一列是兩堆一起拿，也可以移動皇后。", "“1+2”那一行是两堆一起取，也可以移动皇后。";
    both_piles: "Both piles", "兩堆一起", "两堆一起";
    take_from_both(count): "Take {count} from both piles", "從兩堆各拿走 {count} 顆", "从两堆各取走 {count} 颗";
    took_from_both(count): "took {count} from both piles", "從兩堆各拿走了 {count} 顆", "从两堆各取走了 {count} 颗";
    queen_to(column, row, order): "Queen to {column}, {row}: {order}", "皇后走到 {column}, {row}：{order}", "皇后走到 {column}, {row}：{order}";
    queen_row(row): "Queen’s board, line {row}", "皇后棋盤，第 {row} 橫線", "皇后棋盘，第 {row} 横线";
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
            Kind::Kayles => (self.kayles(), self.kayles_rule()),
            Kind::Dawson => (self.dawson(), self.dawson_rule()),
            Kind::Grundy => (self.grundy(), self.grundy_rule()),
            Kind::Octal => (self.octal(), self.octal_rule()),
            Kind::Wythoff => (self.wythoff(), self.wythoff_rule()),
        }
    }

    /// An octal code in words.
    pub(crate) fn code_rule(self, code: &Code) -> String {
        let choice = |take: u32| {
            let places = Leaving::ALL.into_iter().zip([
                self.whole_group(),
                self.at_an_end(),
                self.in_the_middle(),
            ]);
            let places: Vec<&str> =
                places.filter(|place| code.allows(take, place.0)).map(|place| place.1).collect();
            self.take_where(
                take,
                if places.len() == 3 {
                    self.anywhere().into()
                } else {
                    places.join(self.or_word())
                },
            )
        };
        let choices: Vec<String> = code.takes().filter(|&take| take > 0).map(choice).collect();
        if choices.is_empty() {
            return self.only_split().into();
        }
        let split = if code.allows(0, Leaving::TwoHeaps) { self.or_split() } else { "" };
        self.sentences(&[&self.code_takes(choices.join(self.semicolon())), split])
    }

    pub(crate) fn name_of(self, kinds: &[Kind]) -> &'static str {
        if let [only] = *kinds { self.game(only).0 } else { self.sum() }
    }
}
