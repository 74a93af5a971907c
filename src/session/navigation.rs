//! The session's side of the browser's history: its entries, and arriving at one.
//!
//! An entry names its game, and the record says how that game stands now. So going back to an old
//! entry never brings back an old state of a game.

use super::{
    GameId, LabOptions, Page, Panel, Session, Show, Standing, View,
    marks::Marks,
    record::{Summary, exact},
};
use crate::play::{
    Keyword, LinkError, Match,
    link::Fields,
    path::{Attempt, Stage},
    teaching::HandIn,
};

/// What the browser's history should hold for the session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HistoryEntry {
    /// It grows by one when the session asks for a new entry, and not for a change to the last.
    pub number: u32,
    /// `None` for a refused link, which is left in the address bar to be mended.
    pub fragment: Option<String>,
    pub state: String,
    /// Whether a reload would find the game on record, and so not need this written first.
    pub can_wait: bool,
}

/// What came of going to an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Shown,
    /// It looks just like the later entry that was left, as after a panel was closed by its button.
    /// Whoever pressed Back wants to go further.
    GoFurtherBack,
}

#[derive(Clone, Default)]
pub(super) struct Navigation {
    number: u32,
    /// The place of the entry before this one, if this session made the step from it.
    came_from: Option<Place>,
    /// How each section was left.
    sections: Vec<Page>,
}

/// What tells one entry from another. A move, or a change in the lab, stays in its entry.
#[derive(Clone, PartialEq)]
pub(super) struct Place {
    view: String,
    has_aside: bool,
    panel: Option<Panel>,
}

impl Place {
    pub fn has_view_of(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

/// What an entry holds besides its address.
struct EntryState {
    number: u32,
    panel: Option<Panel>,
    /// Whether storage had taken everything. If so, a game that is not there has been deleted.
    was_stored: bool,
    summary: Summary,
    marks: Marks,
    came_without_link: bool,
    attempt: String,
}

impl EntryState {
    fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let mut words = lines.next()?.splitn(5, ' ');
        let number = words.next()?.parse().ok()?;
        let panel = exact(words.next()?);
        let was_stored = words.next()? == "true";
        let id = GameId::parse(words.next()?)?;
        let (summary, marks) = Summary::parse(id, words.next()?)?;
        let marks = Marks::read(marks);
        let came_without_link = lines.next() == Some("true");
        let attempt = lines.next().unwrap_or_default().into();
        Some(Self { number, panel, was_stored, summary, marks, came_without_link, attempt })
    }
}

impl Session {
    pub fn history_entry(&self) -> HistoryEntry {
        let Self { summary, marks, came_without_link, .. } = self;
        let attempt = self.attempt.as_ref().map(Attempt::to_string).unwrap_or_default();
        let number = self.navigation.number;
        let panel = self.panel.map_or("none", Panel::word);
        let is_stored = self.saved.is_stored();
        let state = format!(
            "{number} {panel} {is_stored} {} {summary} {marks}\n{came_without_link}\n{attempt}",
            summary.id
        );
        HistoryEntry {
            number,
            fragment: self.fragment(),
            state,
            can_wait: is_stored && summary.is_on_record() && attempt.is_empty(),
        }
    }

    /// The browser has gone to another entry: by Back or Forward, or to a link with no `state`.
    pub fn arrive(&mut self, link: &str, state: Option<&str>) -> Arrival {
        self.follow_record();
        self.note_marked_moves();
        self.receipt = None;
        let left_number = self.navigation.number;
        let left = (self.fragment(), self.panel, self.summary.id);
        match state.and_then(EntryState::read) {
            None => {
                self.open_link(link);
                self.navigation.number = left_number.wrapping_add(1);
            }
            // The entry under a panel knows nothing of what was changed in the panel.
            Some(entry) if self.panel.is_some() && entry.number.wrapping_add(1) == left_number => {
                self.panel = None;
                self.navigation.number = entry.number;
            }
            Some(entry) => {
                let Page { pace, language, .. } = self.page;
                let is_same_game = entry.summary.id == self.summary.id;
                self.return_to(link, &entry);
                if is_same_game {
                    self.page.pace = pace;
                    self.page.language = language;
                }
            }
        }
        self.navigation.came_from = None;
        self.follow_friend();
        self.follow_stage();
        self.remember_section();
        let looks_the_same = left == (self.fragment(), self.panel, self.summary.id);
        if looks_the_same && self.navigation.number < left_number {
            Arrival::GoFurtherBack
        } else {
            Arrival::Shown
        }
    }

    /// The page has loaded: for the first time, or again with the `state` of its entry.
    pub(super) fn load(&mut self, link: &str, state: Option<&str>) {
        match state.and_then(EntryState::read) {
            None => self.open_link(link),
            Some(entry) => {
                self.return_to(link, &entry);
                self.marks = entry.marks;
            }
        }
        // A link to exercises names the game under Play too, until there is another.
        // A handout's does not, since Worksheets would then show its key.
        if self.game.moves().is_empty()
            && self.page.view != View::Handout
            && let Some(setup) = self.exercises.take()
        {
            self.game = Match::new(setup);
        }
        self.follow_friend();
        self.follow_stage();
        self.leave_solved_puzzle();
        self.remember_section();
    }

    pub(super) fn place(&self) -> Place {
        let page = &self.page;
        let subject = match &self.refused {
            Some(_) => String::new(),
            None if page.shows_the_game() => self.summary.id.to_string(),
            None if page.shows_exercises() => self.exercises().link(),
            None => {
                let stage = page.stage.map_or("front", Stage::name);
                let plan = page.plan.map_or("", |step| step.plan.word());
                format!("{stage} {plan} {}", page.task.map_or(0, |task| task + 1))
            }
        };
        Place {
            view: format!("{} {} {subject}", page.view.word(), page.level),
            has_aside: page.show != Show::Nothing,
            panel: self.panel,
        }
    }

    /// Decides whether the change since `before` is a new entry.
    pub(super) fn settle(&mut self, before: Place) {
        // A refused link keeps its entry to itself.
        if self.panel.is_some() || self.place().has_aside != before.has_aside {
            self.refused = None;
        }
        let now = self.place();
        let opens = now.panel.is_some() || (now.has_aside && !before.has_aside);
        let leads_on = now.view != before.view || opens;
        // What a panel leads to takes its entry, and so does whatever follows a closed one.
        let is_spare =
            before.panel.is_some() || self.navigation.came_from.as_ref() == Some(&before);
        if leads_on && !is_spare {
            self.navigation.number = self.navigation.number.wrapping_add(1);
            self.navigation.came_from = Some(before);
        }
        self.remember_section();
    }

    /// Where a section's button leads: to the page that was left, or from within Learn or Teach to its front.
    pub(super) fn page_of_section(&self, section: View) -> Page {
        let front = self.page.at(section);
        if matches!(section, View::Learn | View::Teach) && self.page.section() == section {
            return front;
        }
        match self.navigation.sections.iter().find(|page| page.section() == section) {
            Some(left) => Page { pace: front.pace, language: front.language, ..left.clone() },
            None => front,
        }
    }

    fn remember_section(&mut self) {
        // Its problems are forgotten when it is left.
        if self.page.view == View::Handout {
            return;
        }
        let mut page = self.page.clone();
        if page.view == View::Projector {
            page.view = page.section();
        }
        self.navigation.sections.retain(|other| other.section() != page.section());
        self.navigation.sections.push(page);
    }

    fn fragment(&self) -> Option<String> {
        if self.refused.is_some() {
            return None;
        }
        let game =
            if self.page.shows_exercises() { self.exercises().link() } else { self.game.link() };
        let page = self.page.address();
        Some(if page.is_empty() { game } else { format!("{game}&{page}") })
    }

    fn return_to(&mut self, link: &str, entry: &EntryState) {
        let id = entry.summary.id;
        self.saved.refresh_game(id);
        // If storage was full or blocked, the address knows more than the record does.
        let saved_at = self.saved.record(id).map_or(0, |record| record.summary.saved_at);
        let is_known =
            id == self.summary.id || (saved_at >= entry.summary.saved_at && self.resume(id));
        self.refused = self.read_link(link, is_known).err();
        let is_kept = is_known || (self.game.is_with_friend() && self.summary.is_on_record());
        if !is_kept && self.refused.is_none() && !self.page.shows_exercises() {
            self.summary = entry.summary;
            if !entry.was_stored && saved_at < entry.summary.saved_at {
                self.save();
            }
            self.follow_record();
        }
        self.panel = entry.panel;
        self.came_without_link = entry.came_without_link;
        // An older entry of the stage that is open knows less than the session does.
        if self.attempt.as_ref().and_then(Attempt::stage) != self.page.stage {
            self.attempt = Attempt::read(&entry.attempt);
        }
        self.navigation.number = entry.number;
    }

    fn open_link(&mut self, link: &str) {
        self.panel = None;
        self.attempt = None;
        self.refused = self.read_link(link, false).err();
        self.keep_if_received();
        self.came_without_link = Fields::read(link).is_ok_and(|fields| !fields.names_a_game());
    }

    fn read_link(&mut self, link: &str, keeps_the_game: bool) -> Result<(), LinkError> {
        let fields = Fields::read(link)?;
        let page = Page::read(&fields, &self.languages);
        // Even a refusal should be in the language that the link asks for.
        let language = Page::read_language(&fields, &self.languages).unwrap_or_default();
        self.page = Page { language, ..Page::default() };
        fields.check_version()?;
        let is_exercise = page.as_ref().is_ok_and(Page::shows_exercises);
        // The lab's `rule` does not put another game on the table.
        let names_a_game = fields.names_a_game() && !LabOptions::owns_rule(&fields);
        if names_a_game && is_exercise {
            let game = fields.game(self.fresh_seed())?;
            self.set_exercises(game.setup().clone());
            if !keeps_the_game && !game.moves().is_empty() {
                self.open_game(game)?;
            }
        } else if names_a_game && !keeps_the_game {
            self.open_game(fields.game(self.fresh_seed())?)?;
        } else if !keeps_the_game && !self.game.is_under_way() {
            self.put_on_table(Match::new(self.saved.usual_setup(self.fresh_seed())));
        }
        // Last, so that a wrong `lang` or `view` is reported over the right game.
        self.page = page?;
        if let Some(step) = self.page.presented_step().filter(|_| !fields.names_a_game()) {
            self.put_on_table(step.slide().game());
            self.present(step);
        }
        if let Some(hand_in) = HandIn::of_fields(&fields) {
            self.receive_hand_ins(&[hand_in]);
        }
        Ok(())
    }

    /// A link with just the moves of a game on record is that game. Any other is a game of its own,
    /// so that an old link can neither shorten a game nor change its result, nor score it again.
    fn open_game(&mut self, game: Match) -> Result<(), LinkError> {
        if game.is_with_friend() {
            return self.open_friends_game(game);
        }
        self.saved.refresh(None);
        let known = self.saved.record_of(&game);
        let is_outdated = self.saved.has_gone_on_from(&game);
        self.put_on_table(game);
        if let Some(summary) = known {
            self.summary = summary;
            // The link says how many of the moves stand.
            self.save();
        } else if is_outdated {
            self.summary.standing = Standing::Received;
        }
        Ok(())
    }
}
