//! From what a teacher pastes to the rows of the table.

use super::*;

fn homework() -> Assignment {
    assignment(&format!("h--q.nim:3,4,5{}--q.octal:0.1(37):7", "--q.nim:2,2".repeat(12)))
}

#[test]
fn a_written_link_has_no_character_that_a_chat_app_takes_for_formatting() {
    let link =
        link_with_id(&assignment("hifxg4_s.1_q.nim:3,4,5_p.nim:2+flip:01/11"), "Ann", "k7", "m1-3");
    assert!(!link.contains(['_', '*', '~', '`']), "{link}");
}

#[test]
fn namesakes_never_merge_and_each_ones_later_hand_in_replaces_the_earlier() {
    let ours = homework();
    let links = [("a", "m1-2"), ("b", "m1-2.a0"), ("a", ""), ("b", "m1-2")];
    let gradebook =
        graded(&links.map(|(id, work)| link_with_id(&ours, "Sam", id, work)).join("\n"));
    let rows: Vec<_> =
        gradebook.pupils.iter().map(|it| (&*it.id, it.done(), it.hand_ins.len())).collect();
    assert_eq!(rows, [("b", 2, 2), ("a", 1, 2)]);
}

#[test]
fn a_hand_in_without_an_id_is_replaced_by_one_that_goes_on_from_it() {
    let ours = homework();
    let gradebook =
        graded(&[link(&ours, "Sam", "m1-2"), link_with_id(&ours, "Sam", "a", "m1-2")].join(" "));
    assert_eq!(gradebook.pupils.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["a"]);
}

#[test]
fn hand_ins_under_two_titles_meet_in_one_table() {
    let [before, after] = ["hifxg4--s.7--q.nim:3,4,5", "hijxq--s.7--q.nim:3,4,5"].map(assignment);
    assert!(before != after && before.seed() == after.seed());
    let gradebook = graded(&[link(&before, "Ann", ".m1-2"), link(&after, "Bo", "")].join(" "));
    assert_eq!(
        (names(&gradebook), &gradebook.remarks[..]),
        (vec!["Ann", "Bo"], &[Remark::SeveralTitles(vec![before.title, after.title])][..])
    );
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines: Vec<_> =
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(line_end)
}

#[test]
fn a_link_that_mail_has_wrapped_or_rewritten_is_read() {
    let ann = link_with_id(&homework(), "Ann", "k7", "m1-2");
    let bo = link_with_id(&homework(), "Bo", "k8", "m1-2");
    let filtered = ann.chars().map(|c| match c {
        '/' => "_".into(),
        c if c.is_ascii_alphanumeric() || c == '.' => c.to_string(),
        c => format!("-{:02X}", c as u32),
    });
    let mut forms = vec![
        format!("https://filter.example/v2/url?u={}&d=DwMFaQ&c=x", filtered.collect::<String>()),
        wrapped(&ann.replace('=', "=3D"), 75, "=\r\n"),
    ];
    for width in 20..=80 {
        forms.extend(["\r\n", "\n> ", " "].map(|line_end| wrapped(&ann, width, line_end)));
    }
    for form in forms {
        let text = format!("{form}\nThanks\n{bo}");
        let (pasted, gradebook) = (Pasted::read(&text).unwrap(), graded(&text));
        assert_eq!((names(&gradebook), &gradebook.remarks), (vec!["Ann", "Bo"], &vec![]), "{text}");
        assert!(
            pasted.unread.is_empty() && pasted.other_lines.contains(&"Thanks".into()),
            "{text}"
        );
    }
}

#[test]
fn wrapped_pieces_that_the_checksum_does_not_confirm_are_not_joined() {
    let text = wrapped(&link(&homework(), "Ann", "m1-2"), 76, "\n");
    let mut lines: Vec<&str> = text.lines().collect();
    lines.remove(2);
    assert!(matches!(graded(&lines.join("\n")).remarks[..], [Remark::Damaged(_)]));
}

#[test]
fn every_line_without_a_hand_in_is_reported() {
    let ours = homework();
    let unread = [
        "10:03,Nimsum: play Nim".to_owned(),
        format!("10:04,https://school.example/#{}&v=1", ours.link()),
        format!("{},handin*3Dijxq", link(&ours, "Cy", "")),
    ];
    let text = format!(
        "Time,Link\n\n10:02,{}\n{}\n10:05,I am handing in late",
        link(&ours, "Ann", ""),
        unread.join("\r\n")
    );
    let pasted = Pasted::read(&text).unwrap();
    assert_eq!((pasted.hand_ins.len(), pasted.unread), (2, unread.into()));
    assert_eq!(pasted.other_lines, ["Time,Link", "10:05,I am handing in late"]);
}

fn listed(text: &str) -> Result<String, ClassListError> {
    ClassList::read(text).map(|(list, _)| list.to_string().replace('\t', "|"))
}

#[test]
fn a_class_list_is_read_however_it_is_pasted() {
    for text in [
        "Ann Lee\nÉmile\n王小明",
        "\u{feff}Name\r\n\"Ann Lee\"\r\n\r\n Émile\u{a0}\r\n王小明\r\n",
        "Ann Lee, Émile and 王小明.",
        "Ann Lee\tÉmile\t王小明\t",
        "Ann Lee；Émile；王小明",
        "Names: Ann Lee <ann@school.example>; Émile and 王小明",
        "Class 4B\nName\nAnn\u{a0}Lee\n**Émile**\n王小明\nTotal: 3",
        "```csv\nName,Born\nAnn Lee,May\nÉmile,June\n王小明,July\n```",
        "Ann Lee\nÉmile\n4B 01 王小明 男",
        "1. Ann Lee\n2) Émile\n03王小明",
        "• Ann Lee\r- Émile\r3、王小明",
        "sep=;\nNo.;Name;E-mail\n1;Ann Lee;ann@school.example\n2;Émile;\n3;王小明;",
    ] {
        assert_eq!(listed(text).as_deref(), Ok("Ann Lee|Émile|王小明"), "{text}");
    }
    for (text, names) in [
        ("Lee, Ann\n\"Jones, Sam\"", "Lee, Ann|Jones, Sam"),
        ("Lee, Ann; Jones, Sam", "Lee, Ann|Jones, Sam"),
        ("王小明 李華\u{3000}張三", "王小明|李華|張三"),
        ("王小明、李華\n張三", "王小明|李華|張三"),
        ("No\tSurname\tFirst name\tSex\n1\tLee\tAnn\tF\n2\t王\t小明\tM", "Lee, Ann|王小明"),
        ("Last name, First name\nLee, Ann", "Lee, Ann"),
        ("No,Name,Mail\n1,Ann\tLee,ann@school.example", "Ann Lee"),
        ("01\n02", "01|02"),
        ("Sam\nSam", "Sam|Sam"),
        (" \n", ""),
    ] {
        assert_eq!(listed(text).as_deref(), Ok(names), "{text}");
    }
}

#[test]
fn the_lines_of_a_class_list_that_are_not_names_are_reported() {
    let (_, left_out) = ClassList::read("Class 4B\nName\nAnn\nTotal: 1").unwrap();
    assert_eq!(left_out, ["Class 4B", "Name", "Total: 1"]);
}

#[test]
fn a_class_list_that_could_be_misread_is_refused() {
    for text in [
        "Ann Bo Cy",
        "Ann\tLee\nSam\tJones",
        "Ann, Bo, Cy\nDee",
        "Ann,F\nBo,M",
        "Ann Lee, Bo Chan\nCy",
        "\"Ann\nLee\"",
        "Name,Born\nLee, Ann,May",
        "王小明 李華\n張三",
    ] {
        assert!(matches!(listed(text), Err(ClassListError::Ambiguous(_))), "{text}");
    }
    for text in ["\u{fffd}mile\nBo", "<b>Ann</b>\nBo"] {
        assert!(matches!(listed(text), Err(ClassListError::Garbled(_))), "{text}");
    }
    assert!(matches!(listed(&"n".repeat(81)), Err(ClassListError::TooLong(_))));
    assert!(listed(&"Ann\n".repeat(500)).is_ok());
    assert_eq!(listed(&format!("Name\n{}", "Ann\n".repeat(501))), Err(ClassListError::TooMany));
}

/// Each row as `listed<typed`. The teacher has `chosen` a listed name for the pupil with the id 0.
fn rows(list: &str, typed: &[&str], chosen: Option<&str>) -> String {
    let ours = homework();
    let links =
        typed.iter().enumerate().map(|(id, name)| link_with_id(&ours, name, &id.to_string(), ""));
    let pupils = graded(&links.collect::<Vec<_>>().join(" ")).pupils;
    let chosen = |pupil: &Pupil| ListedName::new(chosen.filter(|_| pupil.id == "0")?).ok();
    let rows =
        register(&ClassList::read(list).unwrap().0, &pupils, chosen, &by_lower_case, |name| {
            name.replace('ë', "e")
        });
    let row = |row: &RegisterRow| {
        format!(
            "{}<{}",
            row.listed.as_deref().unwrap_or(""),
            row.pupil.map_or("", |it| &pupils[it].name)
        )
    };
    rows.iter().map(row).collect::<Vec<_>>().join("|")
}

#[test]
fn the_register_shows_who_is_missing_and_matches_only_what_is_certain() {
    assert_eq!(rows("Cy,Bo,Ann", &["bo", "Zed"], None), "Ann<|Bo<bo|Cy<|<Zed");
    assert_eq!(rows("Sam,Sam,Sam", &["Sam", "Sam"], None), "Sam<Sam|Sam<Sam|Sam<");
    assert_eq!(
        rows("Lee, Ann;Sam Jones", &["Ann Lee", "Sam"], None),
        "Lee, Ann<Ann Lee|Sam Jones<Sam"
    );
    assert_eq!(rows("Sam Jones,Sam Lee", &["Sam"], None), "<Sam|Sam Jones<|Sam Lee<");
    assert_eq!(rows("Sam Jones,Bo", &["Sam", "Sam"], None), "Bo<|<Sam|<Sam|Sam Jones<");
    assert_eq!(rows("Sam Jones,Bo", &["Sam", "Sam Jones"], None), "Bo<|<Sam|Sam Jones<Sam Jones");
    assert_eq!(rows("Sam Jones,Sam Lee", &["Sam"], Some("Sam Lee")), "Sam Jones<|Sam Lee<Sam");
    assert_eq!(rows("Lee, Zoe;", &["Zoë Lee", "Zoe"], None), "Lee, Zoe<Zoë Lee|<Zoe");
    assert_eq!(rows("Ann,Bo", &["Ann"], Some("")), "<Ann|Ann<|Bo<");
}
