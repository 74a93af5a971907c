//! No text panics the parsers, and whatever they accept is written back without loss.
#![no_main]

use nimsum::{HeapValues, Match, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    if let Ok(mut values) = text.parse::<HeapValues>() {
        values.compute(64);
    }
    nimsum::read_as_classwork(text);
    if let Ok(game) = Match::from_link(text, 0) {
        let again = Match::from_link(&game.link(), 1).expect("a written link is readable");
        assert_eq!((again.position(), again.rule()), (game.position(), game.rule()));
        assert_eq!(again.link(), game.link());
    }
});
