//! One version of a worksheet: the pupils' page, and the teacher's.

use yew::prelude::*;

use super::answers::answer;
use crate::{
    games::{Component, Deal, Kind, Position},
    play::teaching::Problem,
    session::SheetOptions,
    ui::{
        boards::{letter, rule_of},
        table::picture,
        text::{Lang, stressed},
        views::play::status,
        widgets::{element, group, list, paragraph, text},
    },
};

pub(super) struct Paper<'a> {
    pub lang: Lang,
    pub options: &'a SheetOptions,
    pub title: &'a str,
    /// The first version is 0.
    pub version: usize,
    /// There is at least one problem.
    pub problems: &'a [Problem],
}

impl Paper<'_> {
    /// The pupils' page, with its first `count` problems.
    pub fn sheet(&self, count: usize) -> Html {
        let lang = self.lang;
        let name = group("", [paragraph("", &self.name()), paragraph("help", &self.code())]);
        let shared = self.shared_rules();
        let problem = |(key, problem): (usize, &Problem)| {
            html! { <ProblemItem {key} problem={problem.clone()} has_own_rules={shared.is_none()} {lang} /> }
        };
        let rules = shared.map(|it| {
            Html::from_iter([status::rule(&it.position, it.rule, lang), legend(&it.position, lang)])
        });
        let parts = [
            // In print, this is repeated on each page.
            group(
                "running-head",
                [group("paper-head", [name, paragraph("name-line", lang.sheet_name())])],
            ),
            rules.unwrap_or_else(|| text("h1", "unseen", &self.name())),
            paragraph("task", lang.sheet_task()),
            element("ol", "problems", self.problems.iter().take(count).enumerate().map(problem)),
        ];
        element("section", "paper pupils", parts)
    }

    pub fn key(&self) -> Html {
        let lang = self.lang;
        let answers: Vec<String> = self.problems.iter().map(|it| answer(it, lang)).collect();
        let parts = [
            text("h2", "", lang.answer_key()),
            paragraph("help", [self.name(), self.code()].join(" · ").trim_end_matches(" · ")),
            self.shared_rules()
                .map(|it| status::rule(&it.position, it.rule, lang))
                .unwrap_or_default(),
            list("ol", "answers-list", &answers),
        ];
        element("section", "paper key", parts)
    }

    fn name(&self) -> String {
        match self.shared_rules() {
            _ if !self.title.is_empty() => self.title.into(),
            // BATNUM's name tells a child nothing, and its rule is on the sheet.
            Some(first) if first.position.kinds() != [Kind::Batnum] => {
                format!("Nimsum · {}", self.lang.name_of(&first.position.kinds()))
            }
            _ => "Nimsum".into(),
        }
    }

    /// The version, level and seed, by which the teacher can print this page again or find its key.
    fn code(&self) -> String {
        let lang = self.lang;
        let seed = self.options.generated().map(|it| lang.sheet_code(it.level + 1, &it.setup.seed));
        let version = (self.options.versions > 1).then(|| lang.version(letter(self.version)));
        version.into_iter().chain(seed).collect::<Vec<_>>().join(" · ")
    }

    /// Returns the first problem if all of them have the same games and rule.
    fn shared_rules(&self) -> Option<&Problem> {
        let rules = |problem: &Problem| (Deal::like(&problem.position), problem.rule);
        let (first, others) = self.problems.split_first()?;
        others.iter().all(|other| rules(other) == rules(first)).then_some(first)
    }
}

#[derive(Properties, PartialEq)]
struct ProblemProps {
    problem: Problem,
    has_own_rules: bool,
    lang: Lang,
}

/// This is a component so that its picture is not rendered again when more problems are added.
#[component]
fn ProblemItem(ProblemProps { problem, has_own_rules, lang }: &ProblemProps) -> Html {
    let position = &problem.position;
    html! {
        <li data-position={position.to_string()}>
            {text("span", "unseen", &position.to_string())}
            if *has_own_rules {
                {own_rules(problem, *lang)}
            }
            {picture(position, *lang)}
            {paragraph("", lang.sheet_blanks())}
        </li>
    }
}

fn own_rules(Problem { position, rule, .. }: &Problem, lang: Lang) -> Html {
    let goal = lang.stop(status::goal(position, *rule, lang));
    group(
        "own-rules",
        [
            paragraph("help", &lang.sentences(&[&rule_of(position, lang), &goal])),
            legend(position, lang),
        ],
    )
}

/// The rule of each game in a sum.
fn legend(position: &Position, lang: Lang) -> Html {
    let games = position.components().iter().filter(|_| position.components().len() > 1);
    let rule = |(index, game): (usize, &Component)| {
        let rule = rule_of(&Position::new(vec![game.clone()]), lang);
        paragraph("help", &format!("{} {rule}", stressed(letter(index))))
    };
    games.enumerate().map(rule).collect()
}
