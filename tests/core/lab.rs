//! The tuned sequences against the plain mex rule, and the proofs of their periods.

use nimsum::{Fault, HeapValues, Period};
use proptest::{collection::vec, prelude::*};

use crate::{computed, oracle::Oracle, position, property::check};

/// The definition, with nothing clever. `digits[k]` is the octal digit for taking `k`.
fn plain(digits: &[u8], unequal: bool, count: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for heap in 0..count {
        let mut seen = vec![false; 4096];
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            seen[0] |= digit & 1 != 0 && rest == 0;
            if digit & 2 != 0 && rest > 0 {
                seen[usize::from(values[rest])] = true;
            }
            for left in
                (1..=rest / 2).filter(|left| digit & 4 != 0 && !(unequal && 2 * left == rest))
            {
                seen[usize::from(values[left] ^ values[rest - left])] = true;
            }
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u16);
    }
    values
}

fn code(digits: &[u8]) -> String {
    format!("{}.{}", digits[0], digits[1..].iter().map(u8::to_string).collect::<String>())
}

/// Values past a proved period are continued by it, so this checks the proofs too.
#[test]
fn every_code_of_three_digits_agrees_with_the_plain_loop() {
    for number in 1..1024u32 {
        let digits = [number >> 9 << 2, number >> 6 & 7, number >> 3 & 7, number & 7]
            .map(|digit| digit as u8);
        assert_eq!(
            computed(&code(&digits), 600).values(),
            plain(&digits, false, 600),
            "{}",
            code(&digits)
        );
    }
}

#[test]
fn long_runs_and_long_codes_agree_with_the_plain_loop() {
    assert_eq!(computed("grundy", 12_000).values(), plain(&[4], true, 12_000));
    let assert_agrees = |digits: Vec<u8>| {
        let code = code(&digits);
        assert_eq!(computed(&code, 5_000).values(), plain(&digits, false, 5_000), "{code}");
    };
    let codes = [
        vec![0, 6],
        vec![0, 1, 6],
        vec![0, 5, 6],
        vec![0, 0, 0, 7],
        vec![0, 3, 5, 4],
        vec![0, 1, 2, 7],
    ];
    for digits in codes {
        assert_agrees(digits);
    }
    // Each bit is set one time in four, so that a long code still allows few moves.
    let digit = (0..8u8, 0..8u8).prop_map(|(a, b)| a & b);
    let long_code = vec(digit, 3..16).prop_map(|rest| [vec![0, 4], rest].concat());
    check([long_code], 12, assert_agrees);
}

#[test]
fn subtraction_sets_agree_with_the_plain_loop_and_have_least_periods() {
    for set in 1..512usize {
        let takes: Vec<usize> = (1..=9).filter(|take| set >> (take - 1) & 1 == 1).collect();
        let digits: Vec<u8> =
            (0..=9).map(|take| if takes.contains(&take) { 3 } else { 0 }).collect();
        let (lab, plain) = (
            computed(&format!("{takes:?}").replace(['[', ']'], ""), 600),
            plain(&digits, false, 600),
        );
        assert_eq!(lab.values(), plain, "{takes:?}");
        let Period { preperiod, period } = lab.period().unwrap();
        let repeats = |from: usize, period: usize| {
            (from..600 - period).all(|heap| plain[heap] == plain[heap + period])
        };
        assert!(
            repeats(preperiod, period) && (preperiod == 0 || !repeats(preperiod - 1, period)),
            "{takes:?}"
        );
        assert!((1..period).all(|shorter| !repeats(300, shorter)), "{takes:?}");
    }
}

#[test]
fn a_period_is_reported_only_once_it_is_proved() {
    // Kayles repeats visibly from heap 71, but Guy and Smith need 2 × 71 + 2 × 12 + 2 values.
    assert_eq!(computed("kayles", 167).period(), None);
    assert_eq!(computed("kayles", 168).period(), Some(Period { preperiod: 71, period: 12 }));
    // These values alternate for a thousand heaps, and then do not.
    assert_eq!(computed("1,1000", 900).period(), None);
    assert_eq!(computed("grundy", 3_000).period(), None);
    assert_eq!(computed("squares", 3_000).period(), None);
}

#[test]
fn named_rules_agree_with_the_oracle_in_the_lab_and_in_play() {
    for rule in ["primes", "powers-of-2", "powers-of-3", "fibonacci", "odd", "half", "divisors"] {
        let (lab, mut oracle) = (computed(rule, 300), Oracle::default());
        for (pile, &value) in lab.values().iter().enumerate() {
            let notation = format!("batnum:{rule}:{pile}");
            let expected = oracle.grundy(&notation);
            assert_eq!([value.into(), position(&notation).grundy().0], [expected; 2], "{notation}");
        }
    }
    assert_eq!(computed("odd", 100).period(), Some(Period { preperiod: 0, period: 2 }));
    assert_eq!(computed("half", HeapValues::MOST).values().last(), Some(&32_768));
}

/// Values past a proved period are continued by it, so this checks that proof too.
#[test]
fn repeating_codes_agree_with_the_plain_loop() {
    for number in 1..1024u32 {
        let [whole, a, b, c] =
            [number >> 9 << 2, number >> 6 & 7, number >> 3 & 7, number & 7].map(|it| it as u8);
        for (once, cycle) in [(vec![whole, a], vec![b, c]), (vec![whole], vec![a, b, c])] {
            let text = format!("{}({})", code(&once), &code(&[&[0], &cycle[..]].concat())[2..]);
            let digits = [once, cycle.repeat(40)].concat();
            assert_eq!(computed(&text, 80).values(), plain(&digits, false, 80), "{text}");
        }
    }
    assert_eq!(computed("0.(30)", 100).period(), Some(Period { preperiod: 0, period: 2 }));
}

#[test]
fn rules_are_read_as_people_state_them() {
    for (clean, stated) in [
        (
            "1,3,4",
            &[
                "S(1,3,4)",
                "S={1,3,4}",
                "S = { 4, 3, 1 }",
                "[1, 3, 4]",
                "1, 3 or 4",
                "1、3或4",
                "Ｓ（１，３，４）",
            ][..],
        ),
        ("1-6", &["1..6", "1 to 6", "{1..6}"]),
        ("primes", &["Prime numbers", "take a prime", "质数", "質數", "素数"]),
        ("powers-of-2", &["powers of 2", "a power of two", "2^n", "2的幂", "2 的次方"]),
        ("fibonacci", &["Fibonacci numbers", "斐波那契数列", "費氏數"]),
        ("odd", &["odd numbers", "any odd number", "奇数"]),
        ("half", &["at most half the pile", "up to half", "最多一半"]),
        ("divisors", &["a divisor of the pile", "factors", "因數", "约数"]),
        ("0.r3", &["0.(3)", "0.333...", ".33…", "0.3(33)"]),
        ("0.1r37", &["0.1(37)", "0.13737...", "0.13(73)"]),
        ("0.77", &["0.77(0)", "Kayles"]),
        ("0.07", &["Dawson’s Kayles"]),
        ("grundy", &["Grundy's game"]),
    ] {
        for text in stated {
            assert_eq!(computed(text, 200).values(), computed(clean, 200).values(), "{text}");
        }
    }
    assert_eq!(position("octal:0.13(73):5").to_string(), "octal:0.1r37:5");
}

#[test]
fn a_wrong_rule_is_refused() {
    for (text, fault) in [
        ("0.18", Fault::NotACode),
        ("2.7", Fault::NotACode),
        ("0.000", Fault::NotACode),
        ("0.77777777777777777", Fault::NotACode),
        ("1-1001", Fault::TooManyNumbers(1000)),
        // Nothing shows which digits repeat.
        ("0.137...", Fault::NotACode),
        ("2,4,6...20", Fault::NotANumber),
        ("0.()", Fault::NotACode),
        ("0.(0)", Fault::NotACode),
        ("powers of 1", Fault::OutOfRange { min: 2, max: 1_000 }),
        ("proper divisors", Fault::NotANumber),
        ("chess", Fault::NotANumber),
    ] {
        assert_eq!(
            text.parse::<HeapValues>().err().map(|error| error.fault),
            Some(fault),
            "{text}"
        );
    }
}
