//! `cargo bench`, or `./x bench`. Each figure is the best of a few runs; `docs/performance.md` has them.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use nimsum::{Match, Position, Rule};

fn is_wanted(name: &str) -> bool {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    wanted.is_none_or(|wanted| name.contains(&wanted))
}

fn time<T>(name: &str, mut work: impl FnMut() -> T) {
    if !is_wanted(name) {
        return;
    }
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 3 || began.elapsed() < Duration::from_millis(300) {
        let start = Instant::now();
        black_box(work());
        (best, runs) = (best.min(start.elapsed()), runs + 1);
    }
    println!("{name:<52} {best:>10.2?}");
}

fn open(link: &str) -> Match {
    Match::from_link(link, 0).expect("the link is right")
}

fn choices() {
    for game in [
        "nim&piles=7&stones=31",
        "nim&piles=32&stones=1-1000000",
        "batnum&piles=32&stones=1-1000000&takes=3-999",
        "ferguson:1000,998",
        "ferguson:998,998",
        "ferguson:1000,512&rule=normal",
        "ferguson:999,999&rule=normal",
        "flip&piles=16&stones=16&rule=normal",
        "division&piles=50&stones=50",
        "wythoff:200,150",
    ] {
        let game_on = open(&format!("rule=misere&game={game}&seed=1&first=computer"));
        time(&format!("choice: {game}"), || game_on.computer_move());
    }
    for text in ["chomp:6,6,6,6,6", "dawson:150"] {
        let position: Position = text.parse().expect("the position is right");
        time(&format!("misère search: {text}"), || position.verdict(Rule::Misere));
    }
}

/// One run each, since the first reply fills the game's table or quotient and later ones only read it.
fn first_replies() {
    for game in [
        "chomp&piles=8&stones=10",
        "fibonacci&stones=1000",
        "staircase&piles=32&stones=1-10000000",
        "hackenbush&stones=100",
        "turtles&stones=32",
        "mock&stones=32",
        "ruler&stones=32",
        "moore&piles=32&stones=1-1000000000&k=7",
        "moore:4:7,7,6,6,6+nim:1",
        "graph&piles=8&stones=100",
        "lasker&piles=8&stones=900-1000",
        "nim&piles=32&stones=1-1000000000",
        "batnum:primes:10000",
        "octal:0.r7:100,99",
        "flip&piles=16&stones=16&rule=misere",
        "kayles&piles=8&stones=900-1000&rule=misere",
        "dawson&piles=8&stones=25-33&rule=misere",
        "grundy&piles=8&stones=20-28&rule=misere",
        "octal:0.123:1000,999,998&rule=misere",
        "octal:0.75:1000,999,998&rule=misere",
        "octal:0.15:1000,999,998&rule=misere",
        "octal:0.34:1000,999,998&rule=misere",
        "octal:0.044:1000,999,998&rule=misere",
    ] {
        let name = format!("first reply: {game}");
        if is_wanted(&name) {
            let start = Instant::now();
            black_box(
                open(&format!("rule=normal&game={game}&seed=1&first=computer")).computer_move(),
            );
            println!("{name:<52} {:>10.2?}", start.elapsed());
        }
    }
}

/// Each job at about its usual size and at ten times it. A sum stops at eight components.
fn growth() {
    let reply = |link: &str| open(link).computer_move();
    for piles in [3, 30] {
        time(&format!("growth: open and reply, {piles} piles"), || {
            reply(&format!("piles={piles}&seed=1&first=computer"))
        });
    }
    for moves in [30, 300, 3_000] {
        let link = format!("game=nim:5000,5000&seed=1&moves={}", "1-1,".repeat(moves));
        time(&format!("growth: read and write a link of {moves} moves"), || open(&link).link());
    }
    for count in [1, 8] {
        let link =
            format!("game={}&seed=1&first=computer", vec!["division:12,5/7,31"; count].join("+"));
        time(&format!("growth: open and reply, {count} components"), || reply(&link));
    }
}

fn main() {
    first_replies();
    choices();
    growth();
}
