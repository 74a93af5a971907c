//! Settings, sharing, the game picker and the editor.

use super::texts;

texts! {
    next_game: "Start a game", "開始新的一局", "开始新游戏";
    the_last_stone: "The last stone", "拿到最後一顆", "取走最后一颗";
    the_last_move: "The last move", "走最後一步", "走最后一步";
    rule_wins: "Wins", "算贏", "算赢";
    rule_loses: "Loses (misère)", "算輸", "算输";
    by_seed: "By seed", "依種子隨機", "按种子随机";
    number_of_piles: "Number of piles", "堆數", "堆数";
    number_of_rows: "Number of rows", "列數", "行数";
    stones_per_pile: "Stones per pile", "每堆的數量", "每堆的数量";
    pieces_per_row: "Pieces per row", "每列的個數", "每行的个数";
    number_or_range(most): "A number or a range, up to {most}.", "一個數字或範圍，最多 {most}。", "一个数字或范围，最多 {most}。";
    range_or_sizes(most): "A range such as 5-31, or exact sizes such as 3,4,5. Up to {most}.",
        "範圍如 5-31，或逐堆指定如 3,4,5。最多 {most}。", "范围如 5-31，或逐堆指定如 3,4,5。最多 {most}。";
    set_by_sizes: "Set by the exact sizes.", "由指定的各堆數量決定。", "由指定的各堆数量决定。";
    usual: "as usual", "預設", "默认";
    allowed_takes: "Allowed takes", "可以拿的數量", "可以取的数量";
    takes_help: "Such as 1-3, or 1,3,4, or squares.", "例如「1-3」、「1,3,4」或「平方數」。", "例如“1-3”、“1,3,4”或“平方数”。";
    octal_code: "Octal code", "八進位代碼", "八进制代码";
    code_help: "Such as 0.137. The Lab builds one from plain choices.", "例如 0.137。實驗室可以用勾選的方式編出代碼。", "例如 0.137。实验室可以用勾选的方式编出代码。";
    who_starts: "Who starts", "誰先走", "谁先走";
    seed: "Seed", "亂數種子", "随机种子";
    seed_help(seed): "The same seed gives the same deal. This game’s is {seed}.",
        "相同的種子會排出相同的開局。這一局是 {seed}。", "相同的种子会生成相同的开局。这一局是 {seed}。";
    fresh_seed: "a fresh one", "隨機產生", "随机生成";
    start: "Start", "開始", "开始";
    opponent: "Opponent", "對手", "对手";
    perfect_help: "Perfect never misses a win.", "「完美」只要能贏就絕不放過。", "“完美”只要能赢就绝不放过。";
    clever_help: "Clever sees only a few moves ahead. You can beat it.", "「聰明」只看得到後面幾步，你贏得了它。", "“聪明”只看得到后面几步，你能赢它。";
    random_help: "Random plays any legal move.", "「隨機」會隨便走一步。", "“随机”会随便走一步。";
    person_help: "Take turns at this screen.", "兩人在同一個螢幕輪流走。", "两人在同一个屏幕上轮流走。";
    reset_score: "Reset the score", "比數歸零", "比分清零";
    pace: "The computer moves", "電腦走棋", "电脑走棋";
    pace_normal: "After a pause", "稍等一下", "稍等一下";
    pace_instant: "At once", "立刻", "立即";
    pace_step: "When told", "等指令", "等指令";
    language: "Language", "語言", "语言";
    theme: "Theme", "外觀", "主题";
    theme_system: "System", "跟隨系統", "跟随系统";
    theme_light: "Light", "淺色", "浅色";
    theme_dark: "Dark", "深色", "深色";

    what_to_share: "What to share", "要分享什麼", "要分享什么";
    this_challenge: "This challenge", "這道挑戰", "这道挑战";
    game_so_far: "This game so far", "目前的棋局", "当前的对局";
    challenge_help: "Everyone who opens it gets this deal and these rules, from the start.",
        "每個開啟的人都會從頭玩同一局，規則也相同。", "每个打开的人都会从头玩同一局，规则也相同。";
    so_far_help: "It opens at this position, with the moves that led here.", "開啟後就是現在的局面，連同走過的每一步。", "打开后就是现在的局面，连同走过的每一步。";
    link: "Link", "連結", "链接";
    copy: "Copy", "複製", "复制";
    copied: "Copied.", "已複製。", "已复制。";
    copy_by_hand: "The link is selected: copy it with Ctrl+C, or a long press.", "已選取連結：請按 Ctrl+C 或長按來複製。", "已选中链接：请按 Ctrl+C 或长按复制。";
    send: "Send…", "傳送…", "发送…";
    qr_code: "QR code of the link", "連結的 QR 碼", "链接的二维码";
    too_long_for_qr: "This link is too long for a QR code. Copy it instead.", "這個連結太長，做不成 QR 碼，請改用複製。", "这个链接太长，无法生成二维码，请改用复制。";

    games: "Games", "遊戲", "游戏";
    daily: "Daily challenge", "每日挑戰", "每日挑战";
    daily_help: "One deal for everyone today, and you can always win it.", "今天大家都玩同一局，而且你一定有辦法贏。", "今天大家都玩同一局，而且你一定有办法赢。";
    sums: "Several games at once", "同時玩好幾個遊戲", "同时玩好几个游戏";
    edit_position: "Edit the position", "編輯局面", "编辑局面";
    edit_help: "Build any game or sum, or paste one.", "自己排出任何局面，也可以貼上。", "自己摆出任何局面，也可以粘贴。";
    notation: "Notation", "局面記法", "局面记法";
    notation_help: "Type a position such as nim:3,4+ferguson:5,8, or paste piles or a grid from a spreadsheet.",
        "輸入局面，例如 nim:3,4+ferguson:5,8，或從試算表貼上數字。", "输入局面，例如 nim:3,4+ferguson:5,8，或从电子表格粘贴数字。";
    play_this: "Play this position", "玩這個局面", "玩这个局面";
    add_game: "Add a game", "加入遊戲", "添加游戏";
    remove(what): "Remove {what}", "移除{what}", "移除{what}";
    pile(number): "Pile {number}", "第 {number} 堆", "第 {number} 堆";
    one_more(what): "{what}: one more", "{what}：多一個", "{what}：多一个";
    one_fewer(what): "{what}: one fewer", "{what}：少一個", "{what}：少一个";
    add_pile: "Add a pile", "加一堆", "加一堆";
    add_row: "Add a row", "加一列", "加一行";
    add_column: "Add a column", "加一行", "加一列";
    remove_column: "Remove a column", "減一行", "减一列";
}
