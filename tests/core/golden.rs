//! The compatibility promise: `tests/golden-links.txt`, which the browser tests read too.

use nimsum::Rule;

use crate::open;

#[test]
fn golden_links_keep_their_deals_and_replies() {
    let lines = include_str!("../golden-links.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    assert!(cases.len() >= 20);
    for case in cases {
        let [link, rule, deal, replies] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let mut game = open(link);
        assert_eq!(game.rule() == Rule::Misere, rule == "misere", "{link}");
        assert_eq!(game.position().to_string(), deal, "{link}");
        for reply in replies.split(' ') {
            game.play(game.computer_move().unwrap()).unwrap();
            assert_eq!(game.position().to_string(), reply, "{link}");
        }
    }
}
