//! The frame of the page, and the course of a game.

use super::texts;
use crate::play::{Lang, Opponent};

texts! {
    title: "Nimsum: play Nim, and see why the winner wins", "Nimsum：玩拈遊戲，看懂贏家為什麼贏", "Nimsum：玩尼姆游戏，看懂赢家为什么赢";
    share: "Share", "分享", "分享";
    settings: "Settings", "設定", "设置";
    close: "Close", "關閉", "关闭";
    cancel: "Cancel", "取消", "取消";
    confirm: "Confirm", "確定", "确定";
    undo: "Undo", "復原", "撤销";
    redo: "Redo", "重做", "重做";
    hint: "Hint", "提示", "提示";
    moves: "Moves", "紀錄", "记录";
    new_game: "New game", "新的一局", "新游戏";
    replay: "Replay this deal", "同一局再玩一次", "重玩本局";
    learn_to_win: "Learn how to win", "學習怎麼贏", "学习怎么赢";
    swap_sides: "Swap sides", "交換先後手", "交换先后手";
    game_controls: "Game controls", "遊戲操作", "游戏操作";
    change_game(game): "{game}: choose another game", "{game}：換一種遊戲", "{game}：换一种游戏";

    last_stone_wins: "Whoever takes the last stone *wins*", "拿到最後一顆的人*贏*", "取走最后一颗的人*获胜*";
    last_stone_loses: "Whoever takes the last stone *loses*", "拿到最後一顆的人*輸*", "取走最后一颗的人*算输*";
    last_move_wins: "Whoever makes the last move *wins*", "走最後一步的人*贏*", "走最后一步的人*获胜*";
    last_move_loses: "Whoever makes the last move *loses*", "走最後一步的人*輸*", "走最后一步的人*算输*";

    you: "You", "你", "你";
    the_computer: "The computer", "電腦", "电脑";
    computer: "Computer", "電腦", "电脑";
    player(number): "Player {number}", "玩家{number}", "玩家{number}";
    perfect: "Perfect", "完美", "完美";
    clever: "Clever", "聰明", "聪明";
    random: "Random", "隨機", "随机";
    second_person: "A second person", "另一位玩家", "另一位玩家";
    guessing: "Best guess", "沒有把握", "没有把握";
    computer_of(strength): "Computer · {strength}", "電腦・{strength}", "电脑 · {strength}";
    score: "Score", "比數", "比分";

    moved(who, did): "{who} {did}.", "{who}{did}。", "{who}{did}。";
    your_turn: "Your turn.", "輪到你了。", "轮到你了。";
    turn_of(who): "{who} to move.", "輪到{who}。", "轮到{who}。";
    thinking(who): "{who} is thinking…", "{who}正在想…", "{who}正在思考…";
    waiting(who): "{who} is ready to move.", "{who}準備好了。", "{who}准备好了。";
    loading: "Loading…", "載入中…", "正在加载…";
    working: "Working it out", "計算中", "正在计算";
    let_computer_start: "Let the computer start", "讓電腦先走", "让电脑先走";
    let_computer_move: "Let the computer move", "讓電腦走這一步", "让电脑走这一步";
    not_certain: "This position is too large to solve, so the computer is no longer certain of its moves.",
        "這個局面太大，算不完，電腦不再有把握。", "这个局面太大，算不完，电脑不再有把握。";

    hint_wins(order): "Hint: {order}. That wins with best play.", "提示：{order}。之後都走對就會贏。", "提示：{order}。之后都走对就能赢。";
    hint_stalls(order): "No move wins against best play. Play for time: {order}.", "對手不出錯就贏不了。先拖延：{order}。", "对手不出错就赢不了。先拖延：{order}。";
    hint_undo(order): "No move wins against best play. Try Undo, or play for time: {order}.",
        "對手不出錯就贏不了。可以復原，或先拖延：{order}。", "对手不出错就赢不了。可以撤销，或先拖延：{order}。";
    hint_swap(order): "No move wins against best play. Go second, or play for time: {order}.",
        "對手不出錯就贏不了。可以改走後手，或先拖延：{order}。", "对手不出错就赢不了。可以改走后手，或先拖延：{order}。";
    hint_guess(order): "Too large to be certain. A guess: {order}.", "局面太大，無法確定。猜測：{order}。", "局面太大，无法确定。猜测：{order}。";

    stop(sentence): "{sentence}.", "{sentence}。", "{sentence}。";
    back_at(count): "Back at move {count}.", "回到第 {count} 步。", "回到第 {count} 步。";
    starts_at(position): "The game starts at {position}.", "開局是 {position}。", "开局是 {position}。";
    you_win: "You win!", "你贏了！", "你赢了！";
    wins(who): "{who} wins", "{who}贏了", "{who}赢了";
    took_last_wins(who): "{who} took the last stone, and the last stone wins.",
        "{who}拿到最後一顆，而拿到最後一顆的人贏。", "{who}取走了最后一颗，而取走最后一颗的人获胜。";
    took_last_loses(who): "{who} took the last stone, and the last stone loses.",
        "{who}拿到最後一顆，而拿到最後一顆的人輸。", "{who}取走了最后一颗，而取走最后一颗的人算输。";
    stuck_loses(who): "{who} had no move left, and the last move wins.",
        "{who}已經無步可走，而走最後一步的人贏。", "{who}已经无步可走，而走最后一步的人获胜。";
    stuck_wins(who): "{who} had no move left, and the last move loses.",
        "{who}已經無步可走，而走最後一步的人輸。", "{who}已经无步可走，而走最后一步的人算输。";

    set_aside: "Your last game was not finished.", "上一局還沒下完。", "上一局还没下完。";
    go_back_to_it: "Go back to it", "回到上一局", "返回上一局";
    no_moves_yet: "No moves yet.", "還沒有人走。", "还没有人走。";
    earlier_moves(count): "{count} earlier {count|move is|moves are} not listed.", "更早的 {count} 步未列出。", "更早的 {count} 步未列出。";
}

impl Lang {
    pub(crate) fn strength(self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Perfect => self.perfect(),
            Opponent::Clever => self.clever(),
            Opponent::Random => self.random(),
            Opponent::Human => self.second_person(),
        }
    }
}
