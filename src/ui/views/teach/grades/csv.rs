//! The grades as a CSV file.

use crate::{
    play::teaching::{Gradebook, RegisterRow},
    ui::text::Lang,
};

pub(super) fn of(gradebook: &Gradebook, register: &[RegisterRow], lang: Lang) -> String {
    let tasks = gradebook.assignment.iter().flat_map(|assignment| &assignment.tasks);
    let heads = tasks.zip(1..).map(|(task, number): (_, usize)| {
        let (kind, about) = lang.exercise(task);
        quoted(&format!("{number}. {}", lang.labelled(kind, about)))
    });
    let mut lines =
        vec![[lang.pupil(), lang.done()].map(quoted).into_iter().chain(heads).collect::<Vec<_>>()];
    let columns = lines[0].len();
    for row in register {
        let mut cells = vec![name_cell(row.name(&gradebook.pupils))];
        match row.pupil.map(|index| &gradebook.pupils[index]) {
            Some(pupil) => {
                cells.push(pupil.done().to_string());
                cells.extend(pupil.grades.iter().map(|&grade| quoted(&lang.grade(grade))));
            }
            None => cells.push(quoted(lang.not_handed_in())),
        }
        cells.resize(columns, String::new());
        lines.push(cells);
    }
    // Excel needs the byte order mark to read Chinese.
    lines.iter().fold("\u{feff}".into(), |text, cells| text + &cells.join(",") + "\r\n")
}

/// A leading apostrophe stops a spreadsheet from reading a name as a formula, a number or a date.
fn name_cell(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    quoted(&[guard, name].concat())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::name_cell;

    #[test]
    fn a_name_stays_text() {
        let names = ["Ann", "王小明", "=1+1", "＝1", "@A1", "-2", "007", r#"O"Neil, J"#];
        let cells = [
            r#""Ann""#,
            r#""王小明""#,
            r#""'=1+1""#,
            r#""'＝1""#,
            r#""'@A1""#,
            r#""'-2""#,
            r#""'007""#,
            r#""O""Neil, J""#,
        ];
        assert_eq!(names.map(name_cell), cells);
    }
}
