//! What leaves and arrives as text: shared games and levels, replays, and exported progress.

use super::action::{Action, Card, Question};
use super::context::Context;
use super::io::{Effect, Request};
use super::{Start, route, workshop};
use crate::formats::envelope::Broken;
use crate::formats::link::LevelLink;
use crate::formats::{self, json};
use crate::save::{Origin, Place};
use crate::session::Session;
use crate::session::replay::{self, CodeFault};
use crate::words::{self, pasted};

/// No code is shorter than this, so a text without such a word was not meant as one.
const SHORTEST_CODE: usize = 20;

pub fn share(session: &Session, context: &mut Context) {
    let Some(code) = session.code() else { return };
    let link = match &context.host.address {
        Some(address) => format!("{address}?replay={code}"),
        None => code,
    };
    let text = if session.is_puzzle() {
        let board = context.host.address.as_ref().zip(session.name);
        let board_link = board.map(|(address, name)| format!("{address}?level={name}"));
        words::puzzles::shared_line(session, board_link, &link)
    } else {
        words::shared_line(session, &link)
    };
    share_text(text, context);
}

pub fn share_text(text: String, context: &mut Context) {
    context.copy_confirmation = words::SHARED.text();
    context.request(Effect::Share(text));
}

pub fn export(context: &mut Context) {
    context.copy_confirmation = words::EXPORTED.text();
    context.request(Effect::Copy(context.save.export()));
}

pub fn report_copy(is_copied: bool, context: &mut Context) {
    context.tell(if is_copied { context.copy_confirmation } else { words::NOT_COPIED.text() });
}

/// Text from another app was meant for the game, so it is answered even if it holds nothing.
pub fn receive(text: &str, context: &mut Context) -> Action {
    context.question = Some(Question::Replay);
    paste(text, false, context)
}

pub fn open_dropped(bytes: &[u8], context: &mut Context) -> Action {
    context.question = Some(Question::Level);
    match json::decode(bytes) {
        Ok(text) => paste(&text, false, context),
        Err(fault) => cannot_open(fault.cause),
    }
}

pub fn ask(question: Question, context: &mut Context) {
    context.question = Some(question);
    context.request(Effect::AskForText(match question {
        Question::Replay => words::ASK_FOR_REPLAY.text(),
        Question::Progress => words::ASK_FOR_PROGRESS.text(),
        Question::Level => words::workshop::ASK_FOR_LEVEL.text(),
    }));
}

/// Takes an export, a replay code, a level's code or file, or a link to a level, whichever it is.
pub fn paste(text: &str, is_in_game: bool, context: &mut Context) -> Action {
    let question = context.question.take();
    let fault = match context.save.import(text) {
        Ok(()) => {
            context.has_unstored_import = true;
            context.request(Effect::Save);
            return Action::Refresh;
        }
        Err(Broken::Missing) if question != Some(Question::Progress) => {
            // A slip of the fingers must not interrupt a game.
            let may_be_a_slip = is_in_game && question.is_none();
            let recorded = replay::decode(text);
            let link = LevelLink::find(text);
            if matches!(recorded, Err(CodeFault::Missing | CodeFault::Damaged))
                && let Some(next) = open_level(text, link.as_ref(), may_be_a_slip, context)
            {
                return next;
            }
            match (recorded, link) {
                (Ok(recorded), _) => return Action::watch(recorded, Origin::Replay),
                (Err(CodeFault::Missing | CodeFault::Damaged), Some(link)) => {
                    return follow(link, text, may_be_a_slip, context);
                }
                (Err(CodeFault::Missing), None) if may_be_a_slip => return Action::Stay,
                (Err(CodeFault::Damaged), None) if may_be_a_slip && !has_long_word(text) => {
                    return Action::Stay;
                }
                (Err(CodeFault::Missing), None) if question == Some(Question::Level) => {
                    return cannot_open(words::workshop::NOT_A_LEVEL.into());
                }
                (Err(fault @ (CodeFault::Missing | CodeFault::Damaged)), None) => pasted::code_fault(fault),
                (Err(fault), _) => return too_new(text, pasted::code_fault(fault).into(), context),
            }
        }
        Err(fault @ Broken::FromNewerVersion) => {
            return too_new(text, pasted::export_fault(fault).into(), context);
        }
        Err(fault) => pasted::export_fault(fault),
    };
    let message = if text.trim().is_empty() { pasted::NOTHING.text() } else { fault };
    cannot_open(message.into())
}

/// `None` unless the text holds a level code or is meant as a level file. A chat may have cut a link's code in lines.
fn open_level(
    text: &str,
    link: Option<&LevelLink>,
    may_be_a_slip: bool,
    context: &mut Context,
) -> Option<Action> {
    Some(match formats::level_code::find(text) {
        Some(Ok(_)) if link.is_some_and(|link| link.seed.is_some()) => return None,
        Some(Ok(level)) => workshop::go(Place::Received(level.into())),
        _ if text.contains('{') => workshop::open_file(text, may_be_a_slip, context),
        Some(Err(_)) if may_be_a_slip && !has_long_word(text) => Action::Stay,
        Some(Err(fault)) => too_new(text, pasted::level_code_fault(fault), context),
        None => return None,
    })
}

/// Opens what a launch by this link would. Each linked board has its own slot, so none is wiped.
fn follow(link: LevelLink, text: &str, may_be_a_slip: bool, context: &mut Context) -> Action {
    let request = Request { level: Some(link.level), seed: link.seed, beat: link.beat, ..Request::default() };
    match Start::parse(&request).map(|start| route::first_action(start, context)) {
        Ok(action) => action,
        Err(_) if may_be_a_slip => Action::Stay,
        Err(message) => too_new(text, message, context),
    }
}

/// Says why a text cannot be opened, while a newer release is sought that may open it.
fn too_new(text: &str, message: String, context: &mut Context) -> Action {
    context.request(Effect::SeekNewerRelease(text.into()));
    cannot_open(message)
}

pub fn cannot_open(cause: String) -> Action {
    Action::Open(Card::Notice(words::CANNOT_OPEN, cause))
}

fn has_long_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).any(|word| word.len() >= SHORTEST_CODE)
}
