//! One pile with a set of takes: prints a winning take for each case, or "lose".

fn answer(takes: &[usize], pile: usize) -> String {
    // The winning take for each size, if there is one.
    let mut best: Vec<Option<usize>> = Vec::new();
    // Work up from the empty pile: a take wins if the pile that it leaves has no winning take.
    for size in 0..=pile {
        let wins = |&take: &usize| take <= size && best[size - take].is_none();
        best.push(takes.iter().copied().find(wins));
    }
    match best[pile] {
        Some(take) => take.to_string(),
        None => "lose".to_string(),
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    for _ in 0..next() {
        let takes: Vec<usize> = (0..next()).map(|_| next()).collect();
        println!("{}", answer(&takes, next()));
    }
}
