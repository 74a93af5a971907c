//! The Rust that stands for the texts.

use crate::catalogues::Signatures;

/// The page's HTML shows the texts of this section, before there is any Rust to do so.
const LOADER: &str = "loader";
/// Stages, games and lesson plans are data, so the texts of these sections are looked up by their names.
const STAGES: &str = "stages";
const GAMES: &str = "games";
const PLANS: &str = "plans";

pub fn write(signatures: &Signatures) -> String {
    let texts = signatures
        .iter()
        .filter(|((section, _), _)| ![LOADER, STAGES, GAMES, PLANS].contains(&section.as_str()));
    let methods: String = texts
        .enumerate()
        .map(|(number, ((_, name), arguments))| method(number, name, arguments))
        .collect();
    format!(
        "const LOADER: &str = {LOADER:?};\nconst STAGES: &str = {STAGES:?};\nconst GAMES: &str = {GAMES:?};\nconst PLANS: &str = {PLANS:?};\nimpl Lang {{\n{methods}}}\n"
    )
}

fn method(number: usize, name: &str, arguments: &[String]) -> String {
    if arguments.is_empty() {
        return format!("pub fn {name}(self) -> &'static str {{ self.text({number}) }}\n");
    }
    let (parameters, values): (Vec<String>, Vec<String>) = arguments
        .iter()
        .map(|argument| match argument.as_str() {
            "count" => ("count: impl Count".into(), "&Grouped(count)".into()),
            "who" => ("who: Who".into(), "&who.name".into()),
            _ => (format!("{argument}: impl Display"), format!("&{argument}")),
        })
        .unzip();
    let has = |wanted: &str| arguments.iter().any(|argument| argument == wanted);
    let call = format!("{number}, \"{}\", &[{}]", arguments.join(" "), values.join(", "));
    let is_you = if has("who") { "who.is_you" } else { "false" };
    let body = if has("count") {
        format!("let count = count.get(); self.agreeing({call}, Some(count), {is_you})")
    } else if has("who") {
        format!("self.agreeing({call}, None, {is_you})")
    } else {
        format!("self.filled({call})")
    };
    format!("pub fn {name}(self, {}) -> String {{ {body} }}\n", parameters.join(", "))
}
