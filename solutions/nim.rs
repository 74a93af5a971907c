//! Nim: prints a winning move for each case, or "lose".

fn answer(piles: &[usize]) -> String {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    for (index, &pile) in piles.iter().enumerate() {
        // Leaving this many stones makes the nim-sum 0.
        let target = pile ^ nim_sum;
        if target < pile {
            return format!("{} {}", index + 1, pile - target);
        }
    }
    // Only a nim-sum of 0 lets no pile shrink.
    "lose".to_string()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    for _ in 0..next() {
        let piles: Vec<usize> = (0..next()).map(|_| next()).collect();
        println!("{}", answer(&piles));
    }
}
