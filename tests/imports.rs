//! Imports point one way, between the layers and within `ui`.

use std::{fs, path::Path};

/// Each module may name only those before it.
const ORDER: [&str; 23] = [
    "protocol",
    "server",
    "theory",
    "games",
    "worker",
    "play",
    "session",
    "ui/text",
    "ui/browser",
    "ui/store",
    "ui/widgets",
    "ui/on_demand",
    "ui/boards",
    "ui/table",
    "ui/projector",
    "ui/commands",
    "ui/panels",
    "ui/dialogs",
    "ui/live",
    "ui/views",
    "ui/alerts",
    "ui/header",
    "ui/app",
];

/// The code of a module's files, each with how many modules deep it lies.
fn sources(path: &Path, depth: usize) -> Vec<(usize, String)> {
    if let Ok(source) = fs::read_to_string(path.with_extension("rs")) {
        let depth = depth - usize::from(path.ends_with("mod.rs"));
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        return vec![(depth, code.collect())];
    }
    let entries = fs::read_dir(path).into_iter().flatten();
    entries.flat_map(|entry| sources(&entry.unwrap().path(), depth + 1)).collect()
}

/// Every path in `code` that starts with `root`, with the braces of `use` multiplied out.
fn paths_from(root: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices(root) {
        let mut prefixes = vec![String::new()];
        let mut path = String::new();
        for c in code[at + root.len()..].chars().filter(|c| !c.is_whitespace()) {
            match c {
                '{' => prefixes.push(path.clone()),
                c if c.is_alphanumeric() || "_:".contains(c) => path.push(c),
                _ => {
                    paths.push(path.replace("::", "/") + "/");
                    if c == '}' {
                        prefixes.pop();
                    }
                    let [_, .., prefix] = &prefixes[..] else { break };
                    path = prefix.clone();
                }
            }
        }
    }
    paths
}

#[test]
fn no_module_imports_from_a_later_one() {
    for (rank, module) in ORDER.iter().enumerate() {
        let files = sources(&Path::new("src").join(module), 0);
        assert!(!files.is_empty(), "{module}");
        for (depth, code) in files {
            let parent = if module.starts_with("ui/") { "ui/" } else { "" };
            let siblings = paths_from(&"super::".repeat(depth + 1), &code);
            let siblings = siblings.into_iter().map(|path| format!("{parent}{path}"));
            for path in paths_from("crate::", &code).into_iter().chain(siblings) {
                let later =
                    ORDER[rank + 1..].iter().find(|later| path.starts_with(&format!("{later}/")));
                assert_eq!(later, None, "{module} imports {path}");
            }
        }
    }
}
