//! The card that sends a level out: as a QR code, a link, a code or a file.

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::order::Order;
use crate::app::rows::{Rows, primary, quiet};
use crate::board::Level;
use crate::formats::level_code;
use crate::formats::level_file::tidy_file;
use crate::view::page::Row;
use crate::view::workshop::{Figure, Qr};
use crate::words::workshop as words;

/// Where the game has no address, the bare code stands for the link.
fn link(level: &Level, context: &Context) -> Option<String> {
    let code = level_code::code(level)?;
    Some(context.host.address.as_ref().map(|address| format!("{address}?level={code}")).unwrap_or(code))
}

pub fn rows(level: &Level, is_faulty: bool, context: &Context) -> Rows {
    let heading = Row::Heading(words::name_of(level).into());
    let copy_file = quiet(words::COPY_FILE, Order::CopyFile.into());
    let Some(link) = link(level, context).filter(|_| !is_faulty) else {
        let cause = if is_faulty { words::MEND_TO_SHARE } else { words::TOO_LARGE };
        return (vec![heading, Row::Text(cause.into())], vec![Row::Widgets(vec![copy_file])]);
    };
    let mut head = Vec::new();
    let mut body = vec![heading];
    if let Some(qr) = Qr::of(&link) {
        head.push(Row::Figure(Figure::Qr(qr)));
        let advice = if context.host.address.is_some() { words::SCAN_IT } else { words::SCAN_FOR_CODE };
        body.push(Row::Note(advice.into()));
    }
    // In one column the heading must come first, to leave the corner free for the cross.
    let safe = context.host.viewport.safe;
    if safe.w <= 1.2 * safe.h || head.is_empty() {
        head.insert(0, body.remove(0));
    }
    body.push(primary(words::SHARE_LINK, Order::ShareLink.into()));
    body.push(Row::Widgets(vec![quiet(words::COPY_CODE, Order::CopyCode.into()), copy_file]));
    (head, body)
}

/// Carries out one of the card's orders.
pub fn send(order: Order, level: &Level, context: &mut Context) -> Action {
    context.copy_confirmation =
        if order == Order::CopyFile { words::FILE_COPIED.text() } else { words::LINK_COPIED.text() };
    let effect = match order {
        Order::ShareLink => link(level, context).map(|link| Effect::Share(words::invitation(level, &link))),
        Order::CopyCode => level_code::code(level).map(Effect::Copy),
        _ => Some(Effect::Copy(tidy_file(level))),
    };
    effect.into_iter().for_each(|effect| context.request(effect));
    Action::Stay
}
