//! What a puzzle does otherwise than other games: moves go back freely, a dead end is no ending, and the hint is exact.

use macroquad::math::Vec2;

use super::pause::leave_button;
use super::{Play, verdict};
use crate::app::action::{Action, Command, Destination};
use crate::app::context::Context;
use crate::app::rows::{Rows, icon, moves_and_par, primary, quiet};
use crate::bot::solver::Advice;
use crate::catalog::GameName;
use crate::paint::{Art, Icon};
use crate::session::{Purpose, Session};
use crate::sound::Sound;
use crate::view::layout::centered;
use crate::view::page::{Look, Page, Row, Widget};
use crate::words::{self, puzzles as said};

/// Seconds after the card opens.
const STAR_LANDING: f32 = 0.45;
/// In the heights of a button.
const BUTTON_GAP: f32 = 0.12;
const WIDEST_UNDO: f32 = 3.2;

impl Play {
    /// Whether the board has come to rest with no way on.
    pub(super) fn shows_dead_end(&self) -> bool {
        self.session.game().is_over() && !self.session.has_ended() && !self.view.is_busy()
    }

    /// Undo stays in one place, for taps in a row, and turns gold when it is the way on.
    pub(super) fn puzzle_buttons(&self) -> Page<Action> {
        let row = self.view.layout.buttons;
        let mut widgets = vec![icon(Icon::Pause, words::PAUSE, Action::Do(Command::Pause))];
        // Pause has it too.
        let has_room = row.w >= 5.2 * row.h;
        widgets.extend(has_room.then(|| icon(Icon::Restart, words::RESTART, Action::Do(Command::UndoAll))));
        let undo = quiet(words::UNDO, Action::Do(Command::Undo));
        widgets.push(if self.offers_undo { Widget { look: Look::Primary, ..undo } } else { undo });
        widgets.push(icon(Icon::Hint, words::HINT, Action::Do(Command::Hint)));
        let widest = row.h * (3.0 * (1.0 + BUTTON_GAP) + WIDEST_UNDO);
        let row = centered(row.center(), row.size().min(Vec2::splat(widest)));
        let mut page = Page::default();
        page.add_widgets(widgets, row, row.h * BUTTON_GAP);
        page
    }

    pub(super) fn can_undo_all(&self) -> bool {
        self.session.mode().undoes_to_the_start() && !self.session.has_ended()
    }

    /// A hint that was taken stays taken.
    pub(super) fn undo_all(&mut self, context: &mut Context) {
        self.go_back_to(0, context);
        context.say(said::RESTARTED);
        context.say(words::say_standing(self.session.game()));
    }

    fn go_back_to(&mut self, moves: usize, context: &mut Context) {
        if let Some(earlier) = self.session.rewound(moves) {
            self.session = earlier;
            self.show_earlier_position(context);
        }
    }

    pub(super) fn follow_advice(&mut self, advice: Advice, context: &mut Context) {
        match advice {
            Advice::Play { kept, swap } => {
                let taken_back = self.session.log().moves.len() - kept;
                if taken_back > 0 {
                    self.go_back_to(kept, context);
                    context.tell(said::went_back(taken_back));
                }
                self.hints.show(swap, context);
            }
            Advice::Unsolvable => context.tell(said::HAS_NO_SOLUTION),
            Advice::Unknown => context.tell(said::TOO_LARGE_FOR_HINT),
        }
    }

    /// Called as the board comes to rest in a dead end.
    pub(super) fn announce_dead_end(&mut self, context: &mut Context) {
        self.hand.drop_everything(&mut self.view);
        self.view.hud.announce(verdict::heading(&self.session, context));
        context.sound(Sound::Refuse);
        self.show_if_crowded_out(self.warning.unwrap_or_default(), context);
    }

    /// In a small window a puzzle's buttons take the place of its messages, which then pass over the HUD.
    pub(super) fn show_if_crowded_out(&self, message: &str, context: &mut Context) {
        let layout = &self.view.layout;
        let is_crowded_out =
            self.can_undo_all() && layout.has_message_between_buttons() && layout.banner().is_none();
        if is_crowded_out && !message.is_empty() {
            context.show(message.into());
        }
    }
}

/// The card of a solved puzzle.
pub fn result_rows(session: &Session, context: &Context) -> Rows {
    let mut head =
        vec![Row::Heading(verdict::heading(session, context).into()), Row::Subtitle(words::title(session))];
    let has_star = session.stars() > 0;
    if let Some(par) = session.par() {
        head.push(Row::Star(has_star.then_some(STAR_LANDING)));
        head.extend((!has_star).then(|| Row::Note(said::star_to_earn(par))));
    }
    head.extend(session.earns_crown().then_some(Row::Badge(Art::Crown, said::CROWN_EARNED.text())));
    head.extend(session.is_hinted.then(|| Row::Note(words::HINTED.into())));

    let mut body = vec![moves_and_par(session)];
    body.extend(words::not_recorded(session).map(|note| Row::Note(note.into())));
    let restart = Action::Do(Command::Restart);
    let mut others = vec![leave_button(session, context)];
    match sequel(session, context) {
        Some(next) => {
            body.push(primary(said::NEXT, Action::Go(next)));
            others.insert(0, quiet(words::RETRY, restart));
        }
        None => {
            body.extend(session.counted_name().map(|_| Row::Note(said::ALL_SOLVED.into())));
            body.push(primary(words::PLAY_AGAIN, restart));
        }
    }
    others.extend(
        session.code().map(|_| icon(Icon::Share, words::SHARE, Action::Share(session.clone().into()))),
    );
    body.push(Row::Widgets(others));
    (head, body)
}

fn sequel(session: &Session, context: &Context) -> Option<Destination> {
    let name = session.name?;
    match session.purpose {
        Purpose::Counted => {
            let next = context.save.records.puzzle_after(name.puzzle()?)?;
            Some(Destination::Resume(GameName::Puzzle(next)))
        }
        Purpose::Linked => name.next().map(Destination::Link),
        Purpose::Challenge | Purpose::Practice => None,
    }
}
