//! Reading and writing links.

use fastrand::Rng;
use nimsum::{Fault, IllegalMove, Match, Position, Rule};

use crate::{open, samples};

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
        ("game=nim:99999999999999999999", "game", OutOfRange { min: 0, max: 1_000_000 }),
        ("game=nim:3,4+flip", "game", NoPosition),
        ("#nim:3,4,-5", "game", OutOfRange { min: 0, max: 1_000_000 }),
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
    let mut rng = Rng::with_seed(7);
    for _ in 0..200 {
        let link = Match::from_link("", rng.u64(..)).unwrap().link();
        let seed = link.strip_prefix("seed=").unwrap();
        assert!(seed.len() == 5 && !seed.contains(|c| "0o1li5s2z6b8guv".contains(c)), "{seed}");
    }
}

fn pick<'a>(items: &[&'a str], rng: &mut Rng) -> &'a str {
    items[rng.usize(..items.len())]
}

#[test]
fn every_match_survives_the_trip_to_a_link_and_back() {
    let mut rng = Rng::with_seed(8);
    let mut games = samples::all(40, &mut rng);
    games
        .extend(samples::GAMES.iter().map(|game| format!("{game}&piles=2-3&stones=2-4&takes=1,3")));
    games.extend(samples::GAMES.iter().map(|game| format!("{game}+nim")));
    for game in games {
        let pieces = [
            "a", "Z", "7", "%26", "%23", "%3D", "%3F", "%25", ".", " ", "石", "é", "<b>", "％",
            "41",
        ];
        let seed: String = (0..rng.u32(0..6)).map(|_| pick(&pieces, &mut rng)).collect();
        let rule = pick(&["", "normal", "misere", "random"], &mut rng);
        let first = pick(&["you", "computer"], &mut rng);
        let [you, opponent] =
            [(); 2].map(|()| pick(&["perfect", "clever", "random", "human"], &mut rng));
        let mut game = open(&format!(
            "game={game}&seed={seed}&rule={rule}&first={first}&you={you}&opponent={opponent}"
        ));
        loop {
            assert_eq!(Match::from_link(&game.link(), 99).as_ref(), Ok(&game), "{}", game.link());
            let Some(mv) = rng.choice(game.position().moves().take(50).collect::<Vec<_>>()) else {
                break;
            };
            if rng.u32(..4) > 0 || !game.undo() {
                game.play(mv).unwrap();
            }
        }
    }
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
    let mut rng = Rng::with_seed(9);
    let mut accepted = 0;
    for _ in 0..100_000 {
        let tail: String = (0..rng.u32(0..9)).map(|_| pick(&pieces, &mut rng)).collect();
        let text = format!("{}:{}{tail}", pick(samples::GAMES, &mut rng), rng.u32(..9));
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position), "{text:?}");
        }
        for link in [format!("game={text}"), tail] {
            if let Ok(game) = Match::from_link(&link, 0) {
                assert_eq!(open(&game.link()), game, "{link:?}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 10_000);
}
