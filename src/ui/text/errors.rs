//! Why a link, a value or a move was refused.

use super::texts;
use crate::{
    games::{Fault, Kind, ParseError},
    play::{Lang, LinkError},
    theory::IllegalMove,
};

texts! {
    link_refused: "This link cannot be opened.", "無法開啟這個連結。", "无法打开这个链接。";
    link_flawed: "Part of this link was left out.", "連結有一部分無法套用。", "链接有一部分无法使用。";
    in_key(key, cause): "Its “{key}” is wrong. {cause}", "「{key}」有誤：{cause}", "“{key}”有误：{cause}";
    other_game_shown: "The game below is not the one in the link.", "下面這一局不是連結裡的那一局。", "下面这一局不是链接里的那一局。";
    play_up_to(count): "Open the game after {count} {count|move|moves}", "開啟走到第 {count} 步的棋局", "打开走到第 {count} 步的对局";
    play_from_start: "Open the game from its start", "從頭開啟這一局", "从头打开这一局";
    in_row(row, cause): "Row {row}: {cause}", "第 {row} 列：{cause}", "第 {row} 行：{cause}";

    no_position(game): "“{game}” has no piles or grid. Give them for every game, or for none.", "「{game}」沒有寫出局面。請每個遊戲都寫，或全都不寫。", "“{game}”没有写出局面。请每个游戏都写，或全都不写。";
    unplayable: "Such a deal would have no move at all. Use larger piles.", "這樣排出來的局一步也不能走，請把數量加大。", "这样摆出的局一步也不能走，请把数量加大。";
    missing: "A number is missing.", "少了一個數字。", "缺少一个数字。";
    missing_rule: "Give the rule, a colon, then the piles, as in batnum:1-3:21 or octal:0.77:9.",
        "請先寫規則，加上冒號，再寫各堆數量，例如 batnum:1-3:21 或 octal:0.77:9。", "请先写规则，加上冒号，再写各堆数量，例如 batnum:1-3:21 或 octal:0.77:9。";
    unknown_game(text, games): "There is no game called “{text}”. The games are {games}.",
        "沒有叫做「{text}」的遊戲。可用的有 {games}。", "没有叫“{text}”的游戏。可用的有 {games}。";
    unknown_value(text, values): "“{text}” is not one of {values}.", "「{text}」不是 {values} 其中之一。", "“{text}”不是 {values} 之一。";
    not_a_number(text): "“{text}” is not a whole number.", "「{text}」不是整數。", "“{text}”不是整数。";
    out_of_range(text, min, max): "{text} is outside the limits: use a number from {min} to {max}.",
        "{text} 超出範圍：請用 {min} 到 {max} 的數字。", "{text} 超出范围：请用 {min} 到 {max} 的数字。";
    not_a_code(text): "“{text}” is not an octal code. A code looks like 0.77: a 0 or a 4, a point, then up to 16 digits from 0 to 7. It must allow some move.",
        "「{text}」不是八進位代碼。請以 0. 或 4. 開頭，接最多 16 個 0 到 7 的數字，且至少要有一種走法，例如 0.77。", "“{text}”不是八进制代码。请以 0. 或 4. 开头，接最多 16 个 0 到 7 的数字，且至少要有一种走法，例如 0.77。";
    too_many_pieces(most): "There are too many pieces: the limit is {most} in all.", "棋子太多了：總共最多 {most} 個。", "棋子太多了：总共最多 {most} 个。";
    backwards_range(text): "The range “{text}” runs backwards: put the smaller number first.",
        "範圍「{text}」寫反了：小的數字要放前面。", "范围“{text}”写反了：小的数字要放在前面。";
    ambiguous(text): "“{text}” can be read in two ways. Use one kind of separator, and none inside a number.",
        "「{text}」有兩種讀法。請只用一種分隔符號，數字裡不要加千分位。", "“{text}”有两种读法。请只用一种分隔符，数字里不要加千分位。";
    too_many_numbers(most): "There are too many numbers: the limit is {most}.", "數字太多了：最多 {most} 個。", "数字太多了：最多 {most} 个。";
    too_many_rows(most): "There are too many rows: the limit is {most}.", "列數太多了：最多 {most} 列。", "行数太多了：最多 {most} 行。";
    too_many_games(most): "A sum can have at most {most} games.", "最多只能同時放 {most} 個遊戲。", "最多只能同时放 {most} 个游戏。";
    wrong_count(expected, found): "There should be {expected} {expected|number|numbers}, not {found}.",
        "應該有 {expected} 個數字，卻有 {found} 個。", "应该有 {expected} 个数字，却有 {found} 个。";
    too_long(most): "It is too long: the limit is {most} characters.", "太長了：最多 {most} 個字元。", "太长了：最多 {most} 个字符。";
    newer_version(text): "Version {text} needs a newer Nimsum. Reload while online to update.",
        "第 {text} 版的連結需要較新版本的 Nimsum。請連上網路後重新整理。", "第 {text} 版的链接需要较新版本的 Nimsum。请联网后刷新页面。";
    bad_move(text, cause): "The move “{text}” cannot be played. {cause}", "「{text}」這一步不能走。{cause}", "“{text}”这一步不能走。{cause}";

    game_over: "The game is already over.", "這一局已經結束了。", "这一局已经结束了。";
    malformed: "That is not how a move in this game is written.", "這不是這個遊戲的走法格式。", "这不是这个游戏的走法格式。";
    no_such_place: "There is no such pile or piece.", "沒有這一堆或這個位置。", "没有这一堆或这个位置。";
    no_change: "A move must change something: take at least 1.", "每一步都要有變化：至少拿 1 顆。", "每一步都要有变化：至少取 1 颗。";
    too_few(count): "The pile has only {count}.", "這一堆只有 {count} 顆。", "这一堆只有 {count} 颗。";
    take_not_allowed: "The rules do not allow taking that number.", "規則不允許拿這個數量。", "规则不允许取这个数量。";
    bad_split: "The rules do not allow that split.", "規則不允許這樣分。", "规则不允许这样分。";
    not_face_up: "The first piece must be face up.", "第一枚棋子必須正面朝上。", "第一枚棋子必须正面朝上。";
    bad_partner: "The second piece must be left of the first, or above it.",
        "第二枚棋子必須在第一枚的左邊或上方。", "第二枚棋子必须在第一枚的左边或上方。";
    not_a_divisor: "The new number must be a smaller divisor of the old one.",
        "新的數必須是原數的因數，而且比它小。", "新的数必须是原数的因数，而且比它小。";
}

impl Lang {
    pub(crate) fn link_error(self, error: &LinkError) -> String {
        let cause = self.parse_error(&error.cause);
        error.key.map_or_else(|| cause.clone(), |key| self.in_key(key, &cause))
    }

    pub(crate) fn parse_error(self, ParseError { fault, text, row }: &ParseError) -> String {
        let cause = match *fault {
            Fault::Missing => self.missing().into(),
            Fault::NoPosition => self.no_position(text),
            Fault::Unplayable => self.unplayable().into(),
            Fault::MissingRule => self.missing_rule().into(),
            Fault::UnknownGame => self.unknown_game(
                text,
                self.list(&Kind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>()),
            ),
            Fault::UnknownValue(values) => self.unknown_value(text, self.list(values)),
            Fault::NotANumber => self.not_a_number(text),
            Fault::OutOfRange { min, max } => self.out_of_range(text, min, thousands(max)),
            Fault::NotACode => self.not_a_code(text),
            Fault::TooManyPieces(most) => self.too_many_pieces(thousands(most)),
            Fault::BackwardsRange => self.backwards_range(text),
            Fault::Ambiguous => self.ambiguous(text),
            Fault::TooManyNumbers(most) => self.too_many_numbers(most),
            Fault::TooManyRows(most) => self.too_many_rows(most),
            Fault::TooManyComponents(most) => self.too_many_games(most),
            Fault::WrongCount { expected, found } => self.wrong_count(expected, found),
            Fault::TooLong(most) => self.too_long(thousands(most as u32)),
            Fault::NewerVersion => self.newer_version(text),
            Fault::Illegal(illegal) => self.bad_move(text, self.illegal(illegal)),
        };
        row.map_or_else(|| cause.clone(), |row| self.in_row(row, &cause))
    }

    pub(crate) fn illegal(self, illegal: IllegalMove) -> String {
        let cause = match illegal {
            IllegalMove::GameOver => self.game_over(),
            IllegalMove::Malformed => self.malformed(),
            IllegalMove::NoSuchPlace => self.no_such_place(),
            IllegalMove::NoChange => self.no_change(),
            IllegalMove::TooFew { available } => return self.too_few(thousands(available)),
            IllegalMove::TakeNotAllowed => self.take_not_allowed(),
            IllegalMove::BadSplit => self.bad_split(),
            IllegalMove::FaceDown => self.not_face_up(),
            IllegalMove::BadPartner => self.bad_partner(),
            IllegalMove::NotADivisor => self.not_a_divisor(),
        };
        cause.into()
    }
}

/// `1,000,000`, as all three languages write it.
pub(crate) fn thousands(number: u32) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}
