//! Several piles with a set of takes: prints a winning move for each case, or "lose".

fn answer(takes: &[usize], piles: &[usize]) -> String {
    let takes_from = |size: usize| takes.iter().copied().filter(move |&take| take <= size);
    let mut values: Vec<usize> = Vec::new();
    for size in 0..=piles.iter().copied().max().unwrap_or(0) {
        // A pile's value is the least number that no move reaches: its mex.
        let mut mex = 0;
        while takes_from(size).any(|take| values[size - take] == mex) {
            mex += 1;
        }
        values.push(mex);
    }
    let nim_sum = piles.iter().fold(0, |sum, &pile| sum ^ values[pile]);
    for (index, &pile) in piles.iter().enumerate() {
        let target = values[pile] ^ nim_sum;
        if let Some(take) = takes_from(pile).find(|take| values[pile - take] == target) {
            return format!("{} {take}", index + 1);
        }
    }
    "lose".to_string()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    for _ in 0..next() {
        let takes: Vec<usize> = (0..next()).map(|_| next()).collect();
        let piles: Vec<usize> = (0..next()).map(|_| next()).collect();
        println!("{}", answer(&takes, &piles));
    }
}
