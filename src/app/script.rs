//! The calls of the page's `window.__game`. Each takes effect before it returns.
//!
//! Programs read their answers, so all but a button's `text` and the `notice` is in English whatever is spoken.

use super::action::{Action, Card};
use super::context::Context;
use super::io::Effect;
use super::screens::Screens;
use crate::board::{Cell, Game, Move, Refusal};
use crate::catalog::{GameName, parse_seed};
use crate::formats::json::Json;
use crate::formats::{level_code, level_file};
use crate::session::{Purpose, Session, report};
use crate::view::layout::spot;
use crate::words;

const NO_GAME: &str = "no game is open; start one with setState({level, seed})";

/// Whether the call changes anything.
pub fn is_command(call: &str) -> bool {
    matches!(call, "act" | "setState")
}

pub fn call(
    call: &str,
    arguments: &str,
    screens: &mut Screens,
    context: &mut Context,
) -> Result<String, String> {
    let arguments = Json::parse(arguments).map_err(|fault| format!("{call}: {}", fault.cause))?;
    let argument = |index: usize| arguments.as_list().and_then(|list| list.get(index)).unwrap_or(&Json::NULL);
    let game = screens.scene.game().map(|(session, _)| session.game());
    let answer = match call {
        "describe" => Ok(Json::object()
            .with("name", words::GAME)
            .with("units", words::DESCRIPTION_UNITS)
            .with("mouse", words::DESCRIPTION_MOUSE)),
        "observe" => Ok(observe(screens, context)),
        "act" => act(argument(0), screens, context),
        "setState" => set_state(argument(0), screens, context).map(|()| Json::NULL),
        "hasMove" => Ok(game.is_some_and(|game| !game.legal_moves().is_empty()).into()),
        "findMatches" => Ok(game.into_iter().flat_map(matched_places).collect()),
        "cellCenter" => words::in_english(|| cell_center(argument(0), argument(1), screens)),
        _ => Err("there is no such call".into()),
    };
    answer.map(|json| json.to_string()).map_err(|cause| format!("{call}: {cause}"))
}

fn matched_places(game: &Game) -> impl Iterator<Item = u8> {
    game.grid()
        .matches(game.level().rules)
        .into_iter()
        .map(|cell| cell.row() * game.grid().columns() + cell.column())
}

fn buttons(screens: &mut Screens, context: &Context) -> Json {
    let labels = screens.english_labels(context);
    let top = screens.top();
    let buttons = top.page.widgets.iter().zip(labels).filter_map(|(widget, label)| {
        let center = top.controls.rect_of(widget).center();
        let is_in_sight = context.host.viewport.safe.contains(center);
        is_in_sight.then(|| {
            point(center).with("label", label).with("text", words::without_break_marks(&widget.label))
        })
    });
    buttons.collect()
}

fn observe(screens: &mut Screens, context: &Context) -> Json {
    let buttons = buttons(screens, context);
    let notice = match screens.top_card() {
        Some(Card::Notice(_, text)) => Some(text),
        _ => context.toast.as_ref().map(|toast| &toast.text),
    };
    let session = screens.scene.game().map(|(session, _)| session);
    let is_showing = screens.scene.game().is_some_and(|(_, view)| view.is_busy());
    // The session's own thought is the stored one, which runs ahead of the clock.
    let mut timed = screens.play().filter(|play| play.is_on_the_clock()).map(|play| play.session().clone());
    if let Some((timed, play)) = timed.as_mut().zip(screens.play()) {
        timed.think(play.thought_ms(), &mut ());
    }
    let session = timed.as_ref().or(session);
    let selected = screens.play().and_then(|play| play.selected());
    session
        .map_or_else(no_game, report::summary)
        .with("level", session.and_then(|session| session.name).map(|name| name.to_string()))
        .with("busy", is_showing || screens.play().is_some_and(|play| play.has_kept_swipe()))
        .with("selected", selected.map(|cell| Json::from_iter([cell.row(), cell.column()])))
        .with("screen", screens.name())
        .with("buttons", buttons)
        .with("notice", notice.cloned())
        .with_some("review", words::in_english(|| screens.scene.review()))
        .with_some("workshop", words::in_english(|| screens.scene.workshop()))
        .with("saving", context.is_saving)
}

fn act(request: &Json, screens: &mut Screens, context: &mut Context) -> Result<Json, String> {
    if request.get("action").as_str() != Some("swap") {
        return Err(r#"it takes {action: "swap", from: [row, column], to: [row, column]}"#.into());
    }
    let cell = |key: &str| match request.get(key).as_list() {
        Some([row, column]) => cell_of(row, column),
        _ => Err(format!("`{key}` must be [row, column]")),
    };
    let swap = cell("from")?.zip(cell("to")?).map(|(from, to)| Move { from, to });
    screens.scene.game().ok_or(NO_GAME)?;
    let is_open = matches!(screens.top_card(), None | Some(Card::Result));
    let thought = request.get("ms");
    if !thought.is_null() {
        let thought_ms = thought.as_whole().ok_or("`ms` must be a whole number of milliseconds")?;
        if let Some(play) = screens.play_mut().filter(|_| is_open) {
            play.think_until(thought_ms, context);
        }
    }
    let explain = |refusal| words::in_english(|| words::refusal(refusal));
    let reason = match (screens.play_mut().filter(|_| is_open), swap) {
        (None, _) => Some("The game is paused, or is a replay."),
        (Some(play), _) if play.session().has_ended() => Some(explain(Refusal::GameOver)),
        (Some(play), Some(swap)) => play.swap_now(swap, context).err().map(explain),
        (Some(_), None) => Some(explain(Refusal::OffBoard)),
    };
    Ok(Json::object().with("legal", reason.is_none()).with("reason", reason))
}

fn set_state(request: &Json, screens: &mut Screens, context: &mut Context) -> Result<(), String> {
    let session = words::in_english(|| requested_game(request, screens, context))?;
    // Or a script's thousand boards would crowd out the player's linked games.
    if let Some(replaced) =
        screens.play().map(|play| play.session()).filter(|old| old.purpose == Purpose::Linked)
    {
        context.save.games.empty_slot_of(replaced);
    }
    context.request(Effect::ForgetLaunch);
    screens.perform(Action::play(session), context);
    Ok(())
}

fn requested_game(request: &Json, screens: &Screens, context: &Context) -> Result<Session, String> {
    if !request.is_null() && request.as_object().is_none() {
        return Err("it takes {level, seed}".into());
    }
    let level = request.get("level");
    let seed = request.get("seed");
    let current = screens.scene.game().map(|(session, _)| session);
    let named = |name: GameName| (Some(name), name.level().into());
    let (name, level) = match (level.as_str(), current) {
        (Some(name), _) => {
            match level_code::find(name).transpose().map_err(words::pasted::level_code_fault)? {
                Some(level) => (None, level.into()),
                None => named(GameName::parse(name)?),
            }
        }
        _ if !level.is_null() => {
            (None, level_file::from_json("level", level).map_err(|faults| faults.to_string())?.into())
        }
        (None, Some(session)) => (session.name, session.game().level().clone()),
        (None, None) => named(GameName::Zen),
    };
    let seed = if seed.is_null() {
        context.seed_for(name)
    } else {
        parse_seed(&seed.as_str().map_or_else(|| seed.to_string(), String::from))?
    };
    Ok(Session::new(name, level, seed))
}

fn cell_center(row: &Json, column: &Json, screens: &Screens) -> Result<Json, String> {
    let (grid, frame) = screens.scene.board().ok_or(NO_GAME)?;
    let cell =
        cell_of(row, column)?.filter(|cell| cell.row() < grid.rows() && cell.column() < grid.columns());
    let cell = cell.ok_or_else(|| format!("the board has only {}", words::say_board_size(grid)))?;
    Ok(point(frame.to_window(spot(cell))))
}

/// `None` for a place beyond the largest board.
fn cell_of(row: &Json, column: &Json) -> Result<Option<Cell>, String> {
    let (row, column) =
        row.as_whole().zip(column.as_whole()).ok_or("a row and a column must be whole numbers")?;
    Ok(Cell::checked(row, column))
}

fn point(at: macroquad::math::Vec2) -> Json {
    Json::object().with("x", Json::decimal(at.x.into(), 2)).with("y", Json::decimal(at.y.into(), 2))
}

/// The same fields as a game has, so that a program need not ask whether there is one.
fn no_game() -> Json {
    let lists = ["board", "legal"]
        .into_iter()
        .fold(Json::object(), |json, key| json.with(key, Json::from_iter([0_u8; 0])));
    let counts =
        ["score", "cleared", "moves", "stars"].into_iter().fold(lists, |json, key| json.with(key, 0_u8));
    ["moves_left", "time_left_ms", "state", "seed", "code"]
        .into_iter()
        .fold(counts, |json, key| json.with(key, Json::NULL))
}
