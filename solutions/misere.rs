//! Misere Nim, where the last stone loses: prints a winning move for each case, or "lose".

fn answer(piles: &[usize]) -> String {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let large_piles = piles.iter().filter(|&&pile| pile > 1).count();
    for (index, &pile) in piles.iter().enumerate() {
        let mut target = pile ^ nim_sum;
        // If no other pile is large, leave an odd number of 1s, and not an even number.
        let other_large_piles = large_piles - usize::from(pile > 1);
        if other_large_piles == 0 {
            target ^= 1;
        }
        if target < pile {
            return format!("{} {}", index + 1, pile - target);
        }
    }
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
