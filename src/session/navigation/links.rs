//! Opening a link.

use serde::{Deserialize, Serialize};

use crate::{
    games::Fault,
    play::{
        Keyword, LinkError, Match, Seat,
        link::{Fields, Writer},
        teaching::HandIn,
    },
    session::{LabOptions, Pace, Route, Session, game::StaleLinkNotice, route::room_code},
};

/// What is remembered about the link that was opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenedLink {
    /// Why the link was refused.
    #[serde(skip)]
    pub error: Option<LinkError>,
    #[serde(skip)]
    pub(in crate::session) stale: Option<StaleLinkNotice>,
    /// Whether nobody chose the current game: the page dealt it, since the link named none.
    pub(in crate::session) is_unchosen: bool,
    /// Whether the link asked for the opponent to start. New game then does the same.
    pub(in crate::session) lets_opponent_start: bool,
}

/// The keys of a link that take the place of a setting, in this tab only.
#[derive(Clone, Copy, Default)]
pub(in crate::session) struct Overrides {
    pub pace: Option<Pace>,
    pub language: Option<&'static str>,
}

impl Overrides {
    pub(super) fn write(self, link: &mut Writer) {
        link.optional("pace", self.pace.map(Keyword::word));
        link.optional("lang", self.language);
    }
}

impl Session {
    /// Opens a link that was followed, as opposed to a history entry that the page made.
    pub(in crate::session) fn open_link(&mut self, link: &str) {
        self.dialog = None;
        self.exercise = None;
        // Whoever follows a link may be the next pupil at this device.
        self.pupil = None;
        (self.live.class, self.live.refusal) = (None, None);
        self.drafts.clear_settings();
        let opened = Fields::read(link).and_then(|fields| self.open_fields(&fields));
        self.link.error = opened.err();
        self.save_received_game();
    }

    fn open_fields(&mut self, fields: &Fields) -> Result<(), LinkError> {
        self.route = Route::default();
        // This comes first, so that even an error is shown in the link's language.
        let overridden = self.read_overrides(fields);
        fields.check_version()?;
        let is_teachers_view = matches!(fields.get("view"), Some("projector" | "marks"));
        if let Some(join) =
            room_code(fields)?.and_then(|code| self.open_room_link(code, is_teachers_view))
        {
            // The link may also bring a move, for a friend who cannot reach the server.
            if let Some(game) =
                fields.game(self.fresh_seed()).ok().filter(|it| self.has_copy_of(it))
            {
                fields.check_length()?;
                self.open_friend_link(fields, game)?;
            }
            self.route = join;
            return overridden;
        }
        fields.check_length()?;

        // The lab has a `rule` of its own, and the programmers' page a `seed`.
        let has_own_keys = LabOptions::owns_rule_key(fields) || fields.get("view") == Some("code");
        let names_a_game = fields.names_a_game() && !has_own_keys;
        let linked_game = names_a_game.then(|| fields.game(self.fresh_seed())).transpose()?;
        if linked_game.is_none() && !self.game.is_under_way() {
            self.start_game(Match::new(self.storage.usual_setup(self.fresh_seed())));
            self.link.is_unchosen = true;
        }
        let route = Route::parse(fields, linked_game.as_ref().unwrap_or(&self.game).setup());
        if let Some(game) = linked_game
            && route.as_ref().map_or(true, |route| self.should_open(&game, route))
        {
            self.open_game(fields, game)?;
        }
        // A wrong key for the page is reported only now, so that the game opens all the same.
        self.route = route?;

        if let Some(step) = self.route.lesson_step().filter(|_| !names_a_game) {
            self.start_game(self.game_of_step(step));
            self.present(step);
        }
        if let Some(hand_in) = HandIn::from_fields(fields) {
            self.open_hand_in(hand_in);
        }
        overridden
    }

    /// Sets the overrides that are valid, and reports one that is not.
    pub(super) fn read_overrides(&mut self, fields: &Fields) -> Result<(), LinkError> {
        let pace = fields.keyword("pace");
        let language = fields.parse("lang", |tag| self.languages.find(tag));
        self.overrides = Overrides {
            pace: pace.clone().unwrap_or_default(),
            language: language.clone().unwrap_or_default(),
        };
        pace.and(language).map(drop)
    }

    /// In a link to puzzles, the game's keys describe the puzzles, so they replace no game in progress.
    fn should_open(&self, game: &Match, route: &Route) -> bool {
        match route {
            _ if route.puzzle_setup().is_none() || !game.moves().is_empty() => true,
            // Worksheets open on the current game, and would give a pupil the handout's answers.
            Route::Worksheet(sheet) if sheet.is_for_pupils() => false,
            _ => self.game.moves().is_empty(),
        }
    }

    /// A link with exactly the moves of a saved game is that game. Any other link starts a game of
    /// its own, so that an old link cannot shorten a game or change its result.
    fn open_game(&mut self, fields: &Fields, game: Match) -> Result<(), LinkError> {
        if game.is_with_friend() {
            return self.open_friend_link(fields, game);
        }
        let (same, is_outdated) = self.storage.find_copies(&game);
        self.start_game(game);
        self.link.lets_opponent_start = self.game.setup().first == Seat::Other;
        if let Some(meta) = same {
            self.meta = meta;
            // The link says how many of the moves are undone.
            self.save_game();
        } else if is_outdated {
            self.note_outdated_link();
        }
        Ok(())
    }

    pub(super) fn open_valid_part(&mut self, error: LinkError) {
        let Some(game) = error.playable else { return };
        // A link that contradicts the saved game with a friend can only be opened as a second copy.
        if game.is_with_friend() && !matches!(error.cause.fault, Fault::Contradicts(_)) {
            self.link.error = self.open_friend_game(*game).err();
        } else {
            self.start_game(*game);
        }
        self.save_received_game();
    }
}
