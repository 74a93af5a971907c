//! Real programs against the checker: the solutions, and copies of them with the usual mistakes.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use strum::VariantArray;

use super::input;
use crate::play::{
    Keyword,
    programming::{Language, Mistake, Problem, TestInput},
};

/// Compiles `source` with every warning as an error if `is_strict`, and runs it on each input.
/// Returns `None` if the compiler is not installed, which CI does not allow.
fn run(
    language: Language,
    name: &str,
    source: &str,
    is_strict: bool,
    inputs: &[TestInput],
) -> Option<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let (class, built) = (name.trim_end_matches(".java"), folder.path().join("program"));
    let built = built.to_str().unwrap();
    let warnings = if is_strict { "-Werror" } else { "-w" };
    let (compile, start) = match language {
        Language::C => (
            vec!["cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", warnings, name, "-o", built],
            vec![built],
        ),
        Language::Java => {
            (vec!["javac", "-Xlint:all", "-Werror", name], vec!["java", "-cp", ".", class])
        }
        Language::Python => (vec!["python3", "-m", "py_compile", name], vec!["python3", name]),
        Language::Rust => {
            (vec!["rustc", "--edition=2021", "-Dwarnings", name, "-o", built], vec![built])
        }
    };
    let command = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(&folder);
        command
    };
    // macOS and Windows have stubs in place of some missing compilers, so being on the PATH is not enough.
    if !command(&[compile[0], "--version"]).output().is_ok_and(|it| it.status.success()) {
        assert!(std::env::var_os("CI").is_none(), "{} is not installed", compile[0]);
        // The test harness would hide what `eprintln!` writes.
        writeln!(std::io::stderr(), "Skipped {name}, since {} is not installed", compile[0])
            .unwrap();
        return None;
    }
    let compiled = command(&compile).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let output = |input: &TestInput| {
        let mut child =
            command(&start).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    };
    Some(inputs.iter().map(output).collect())
}

#[test]
fn every_solution_passes_its_checker() {
    for &problem in Problem::ALL {
        let inputs = [input(problem, "1"), input(problem, "42"), TestInput::example(problem)];
        for &language in Language::ALL {
            let file = problem.solution(language);
            let outputs = run(language, file.name, file.source, true, &inputs);
            for (input, output) in inputs.iter().zip(outputs.unwrap_or_default()) {
                let report = input.check(&output).unwrap();
                assert_eq!(
                    (report.mismatch, report.right),
                    (None, input.cases.len()),
                    "{}",
                    file.name
                );
            }
        }
    }
}

const FIRST_LOOP: &str = "    for (int i = 0; i < count; i++) {\n        // Leaving";
const PRINT: &str = "i + 1, piles[i] - target";
const SWITCH: &str = "if (other_large_piles == 0)";

/// Texts in a C solution, each with what replaces it.
type Edits = &'static [(&'static str, &'static str)];

const WRONG_PROGRAMS: [(Problem, Edits, Mistake); 18] = {
    use Mistake::*;
    use Problem::*;
    [
        (Nim, &[(PRINT, "i, piles[i] - target")], CountsFromZero),
        (Nim, &[(PRINT, "piles[i] - target, i + 1")], SwapsNumbers),
        (Nim, &[(PRINT, "i + 1, target")], PrintsWhatIsLeft),
        (Nim, &[("puts(\"lose\");", "")], SkipsLostCases),
        (Nim, &[("target < piles[i]", "target <= piles[i]")], TakesNothing),
        (Misere, &[(SWITCH, "if (0)")], PlaysOtherRule),
        (
            Nim,
            &[
                (
                    FIRST_LOOP,
                    "int a = nim_sum ^ piles[count - 1], b = piles[count - 1];\nif (a ^ b == 0) { puts(\"lose\"); return; }\nfor (int i = 0; i < count; i++) { //",
                ),
                ("shrink.\n    puts(\"lose\")", "shrink.\nputs(\"1 1\")"),
            ],
            ComparesBeforeXor,
        ),
        (Nim, &[(PRINT, "i + 1, piles[i] - piles[i] ^ nim_sum")], TakesNimSum),
        (
            Nim,
            &[("if (target < piles[i])", "if (nim_sum && piles[i] ^ nim_sum < piles[i])")],
            IgnoresShrinking,
        ),
        (Nim, &[("nim_sum ^= piles[i]", "nim_sum = (nim_sum + piles[i]) % 2")], AddsPiles),
        (
            Nim,
            &[("return 1;\n        }\n", "return 1;\nif (piles[i] == 0) { i--; count--; }\n}\n")],
            FailsOnEmptyPiles,
        ),
        (Misere, &[(SWITCH, "if (other_large_piles == 0 && large_piles == 1)")], FailsOnOnes),
        (Misere, &[(SWITCH, "if (large_piles == 0)")], FailsOnOneLargePile),
        (Nim, &[("nim_sum ^= piles[i]", "nim_sum ^= piles[i] & 0xffff")], FailsOnHugePiles),
        (
            Takes,
            &[(
                "return best[pile];",
                "int most = 0;\nwhile (count--) if (takes[count] > most) most = takes[count];\nreturn pile % (most + 1);",
            )],
            UsesRemainder,
        ),
        (
            Sum,
            &[(
                "nim_sum ^= values[piles[i]];",
                "nim_sum ^= piles[i];\nif (nim_sum) { puts(\"1 1\"); return; }",
            )],
            XorsSizes,
        ),
        (
            Sum,
            &[
                ("while (reached[values[size]]) values[size]++;", "values[size] = reached[0];"),
                (
                    "nim_sum ^= values[piles[i]];",
                    "nim_sum ^= values[piles[i]];\nif (!nim_sum) { puts(\"lose\"); return; }",
                ),
            ],
            CombinesOutcomes,
        ),
        (Sum, &[("i + 1, takes[t]", "i, takes[t]")], CountsFromZero),
    ]
};

#[test]
fn each_usual_mistake_is_caught_on_a_small_case_and_named() {
    assert!(
        Mistake::VARIANTS
            .iter()
            .all(|mistake| WRONG_PROGRAMS.iter().any(|wrong| wrong.2 == *mistake))
    );
    for (problem, edits, mistake) in WRONG_PROGRAMS {
        let file = problem.solution(Language::C);
        let source = edits
            .iter()
            .fold(file.source.to_owned(), |source, (before, after)| source.replace(before, after));
        let inputs = ["1", "42", "k7"].map(|seed| input(problem, seed));
        let outputs = run(Language::C, file.name, &source, false, &inputs);
        for (input, output) in inputs.iter().zip(outputs.unwrap_or_default()) {
            let report = input.check(&output).unwrap();
            assert_eq!(report.likely_mistake, Some(mistake));
            let case = &input.cases[report.mismatch.unwrap().index];
            let is_small = if mistake == Mistake::FailsOnHugePiles {
                case.piles.len() == 2
            } else {
                case.stones() <= 5
            };
            assert!(is_small, "{mistake:?}: {case:?}");
        }
    }
}
