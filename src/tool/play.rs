//! The `play` and `replay` commands.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Failure, label_of, load};
use crate::board::{
    Blitz, Cell, Event, EventSink, Game, Grid, Move, MoveFault, Outcome, Refusal, StepScore, Target,
};
use crate::catalog::parse_seed;
use crate::formats::json::Json;
use crate::session::{Session, replay, report};
use crate::words;

const DEFAULT_SEED: u32 = 1;

#[derive(Args)]
pub struct Play {
    /// A game's name, a level code or a level file
    level: PathBuf,
    /// 0 to 4294967295 [default: 1, or a daily's date as YYYYMMDD]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Two cells, from and to, such as b1b2; in blitz, b1b2@700 after 700 ms of thought. A refused move is reported, and play goes on
    #[arg(value_name = "MOVE", value_parser = Attempt::parse)]
    moves: Vec<Attempt>,
}

impl Play {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let loaded = load(&self.level).map_err(Failure::BadInput)?;
        let seed = self.seed.or_else(|| loaded.name?.default_seed()).unwrap_or(DEFAULT_SEED);
        let session = Session::new(loaded.name, loaded.level, seed);
        if let Some(timed) = self.moves.iter().find(|attempt| attempt.thought_ms.is_some())
            && session.blitz().is_none()
        {
            let message = format!("invalid move '{}': only blitz has a clock\n", timed.text);
            clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).exit();
        }
        Ok(play_and_print(&loaded.label, session, self.moves, self.json, out)?)
    }
}

#[derive(Args)]
pub struct Replay {
    /// A replay code, or a link or a line that holds one
    #[arg(required = true)]
    code: Vec<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (label, recorded) = decode(&self.code)?;
        let thought = |turn| recorded.blitz().map(|_| recorded.thought_before(turn));
        let played = recorded.log().moves.iter().enumerate();
        let mut moves: Vec<_> =
            played.map(|(turn, &swap)| Attempt::new(swap.to_string(), Some(swap), thought(turn))).collect();
        let last_thought = thought(moves.len()).filter(|&thought_ms| thought_ms > 0);
        moves.extend(last_thought.map(|_| Attempt::new(String::new(), None, last_thought)));
        Ok(play_and_print(&label, recorded.dealt_again(), moves, self.json, out)?)
    }
}

/// The game in a CODE argument, and its name.
pub(super) fn decode(code: &[String]) -> Result<(String, Session), Failure> {
    let recorded = replay::decode(&code.join(" "))
        .map_err(|fault| Failure::BadInput(words::pasted::code_fault(fault).into()))?;
    let label = recorded.name.map_or_else(|| label_of(recorded.game().level()), |name| name.to_string());
    Ok((label, recorded))
}

/// A well-written move.
#[derive(Clone)]
struct Attempt {
    text: String,
    /// `None` when it lies beyond the largest board.
    swap: Option<Move>,
    thought_ms: Option<u32>,
}

impl Attempt {
    fn new(cells: String, swap: Option<Move>, thought_ms: Option<u32>) -> Self {
        let text = cells + &thought_ms.map(|thought_ms| format!("@{thought_ms}")).unwrap_or_default();
        Self { text, swap, thought_ms }
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        let (cells, thought) = text.split_once('@').map_or((text, None), |(cells, ms)| (cells, Some(ms)));
        let thought_ms = thought.map(|thought| thought.trim().parse()).transpose();
        let thought_ms =
            thought_ms.or(Err("after @ come whole milliseconds, up to 4294967295, such as b1b2@700"))?;
        match Move::parse(cells) {
            Ok(swap) => Ok(Self::new(swap.to_string(), Some(swap), thought_ms)),
            Err(MoveFault::OffBoard) => Ok(Self::new(cells.trim().to_ascii_lowercase(), None, thought_ms)),
            Err(MoveFault::Malformed) => Err("a move is two cells, from and to, such as b1b2"),
        }
    }
}

#[derive(Default)]
struct Turn {
    text: String,
    refusal: Option<&'static str>,
    steps: Vec<StepScore>,
    is_reshuffled: bool,
}

impl EventSink for Turn {
    fn emit(&mut self, event: Event) {
        match event {
            Event::Scored(step) => self.steps.push(step),
            Event::Reshuffled { .. } => self.is_reshuffled = true,
            _ => {}
        }
    }
}

impl Turn {
    fn play(session: &mut Session, attempt: Attempt) -> Self {
        let mut turn = Self { text: attempt.text, ..Self::default() };
        let was_over = session.has_ended();
        // The clock runs through a refused swap, so its time adds to the next one's.
        session.think(session.thought_ms().saturating_add(attempt.thought_ms.unwrap_or(0)), &mut turn);
        turn.refusal = if session.has_ended() && !was_over {
            Some("the clock ran out first")
        } else {
            attempt
                .swap
                .map_or(Some(Refusal::OffBoard), |swap| session.play(swap, &mut turn).err())
                .map(reason)
        };
        turn
    }

    fn to_json(&self) -> Json {
        let steps = self.steps.iter().map(|step| {
            Json::object().with("cleared", step.cleared).with("fired", step.fired).with("points", step.points)
        });
        Json::object()
            .with("move", self.text.as_str())
            .with("legal", self.refusal.is_none())
            .with_some("refusal", self.refusal)
            .with("reshuffled", self.is_reshuffled)
            .with("steps", Json::from_iter(steps))
    }

    fn to_line(&self) -> String {
        let points: u64 = self.steps.iter().map(|step| step.points).sum();
        if let Some(refusal) = self.refusal {
            let blast =
                if points > 0 { format!("; the last blast made {points} points") } else { String::new() };
            return format!("{:6}  refused: {refusal}{blast}", self.text);
        }
        let steps =
            if self.steps.len() == 1 { "1 step".into() } else { format!("{} steps", self.steps.len()) };
        let reshuffle = if self.is_reshuffled { ", then a reshuffle" } else { "" };
        format!("{:6}  {points} points in {steps}{reshuffle}", self.text)
    }
}

fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => "the game is over",
        Refusal::OffBoard => "a cell is off the board",
        Refusal::NotSideBySide => "the cells are not side by side",
        Refusal::CannotMove => "a cell holds nothing that can move",
        Refusal::NoMatch => "it makes no run",
    }
}

fn play_and_print(
    label: &str,
    mut session: Session,
    moves: Vec<Attempt>,
    as_json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let turns: Vec<_> = moves.into_iter().map(|attempt| Turn::play(&mut session, attempt)).collect();
    if as_json {
        let turns = Json::from_iter(turns.iter().map(Turn::to_json));
        return writeln!(out, "{}", report::summary(&session).with("turns", turns));
    }
    let title = &session.game().level().name;
    let title = if title.is_empty() { String::new() } else { format!(" ({title})") };
    writeln!(out, "{label}{title}, seed {}", session.seed)?;
    for turn in &turns {
        writeln!(out, "{}", turn.to_line())?;
    }
    writeln!(out, "\n{}", drawn(session.game().grid()))?;
    for (heading, value) in summary(&session) {
        writeln!(out, "{heading:8} {value}")?;
    }
    Ok(())
}

/// The board in aligned columns, under its letters and beside its numbers.
fn drawn(grid: &Grid) -> String {
    let width = grid.cells().into_iter().map(|cell| grid.cell_text(cell).len()).max().unwrap_or(1);
    let line = |heading: String, text: &dyn Fn(u8) -> String| {
        let cells: Vec<_> = (0..grid.columns()).map(|column| format!("{:width$}", text(column))).collect();
        format!("{heading:>2}  {}\n", cells.join(" ").trim_end())
    };
    let rows = (0..grid.rows())
        .map(|row| line((row + 1).to_string(), &|column| grid.cell_text(Cell::new(row, column))));
    line(String::new(), &|column| char::from(b'a' + column).into()) + &rows.collect::<String>()
}

fn summary(session: &Session) -> Vec<(&'static str, String)> {
    let game = session.game();
    let state = game.state();
    let outcome = report::outcome_name(state.outcome);
    let stuck = match (state.is_stuck, session.is_puzzle()) {
        (true, true) => " (no move is left)",
        (true, false) => " (no deal could give the board a move)",
        (false, _) => "",
    };
    let blown = state.blown_fuse().map(|cell| format!(" (the fuse in {cell} blew)"));
    let why = blown.as_deref().unwrap_or(stuck);
    let left = game.moves_left().map_or("no limit".into(), |left| format!("{left} left"));
    let has_stars =
        state.outcome == Outcome::Won && (game.level().rules.gives_stars || session.par().is_some());
    let legal: Vec<_> = game.legal_moves().iter().map(|swap| swap.to_string()).collect();
    let mut lines = vec![
        ("state", format!("{outcome}{why}")),
        ("score", state.score.to_string()),
        ("goals", goals(game)),
        ("stars", if has_stars { session.stars().to_string() } else { String::new() }),
        ("cleared", state.cleared.to_string()),
        ("moves", format!("{} made, {left}", state.moves_made)),
        (
            "clock",
            session
                .blitz()
                .map(|blitz| clock(blitz.after_thinking(session.thought_ms())))
                .unwrap_or_default(),
        ),
        ("legal", legal.join(" ")),
        ("code", session.code().unwrap_or_default()),
    ];
    lines.splice(..0, fixtures(game));
    lines.retain(|(_, value)| !value.is_empty());
    lines
}

fn clock(blitz: Blitz) -> String {
    let time_gem = blitz.time_gem.map(|cell| format!(", {} s on {cell}", blitz.time_gem_seconds()));
    format!(
        "{} ms left, multiplier {}{}",
        blitz.left_ms,
        blitz.heat.multiplier(),
        time_gem.unwrap_or_default()
    )
}

fn goals(game: &Game) -> String {
    let level = game.level();
    let targets = level
        .goals
        .targets()
        .map(|target| format!("{} ({} left)", goal_name(target), game.state().remaining(level, target)));
    let score = level.goals.score.map(|score| format!("{score} points"));
    score.into_iter().chain(targets).collect::<Vec<_>>().join(", ")
}

/// In a level file's words.
pub(super) fn goal_name(target: Target) -> String {
    match target {
        Target::Collect(color) => format!("collect {}", color.letter()),
        Target::Clear(blocker) => format!("clear {}", blocker.name()),
        Target::Tally(tally) if tally.blocker().is_some() => format!("collect {}", tally.name()),
        Target::Tally(tally) => format!("fire {}", tally.name()),
        Target::Gems => "clear gems".into(),
    }
}

/// What is built into the board, which its picture does not show.
fn fixtures(game: &Game) -> [(&'static str, String); 3] {
    let level = game.level();
    let portals = level.portals.iter().map(|portal| format!("{} to {}", portal.entry, portal.exit));
    let belts = level
        .conveyors
        .iter()
        .map(|belt| belt.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "));
    let wells = level.wells.iter().map(|well| {
        let gift = well.piece.text(well.is_random);
        let wait = game.state().wells[usize::from(well.column)].wait;
        format!("{} gives {gift} ({} left, wait {wait})", well.column_letter(), well.gifts_left(game.state()))
    });
    let listed = |items: Vec<String>| items.join(", ");
    [
        ("portals", listed(portals.collect())),
        ("belts", listed(belts.collect())),
        ("wells", listed(wells.collect())),
    ]
}
