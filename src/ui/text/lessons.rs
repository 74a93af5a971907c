//! The lessons. `views/learn/lessons.rs` says which position goes with each text.

use super::texts;

texts! {
    learn_title: "Learn why the winner wins", "看懂贏家為什麼贏", "看懂赢家为什么赢";
    learn_intro: "Short lessons, each ending in a win against the perfect computer.", "每一課都很短，最後你會親手打敗完美的電腦。", "每一课都很短，最后你会亲手战胜完美的电脑。";
    all_lessons: "All lessons", "所有課程", "全部课程";
    steps_done(done, all): "{done} of {all} steps done", "已完成 {done}/{all} 步", "已完成 {done}/{all} 步";
    lesson_done: "✓ Done", "✓ 已完成", "✓ 已完成";
    step_of(step, all): "Step {step} of {all}", "第 {step} 步，共 {all} 步", "第 {step} 步，共 {all} 步";
    next_step: "Next step", "繼續", "继续";
    next_lesson: "Next lesson", "下一課", "下一课";
    ask_outcome: "For the player to move, is this position winning or losing?", "對輪到的人來說，這是必勝還是必敗？", "对轮到的人来说，这是必胜还是必败？";
    ask_value: "What is its Grundy value?", "它的 SG 值是多少？", "它的 SG 值是多少？";
    answer_winning: "Winning", "必勝", "必胜";
    answer_losing: "Losing", "必敗", "必败";
    right: "*Right!*", "*答對了！*", "*答对了！*";
    not_so: "*Not so.*", "*不對。*", "*不对。*";
    value_reached(value): "Not {value}: a move reaches that value, so it is not missing.", "不是 {value}：有一步能走到這個值，它沒有缺。", "不是 {value}：有一步能走到这个值，它没有缺。";
    value_too_high(value): "Not {value}: a smaller number is missing.", "不是 {value}：還有更小的數沒出現。", "不是 {value}：还有更小的数没出现。";
    value_wrong(value): "Not {value}. Read the step again, and try another.", "不是 {value}。再讀一次說明，換個答案試試。", "不是 {value}。再读一遍说明，换个答案试试。";
    slipped: "The computer holds the win now. Undo, and look again.", "勝利已經到了電腦手上。請復原，再想想。", "胜利已经到了电脑手里。请撤销，再想想。";
    help_panel: "To help you", "小幫手", "小帮手";

    one_pile: "One pile", "一堆石子", "一堆石子";
    one_pile_1: "There is one pile, and you may take 1, 2 or 3 stones. Whoever takes the last stone wins. Win right now.",
        "只有一堆，每次可以拿 1、2 或 3 顆，拿到最後一顆的人贏。現在就贏下來吧。", "只有一堆，每次可以取 1、2 或 3 颗，取走最后一颗的人获胜。现在就赢下来吧。";
    one_pile_2: "Now there are 4. Try each of your three moves in your head. What can the other player do next?",
        "現在有 4 顆。在心裡把三種拿法都試一遍：對手接下來能怎麼拿？", "现在有 4 颗。在心里把三种取法都试一遍：对手接下来能怎么取？";
    one_pile_3: "So 4 is a trap: whoever has to move there loses. Here are 6 stones. Set the trap.",
        "所以 4 顆是陷阱：輪到誰，誰就輸。這裡有 6 顆，請設下陷阱。", "所以 4 颗是陷阱：轮到谁，谁就输。这里有 6 颗，请设下陷阱。";
    one_pile_4: "Whatever the other player takes, you can take enough to make 4 between you. So 8 is a trap too: it leads to 4.",
        "不管對手拿幾顆，你都能讓兩人合計拿 4 顆。所以 8 顆也是陷阱：它會變成 4 顆。", "不管对手取几颗，你都能让两人合计取 4 颗。所以 8 颗也是陷阱：它会变成 4 颗。";
    one_pile_5: "The traps are 4, 8, 12, 16, 20. Leave one every time, and even the perfect computer cannot stop you.",
        "陷阱是 4、8、12、16、20。每次都留下其中一個，連完美的電腦也擋不住你。", "陷阱是 4、8、12、16、20。每次都留下其中一个，连完美的电脑也挡不住你。";

    backwards: "Working backwards", "倒著想", "倒着想";
    backwards_1: "A new rule: take 1, 3 or 4. To find the traps, start from the end. With 0 stones you have lost. With 1 you win. What about 2?",
        "新規則：每次拿 1、3 或 4 顆。要找陷阱，就從終局往回想。剩 0 顆時你已經輸了，剩 1 顆你會贏。那 2 顆呢？", "新规则：每次取 1、3 或 4 颗。要找陷阱，就从终局往回想。剩 0 颗时你已经输了，剩 1 颗你会赢。那 2 颗呢？";
    backwards_2: "A position is *winning* if some move leads to a losing one. The table shows what we know so far. Move from 5 to a losing position.",
        "只要有一步能走到必敗局面，這個局面就是*必勝*。表格列出目前知道的結果。請從 5 顆走到必敗局面。", "只要有一步能走到必败局面，这个局面就是*必胜*。表格列出了目前知道的结果。请从 5 颗走到必败局面。";
    backwards_3: "A position is *losing* if every move leads to a winning one. From 7 you can reach 6, 4 and 3. Look them up.",
        "如果每一步都走到必勝局面，這個局面就是*必敗*。從 7 顆可以走到 6、4、3 顆，查查表吧。", "如果每一步都走到必胜局面，这个局面就是*必败*。从 7 颗可以走到 6、4、3 颗，查查表吧。";
    backwards_4: "Those two rules fill in the whole table, one number at a time. Use it to beat the computer from 19.",
        "用這兩條規則，就能一格一格填完整張表。用它從 19 顆打敗電腦吧。", "用这两条规则，就能一格一格填完整张表。用它从 19 颗战胜电脑吧。";

    mirror: "Two piles and mirroring", "兩堆與模仿", "两堆与模仿";
    mirror_1: "This is Nim: take as many as you like, but from one pile only. Start small, with two single stones.",
        "這就是拈：想拿幾顆都可以，但一次只能從一堆拿。先從兩顆單獨的石子開始。", "这就是尼姆：想取几颗都可以，但一次只能从一堆取。先从两颗单独的石子开始。";
    mirror_2: "Now two equal piles. Suppose that the other player copies each of your moves in the other pile. Who takes the last stone?",
        "現在兩堆一樣多。假如你每拿一次，對手就在另一堆照著拿，誰會拿到最後一顆？", "现在两堆一样多。假如你每取一次，对手就在另一堆照着取，谁会取走最后一颗？";
    mirror_3: "Equal piles are a trap, because the copier always has a move. Set it.", "兩堆一樣多就是陷阱，因為模仿的人永遠有步可走。請設下這個陷阱。", "两堆一样多就是陷阱，因为模仿的人永远有步可走。请设下这个陷阱。";
    mirror_4: "Make the piles equal, then be the mirror to the end.", "先讓兩堆一樣多，然後一路模仿到底。", "先让两堆一样多，然后一路模仿到底。";

    binary: "Three piles and binary", "三堆與二進位", "三堆与二进制";
    binary_1: "With three piles, mirror *groups* instead. Split each pile into 1s, 2s, 4s and 8s, biggest first. Here the 2s make a pair, and so do the 1s.",
        "三堆時，改成一*組*一組地模仿。把每堆分成 1、2、4、8 顆一組，先分大的。這裡 2 顆的組成對，1 顆的組也成對。", "三堆时，改成一*组*一组地模仿。把每堆分成 1、2、4、8 颗一组，先分大的。这里 2 颗的组成对，1 颗的组也成对。";
    binary_2: "When every group has a partner, any move breaks a pair, and the other player can mend it. Here one group has no partner. Leave only pairs.",
        "每一組都成對時，怎麼走都會拆散一對，對手又能補回來。這裡有一組落單了，請讓每一組都成對。", "每一组都成对时，怎么走都会拆散一对，对手又能补回来。这里有一组落单了，请让每一组都成对。";
    binary_3: "The table writes a 1 for each group: that is binary. An odd column is a group with no partner. Find a pile that has the leftmost one, and change it so that every column is even.",
        "表格把有的組寫成 1，這就是二進位。奇數欄代表有一組落單。找出含有最左邊奇數欄的那一堆，改變它，讓每一欄都是偶數。", "表格把有的组写成 1，这就是二进制。奇数栏代表有一组落单。找出含有最左边奇数栏的那一堆，改变它，让每一栏都是偶数。";
    binary_4: "The odd columns add up to the *nim-sum*. Leave a nim-sum of 0 on every turn, and you win.",
        "奇數欄加起來就是*拈和*。每一步都讓拈和變成 0，你就贏了。", "奇数栏加起来就是*尼姆和*。每一步都让尼姆和变成 0，你就赢了。";

    misere: "The misère twist", "反過來玩", "反过来玩";
    misere_1: "Turn the goal around: now whoever takes the last stone *loses*. This is called misère play.", "把目標反過來：現在拿到最後一顆的人*輸*。這叫做 misère 玩法。", "把目标反过来：现在取走最后一颗的人*输*。这叫作 misère 玩法。";
    misere_2: "With only single stones there is nothing to choose: you take one each, in turn. Who gets the last?", "只剩單顆時沒得選：兩人輪流各拿一顆。最後一顆是誰的？", "只剩单颗时没得选：两人轮流各取一颗。最后一颗是谁的？";
    misere_3: "An odd number of single stones is the trap. When only one pile is above 1, you can always set it.", "奇數堆單顆就是陷阱。只剩一堆大於 1 時，你一定設得出來。", "奇数堆单颗就是陷阱。只剩一堆大于 1 时，你一定设得出来。";
    misere_4: "Until then, nothing changes: leave a nim-sum of 0. When only one pile is above 1, switch, and leave an odd number of single stones.",
        "在那之前一切照舊：讓拈和變成 0。等到只剩一堆大於 1，再換策略，留下奇數堆單顆。", "在那之前一切照旧：让尼姆和变成 0。等到只剩一堆大于 1，再换策略，留下奇数堆单颗。";

    mex: "Mex and Grundy values", "mex 與 SG 值", "mex 与 SG 值";
    mex_1: "Every position gets a number, its *Grundy value*: the smallest of 0, 1, 2, 3… that no move leads to. That is the *mex*, or minimum excluded value.",
        "每個局面都有一個數，叫做 *SG 值*：在 0、1、2、3… 之中，走一步到不了的最小值，也就是 *mex*。", "每个局面都有一个数，叫作 *SG 值*：在 0、1、2、3… 之中，走一步到不了的最小值，也就是 *mex*。";
    mex_2: "Look at the values that the moves from 4 stones lead to. Which is the smallest one missing?", "看看從 4 顆走一步能到哪些值。沒出現的最小值是哪一個？", "看看从 4 颗走一步能到哪些值。没出现的最小值是哪一个？";
    mex_3: "The value 0 means losing, since no move leads to another 0. The same pile has another value under another rule: here you take 1, 3 or 4.",
        "SG 值是 0 就代表必敗，因為沒有一步能再走到 0。規則不同，同一堆的值也不同：這次每次拿 1、3 或 4 顆。", "SG 值是 0 就代表必败，因为没有一步能再走到 0。规则不同，同一堆的值也不同：这次每次取 1、3 或 4 颗。";
    mex_4: "From any other value, some move leads to 0. Make that move every time.", "從 0 以外的值，一定有一步能走到 0。每次都走那一步。", "从 0 以外的值，一定有一步能走到 0。每次都走那一步。";

    sums_lesson: "Sums of games", "遊戲的和", "游戏的和";
    sums_1: "Two games share the table, and you move in either. Each plays like a Nim pile as large as its Grundy value: A is worth 3 and B is worth 2. The whole is worth their nim-sum.",
        "桌上有兩個遊戲，每次任選一個走。每個遊戲都像一堆拈，大小就是它的 SG 值：A 是 3，B 是 2。整體的值是兩者的拈和。", "桌上有两个游戏，每次任选一个走。每个游戏都像一堆尼姆，大小就是它的 SG 值：A 是 3，B 是 2。整体的值是两者的尼姆和。";
    sums_2: "So two games of equal value are a trap, just like two equal piles. Make the values equal.", "所以兩個遊戲的值相等就是陷阱，和兩堆一樣多是同一個道理。請讓兩個值相等。", "所以两个游戏的值相等就是陷阱，和两堆一样多是同一个道理。请让两个值相等。";
    sums_3: "This works for any game, even one that you have never played. You only need its value.", "任何遊戲都適用，就算你沒玩過也一樣，只要知道它的值。", "任何游戏都适用，就算你没玩过也一样，只要知道它的值。";
    sums_4: "In game B the value is the remainder after dividing by 4. Keep the two values equal to the end.", "遊戲 B 的值是除以 4 的餘數。讓兩個值一路保持相等。", "游戏 B 的值是除以 4 的余数。让两个值一直保持相等。";

    disguise_1: "In Division, a move turns numbers into smaller divisors. That removes prime factors, as many as you like, as if they were stones. A number’s value is how many it has: count those of 12.",
        "因數遊戲的每一步都把數換成較小的因數，也就是拿走任意個質因數，就像拿石子。一個數有幾個質因數，它的值就是幾：數數看 12 有幾個。", "因数游戏的每一步都把数换成较小的因数，也就是取走任意个质因数，就像取石子。一个数有几个质因数，它的值就是几：数数看 12 有几个。";
    disguise_2: "12 = 2×2×3 is a pile of 3. A move stays in one row, so each row is one pile. Mirror the two rows.",
        "12 = 2×2×3，相當於 3 顆。每一步只能動一列，所以一列就是一堆。請讓兩列一樣大。", "12 = 2×2×3，相当于 3 颗。每一步只能动一行，所以一行就是一堆。请让两行一样大。";
    disguise_3: "In Flip a star can only travel up or left, so it is two piles: its steps to the top and its steps to the left. What is their nim-sum for this star?",
        "翻棋裡的星星只能往上或往左移，所以它相當於兩堆：離上緣幾格、離左緣幾格。這枚星星的拈和是多少？", "翻棋里的星星只能往上或往左移，所以它相当于两堆：离上边几格、离左边几格。这枚星星的尼姆和是多少？";
    disguise_4: "Once you see the piles, it is only Nim. Count the prime factors, and leave a nim-sum of 0.", "看出石子堆之後，它就只是拈而已。數一數質因數，讓拈和變成 0。", "看出石子堆之后，它就只是尼姆而已。数一数质因数，让尼姆和变成 0。";
}
