//! One learner's attempt at an exercise: their inputs, the refutation of a wrong one, and their
//! stars.

use std::{fmt, sync::Arc};

use super::{Exercise, Help, RoundKind, Source, Stage, stage::outcome};
use crate::{
    games::{Move, Position},
    play::{Match, Opponent, Seat, Seed, Setup, Start},
    theory::Outcome,
};

pub(crate) const MOST_STARS: u8 = 3;
/// The highest Grundy value that any stage asks for.
const HIGHEST_VALUE: u32 = 4;
/// It takes the place of a stage's number in the text of an attempt.
const SECRET: &str = "secret";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The outcome for the learner, if they are to move.
    Outcome(Outcome),
    Value(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    Playing,
    /// The computer plays both sides to the end, to show that this answer, or else the move, was
    /// wrong.
    Refuting(Option<Answer>),
    /// The solver cannot tell whether the last try was right, so it counts neither way.
    Undecided,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move(Move),
    /// One of [`Attempt::answers`], by its index.
    Answer(usize),
    /// The computer makes its move.
    Reply,
    Hint,
    TakeBack,
    NextRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub source: Source,
    pub round: usize,
    pub phase: Phase,
    /// What is on the board.
    pub game: Match,
    /// The number of moves that Try again goes back to: those before the move that lost the win.
    retry_at: usize,
    /// Whether the solver proved that that move lost the win.
    is_slip_proved: bool,
    pub mistakes: u8,
    /// Whether the learner has had a hint, or has skipped a round.
    pub has_had_help: bool,
    seed: Seed,
    inputs: Vec<Input>,
}

impl Attempt {
    pub fn new(source: impl Into<Source>, seed: Seed) -> Self {
        let source = source.into();
        Self {
            round: 0,
            phase: first_phase(source.round_kind(0)),
            game: source.game(0, &seed),
            source,
            retry_at: 0,
            is_slip_proved: false,
            mistakes: 0,
            has_had_help: false,
            seed,
            inputs: Vec::new(),
        }
    }

    /// Reads what `Display` wrote, by replaying its inputs.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let source = match words.next()? {
            SECRET => Source::Secret,
            number => Exercise::Stage(Stage::numbered(number.parse().ok()?)?).into(),
        };
        let mut attempt = Self::new(source, Seed::parse(words.next()?).ok()??);
        for word in words {
            let input = attempt.read_input(word)?;
            attempt.apply(input);
        }
        Some(attempt)
    }

    /// Reads an input in the form that its `Display` writes.
    pub fn read_input(&self, word: &str) -> Option<Input> {
        Some(match word.split_at_checked(1)? {
            ("m", mv) => Input::Move(self.game.position().parse_move(mv).ok()?),
            ("a", index) => Input::Answer(index.parse().ok()?),
            ("r", "") => Input::Reply,
            ("h", "") => Input::Hint,
            ("t", "") => Input::TakeBack,
            ("n", "") => Input::NextRound,
            _ => return None,
        })
    }

    /// Every input that has had an effect.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The attempt as it was after its first `count` inputs.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self::new(self.source.clone(), self.seed.clone());
        for input in self.inputs.iter().take(count) {
            earlier.apply(input.clone());
        }
        earlier
    }

    pub fn stage(&self) -> Option<Stage> {
        self.source.stage()
    }

    pub fn round_kind(&self) -> RoundKind {
        self.source.round_kind(self.round)
    }

    pub fn help(&self) -> Help {
        self.source.help(self.round)
    }

    /// The game at the start of `round`.
    pub fn opening(&self, round: usize) -> Match {
        self.source.game(round, &self.seed)
    }

    pub fn answers(&self) -> Vec<Answer> {
        match self.round_kind() {
            RoundKind::Choose | RoundKind::Sort | RoundKind::Slip => {
                [Outcome::Win, Outcome::Loss].map(Answer::Outcome).into()
            }
            RoundKind::Solve => vec![Answer::Outcome(Outcome::Loss)],
            RoundKind::Value => (0..=HIGHEST_VALUE).map(Answer::Value).collect(),
            RoundKind::Finish | RoundKind::Trap | RoundKind::Win | RoundKind::Match => Vec::new(),
        }
    }

    /// The positions that have been sorted as `wanted` so far.
    pub fn sorted(&self, wanted: Outcome) -> Vec<Position> {
        let solved = 0..self.round + usize::from(self.phase == Phase::Solved);
        let games = solved.map(|round| self.opening(round));
        games
            .filter(|game| outcome(game) == Some(wanted))
            .map(|game| game.position().clone())
            .collect()
    }

    pub fn awaits_move(&self) -> bool {
        self.phase == Phase::Playing && self.game.player() == Some(Opponent::Human)
    }

    /// Whether the learner is to move in a game that they can no longer win.
    pub fn has_slipped(&self) -> bool {
        self.is_midway() && self.outcome() == Some(Outcome::Loss)
    }

    /// Whether the learner is to move in a round that can take several moves.
    fn is_midway(&self) -> bool {
        self.round_kind() != RoundKind::Solve && self.awaits_move()
    }

    /// The outcome for the player to move, or `None` if the solver cannot tell.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome(&self.game)
    }

    /// Whether the stage points at the winning move by itself, which costs no star.
    pub fn points_at_move(&self) -> bool {
        let is_first_move = self.round == 0 && self.game.played() == 0 && self.awaits_move();
        is_first_move && matches!(self.help(), Help::Hand | Help::PairsAndHand)
    }

    /// A hint lasts until the next input.
    pub fn shows_hint(&self) -> bool {
        self.inputs.last() == Some(&Input::Hint)
    }

    /// Whether the stones on the board are grouped in powers of two.
    pub fn shows_bands(&self) -> bool {
        match self.help() {
            Help::BandsWithHint => self.shows_hint(),
            help => matches!(help, Help::Bands | Help::Pairs | Help::PairsAndHand | Help::Digits),
        }
    }

    /// Whether the last thing to happen was a wrong try.
    pub fn has_just_made_mistake(&self) -> bool {
        matches!(self.phase, Phase::Refuting(_)) && self.inputs.last() != Some(&Input::Reply)
    }

    /// The position that the help panel explains. Once a refutation has ended, it is the refuted
    /// one.
    pub fn subject(&self) -> Arc<Position> {
        let opening = || self.opening(self.round);
        match self.phase {
            _ if self.round_kind() == RoundKind::Value && !opening().position().is_nim() => {
                opening().current().clone()
            }
            _ if self.game.winner().is_none() => self.game.current().clone(),
            Phase::Refuting(None) => {
                self.left_by_slip().unwrap_or_else(|| self.game.current().clone())
            }
            Phase::Refuting(Some(_)) => self.game.position_at(opening().played()),
            _ => self.game.current().clone(),
        }
    }

    /// Whether this is the first step of the secret, a game that the learner is not expected to win.
    pub fn is_opening_challenge(&self) -> bool {
        self.source == Source::Secret && self.round == 0
    }

    pub fn has_another_round(&self) -> bool {
        self.round + 1 < self.source.rounds()
    }

    /// The position after the last wrong move, if a move is known to have been wrong.
    pub fn left_by_slip(&self) -> Option<Arc<Position>> {
        self.is_slip_proved
            .then(|| self.game.position_at(self.game.played().min(self.retry_at + 1)))
    }

    pub fn winning_move(&self) -> Option<Move> {
        self.game.position().verdict(self.game.rule()).winning_move
    }

    /// The move that the computer is to make, for either side.
    pub fn reply(&self) -> Option<Move> {
        match self.phase {
            Phase::Playing => self.game.computer_move(),
            // On the losing side, Perfect would drag the game out and Random would not convince.
            Phase::Refuting(_) => {
                self.winning_move().or_else(|| self.game.move_by(Opponent::Clever))
            }
            Phase::Asking | Phase::Undecided | Phase::Solved => None,
        }
    }

    /// The stars won, or `None` until the stage is cleared. A mistake costs one, down to a single
    /// star, and a hint costs all.
    pub fn stars(&self) -> Option<u8> {
        let is_cleared = self.phase == Phase::Solved && !self.has_another_round();
        let earned = MOST_STARS.saturating_sub(self.mistakes).max(1);
        is_cleared.then_some(if self.has_had_help { 0 } else { earned })
    }

    /// Applies an input. Returns `false`, and changes nothing, if it is not possible now.
    pub fn apply(&mut self, input: Input) -> bool {
        let fits = self.react(&input).is_some();
        self.inputs.extend(fits.then_some(input));
        fits
    }

    fn react(&mut self, input: &Input) -> Option<()> {
        match (input, self.phase) {
            (Input::Move(mv), _) if self.awaits_move() => self.try_move(mv)?,
            (Input::Hint, _) if self.awaits_move() && !self.shows_hint() => {
                self.has_had_help = true
            }
            (Input::Answer(index), phase) if phase == first_phase(self.round_kind()) => {
                self.try_answer(*self.answers().get(*index)?)
            }
            (Input::Reply, _) => self.game.play(self.reply()?).ok()?,
            (Input::TakeBack, Phase::Refuting(Some(_)) | Phase::Undecided) => {
                self.open_round(self.round)
            }
            // Saved work may take back any move that left an unknown outcome, even a winning one.
            (Input::TakeBack, Phase::Solved) if self.outcome().is_none() => {
                self.open_round(self.round)
            }
            (Input::TakeBack, Phase::Refuting(None)) => self.take_back_slip(),
            (Input::TakeBack, _) if self.is_midway() && self.winning_move().is_none() => {
                self.take_back_slip()
            }
            (Input::NextRound, phase) if self.has_another_round() => {
                self.has_had_help |= phase != Phase::Solved;
                self.open_round(self.round + 1);
            }
            _ => return None,
        }
        if self.phase == Phase::Playing
            && let Some(winner) = self.game.winner()
        {
            self.phase = if winner == Seat::You { Phase::Solved } else { Phase::Refuting(None) };
        }
        Some(())
    }

    fn open_round(&mut self, round: usize) {
        self.round = round;
        self.game = self.opening(round);
        self.phase = first_phase(self.round_kind());
    }

    fn take_back_slip(&mut self) {
        self.game.go_to(self.retry_at);
        self.game.forget_undone();
        self.phase = Phase::Playing;
    }

    fn try_move(&mut self, mv: &Move) -> Option<()> {
        let (kind, before) = (self.round_kind(), self.game.position().verdict(self.game.rule()));
        self.game.play(mv.clone()).ok()?;
        let left = match before.outcome {
            // The game was lost before this move. In a problem, though, moving claims a win.
            Some(Outcome::Loss) if kind != RoundKind::Solve => return Some(()),
            Some(Outcome::Loss) => Some(Outcome::Win),
            _ if before.winning_move.as_ref() == Some(mv) => Some(Outcome::Loss),
            _ => self.outcome(),
        };
        let phase = match left {
            Some(Outcome::Loss) => {
                if matches!(kind, RoundKind::Finish | RoundKind::Trap | RoundKind::Solve) {
                    self.phase = Phase::Solved;
                }
                return Some(());
            }
            Some(Outcome::Win) => Phase::Refuting(None),
            None => Phase::Undecided,
        };
        self.retry_at = self.game.played() - 1;
        self.is_slip_proved =
            left.is_some() && (before.outcome.is_some() || kind == RoundKind::Solve);
        self.mistakes = self.mistakes.saturating_add(self.is_slip_proved.into());
        // A match goes on without comment until it is over.
        if kind != RoundKind::Match {
            self.phase = phase;
        }
        Some(())
    }

    fn try_answer(&mut self, answer: Answer) {
        let truth = match answer {
            Answer::Outcome(_) => self.outcome().map(Answer::Outcome),
            Answer::Value(_) => self.game.position().known_value().map(|it| Answer::Value(it.0)),
        };
        let Some(truth) = truth else {
            self.phase = Phase::Undecided;
            return;
        };
        let is_right = answer == truth;
        let is_played_on = !is_right || self.round_kind() == RoundKind::Choose;
        // A learner who says that the player to move loses must show it, so the computer moves
        // first.
        let claims_trap = match answer {
            // To say that the value is n is to say that the position plus a Nim pile of n is lost.
            Answer::Value(_) => true,
            Answer::Outcome(said) => said == Outcome::Loss && is_played_on,
        };
        if claims_trap && self.round_kind() != RoundKind::Slip {
            let position = match answer {
                Answer::Value(pile @ 1..) => self.game.position().beside_pile(pile),
                _ => self.game.position().clone(),
            };
            let (start, setup) = (Start::Given(position), self.game.setup().clone());
            self.game = Match::new(Setup { start, first: Seat::Other, ..setup });
        }
        self.mistakes = self.mistakes.saturating_add((!is_right).into());
        self.phase = match (is_right, is_played_on) {
            (false, _) => Phase::Refuting(Some(answer)),
            (true, true) => Phase::Playing,
            (true, false) => Phase::Solved,
        };
    }
}

fn first_phase(kind: RoundKind) -> Phase {
    match kind {
        RoundKind::Choose | RoundKind::Sort | RoundKind::Slip | RoundKind::Value => Phase::Asking,
        RoundKind::Finish
        | RoundKind::Trap
        | RoundKind::Win
        | RoundKind::Match
        | RoundKind::Solve => Phase::Playing,
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => write!(f, "m{mv}"),
            Self::Answer(index) => write!(f, "a{index}"),
            Self::Reply => f.write_str("r"),
            Self::Hint => f.write_str("h"),
            Self::TakeBack => f.write_str("t"),
            Self::NextRound => f.write_str("n"),
        }
    }
}

/// Only an attempt at a stage or at the secret is written. The others are kept in storage.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stage() {
            Some(stage) => write!(f, "{} {}", stage.number(), self.seed)?,
            None if self.source == Source::Secret => write!(f, "{SECRET} {}", self.seed)?,
            None => return Ok(()),
        }
        self.inputs.iter().try_for_each(|input| write!(f, " {input}"))
    }
}
