//! Reading and writing links.

use nimsum::{Fault, IllegalMove, Match, Position, Rule};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{open, property::check, samples};

#[test]
fn a_link_is_read_as_people_type_and_forward_it() {
    let clean = open("#game=nim:3,4,5&seed=k7&rule=misere&first=computer&moves=1-2,3-1");
    assert_eq!((clean.position().to_string().as_str(), clean.rule()), ("nim:1,4,4", Rule::Misere));
    for (tidy, typed) in [
        ("game=nim:3,4,5", "GAME=Nim:3,4,5"),
        ("game=nim:3,4,5", "game=3,4,5"),
        ("game=nim:3,4,5", "nim:3,4,5"),
        ("game=nim:3,4,5", "game=nim%3A3%2C4%2C5"),
        ("game=nim:3,4,5", "game=nim%253A3%252C4%252C5"),
        ("game=nim:3,4,5", "game = nim: 3, 4,%205 "),
        ("game=nim:3,4,5", "game=nim%3A+3%2C+4%2C+5"),
        ("game=nim:3,4,5&", "ｇａｍｅ＝ｎｉｍ：３，４、５＆"),
        ("&seed=k7", "%EF%BC%86seed%EF%BC%9D%EF%BC%AB%EF%BC%97"),
        ("k7", "K 7"),
        ("misere", "MISÈRE"),
        ("misere", "mis%C3%A8re"),
        ("misere", "mise\u{300}re"),
        ("&", "&amp;"),
        ("&", "&#38;"),
        ("&rule", "%26rule"),
        ("&seed", "&7,8&seed"),
        ("game=nim:3,4,5", "game=3+4 5"),
        ("game=nim:3,4,5", "nim:3,4,5."),
        ("&", "&amp;amp;"),
        ("&", "&&pace=&utm_source=x&"),
        ("3-1", "3-1."),
        ("3-1", "3-1)。"),
        ("3-1", "3－1】"),
        ("3-1", "3-1?utm_source=x"),
        ("#", "https://example.org/nim/?fbclid=y&rule=normal#v=1&"),
        ("#game=nim:3,4,5&", "?game=nim:3,4,5#"),
    ] {
        let link =
            "#game=nim:3,4,5&seed=k7&rule=misere&first=computer&moves=1-2,3-1".replace(tidy, typed);
        assert_eq!(open(&link), clean, "{link}");
    }
    assert_eq!(open("#seed%3D42%26rule%3Dmisere"), open("#seed=42&rule=misere"));
    for tracked in [
        "#seed=42&utm_source=x",
        "?fbclid=y#seed=42",
        "?from=singlemessage&code=x#seed=42",
        "#seed=42.",
    ] {
        assert_eq!(open(tracked), open("#seed=42"), "{tracked}");
    }
}

#[test]
fn a_wrong_link_names_the_key_and_the_cause() {
    use Fault::*;
    for (link, key, fault) in [
        ("game=chess", "game", UnknownGame),
        ("game=nim:99999999999999999999", "game", OutOfRange { min: 0, max: 1_000_000_000 }),
        ("game=nim:3,4+flip", "game", NoPosition),
        ("game=fibonacci+nim:3", "game", NoPosition),
        ("#nim:3,4,-5", "game", OutOfRange { min: 0, max: 1_000_000_000 }),
        ("game=batnum:1-3:21+5", "game", NotANumber),
        ("game=ferguson&stones=1", "game", Unplayable),
        ("game=3,4&moves=-1-2", "moves", Illegal(IllegalMove::Malformed)),
        ("piles=-3", "piles", OutOfRange { min: 1, max: 32 }),
        ("piles=33", "piles", OutOfRange { min: 1, max: 32 }),
        ("game=flip&stones=17", "stones", OutOfRange { min: 1, max: 16 }),
        ("stones=9-5", "stones", BackwardsRange),
        ("stones=many", "stones", NotANumber),
        ("rule=easy", "rule", UnknownValue(&["random", "normal", "misere"])),
        ("first=me", "first", UnknownValue(&["you", "computer"])),
        ("game=3,4&moves=1-1&swaps=2", "swaps", OutOfRange { min: 1, max: 1 }),
        ("game=1,1&moves=1-1,2-1&swaps=2", "swaps", OutOfRange { min: 1, max: 1 }),
        ("game=batnum+batnum&takes=1,3/x", "takes", NotANumber),
        ("v=2&game=chess", "v", NewerVersion),
        ("v=0", "v", OutOfRange { min: 1, max: 1 }),
        ("game=3,4&moves=1-9", "moves", Illegal(IllegalMove::TooFew { available: 3 })),
    ] {
        let error = Match::from_link(link, 0).unwrap_err();
        assert_eq!((error.key, error.cause.fault), (Some(key), fault), "{link}");
    }
    let error = Match::from_link(&format!("seed=1&x={}", "y".repeat(65_536)), 0).unwrap_err();
    assert_eq!((error.key, error.cause.fault), (None, TooLong(65_536)));
}

#[test]
fn a_bad_move_offers_the_game_up_to_it() {
    let error = Match::from_link("game=3,4&moves=1-1,2-2,1-9,2-1", 0).unwrap_err();
    assert_eq!(error.cause.text, "1-9");
    assert_eq!(*error.playable.unwrap(), open("game=3,4&moves=1-1,2-2"));
}

#[test]
fn a_fresh_seed_is_short_and_has_no_look_alikes() {
    check([any::<u64>()], 200, |entropy| {
        let link = Match::from_link("", entropy).unwrap().link();
        let seed = link.strip_prefix("seed=").unwrap();
        assert!(seed.len() == 5 && !seed.contains(|c| "0o1li5s2z6b8guv".contains(c)), "{seed}");
    });
}

/// The seed, the rule and the players, as keys of a link.
fn settings() -> impl Strategy<Value = String> {
    let piece = select(&[
        "a", "Z", "7", "%26", "%23", "%3D", "%3F", "%25", ".", " ", "石", "é", "<b>", "％", "41",
    ]);
    let seed = vec(piece, 0..6).prop_map(|pieces| pieces.concat());
    let rule = select(&["", "normal", "misere", "random"]);
    let first = select(&["you", "computer"]);
    let player = select(&["perfect", "clever", "random", "human"]);
    (seed, rule, first, player.clone(), player).prop_map(|(seed, rule, first, you, opponent)| {
        format!("seed={seed}&rule={rule}&first={first}&you={you}&opponent={opponent}")
    })
}

/// An undo if it is asked for and possible, and otherwise the chosen move.
#[derive(Debug)]
struct Step {
    undo: bool,
    choice: Index,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let undo = prop::bool::weighted(0.25);
    let step = (undo, any::<Index>()).prop_map(|(undo, choice)| Step { undo, choice });
    vec(step, 0..400)
}

fn assert_every_link_restores_the_match((game, settings, steps): (String, String, Vec<Step>)) {
    let mut game = open(&format!("game={game}&{settings}"));
    let mut steps = steps.into_iter();
    loop {
        assert_eq!(Match::from_link(&game.link(), 99).as_ref(), Ok(&game), "{}", game.link());
        let moves: Vec<_> = game.position().moves().take(50).collect();
        if moves.is_empty() {
            break;
        }
        let mv = match steps.next() {
            Some(step) if step.undo && game.undo() => continue,
            Some(step) => step.choice.get(&moves),
            // Play goes on, so that a shrunk list still reaches the end.
            None => &moves[0],
        };
        game.play(mv.clone()).unwrap();
    }
}

#[test]
fn every_match_survives_the_trip_to_a_link_and_back() {
    let written = samples::all().map(|game| (game, settings(), steps()));
    check(written, 20, assert_every_link_restores_the_match);

    let deals = samples::GAMES
        .iter()
        .flat_map(|game| [format!("{game}&piles=2-3&stones=2-4&takes=1,3"), format!("{game}+nim")]);
    let dealt = deals.map(|game| (Just(game), settings(), steps()));
    check(dealt, 1, assert_every_link_restores_the_match);
}

#[test]
fn a_history_too_long_for_a_link_keeps_the_position_the_rule_and_the_reply() {
    let mut game = open("seed=42&stones=1000000&you=random&opponent=clever");
    for _ in 0..16_001 {
        game.play(game.position().parse_move("1-1").unwrap()).unwrap();
    }
    let resumed = open(&game.link());
    assert_eq!((resumed.position(), resumed.rule()), (game.position(), game.rule()));
    assert_eq!(resumed.computer_move(), game.computer_move());
}

#[test]
fn no_string_panics_the_parsers() {
    let mut pieces: Vec<&str> = "game= seed= moves= redo= piles= stones= takes= octal= rule= v= & # ? : , , / + - . ; % %2 %EF \
        0 1 1 2 3 7 16 999 4294967295 4294967296 squares b z ， ３ 石 \u{feff} \u{0}"
        .split(' ')
        .collect();
    pieces.extend([" ", "\n", "\t"]);
    pieces.extend(samples::GAMES);
    let tail = vec(select(pieces), 0..9).prop_map(|pieces| pieces.concat());
    let strategies = samples::GAMES.iter().map(|&game| (Just(game), 0..9, &tail));
    let mut accepted = 0;
    check(strategies, samples::cases(2_000, 10_000), |(game, number, tail)| {
        let text = format!("{game}:{number}{tail}");
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position), "{text:?}");
        }
        for link in [format!("game={text}"), tail] {
            if let Ok(game) = Match::from_link(&link, 0) {
                assert_eq!(open(&game.link()), game, "{link:?}");
                accepted += 1;
            }
        }
    });
    assert!(accepted > 10_000);
}
