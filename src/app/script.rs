//! The calls of the page's `window.__game`. Each takes effect before it returns.

use super::screens::Card;
use super::{App, Scene};
use crate::board::{Cell, Move, Refusal};
use crate::catalog::{GameName, parse_seed};
use crate::formats::json::Json;
use crate::formats::level_file;
use crate::save::Slot;
use crate::session::Session;
use crate::session::report;
use crate::view::layout::spot;
use crate::words;

const NO_GAME: &str = "no game is open; start one with setState({level, seed})";

impl App {
    /// One call: its name, and its arguments as a JSON array. The answer is JSON.
    #[allow(dead_code, reason = "only the page calls it")]
    pub fn script(&mut self, call: &str, arguments: &str) -> Result<String, String> {
        let arguments = Json::parse(arguments).map_err(|fault| format!("{call}: {}", fault.cause))?;
        let argument =
            |index: usize| arguments.as_list().and_then(|list| list.get(index)).unwrap_or(&Json::NULL);
        let game = self.play().map(|play| play.session.game());
        let answer = match call {
            "describe" => Ok(Json::object()
                .with("name", words::GAME)
                .with("units", words::DESCRIPTION_UNITS)
                .with("mouse", words::DESCRIPTION_MOUSE)),
            "observe" => Ok(self.observe()),
            "act" => self.act(argument(0)),
            "setState" => self.set_state(argument(0)).map(|()| Json::NULL),
            "hasMove" => Ok(game.is_some_and(|game| !game.legal_moves().is_empty()).into()),
            "findMatches" => Ok(game
                .into_iter()
                .flat_map(|game| {
                    game.grid()
                        .runs()
                        .into_iter()
                        .map(|cell| cell.row() * game.grid().columns() + cell.column())
                })
                .collect()),
            "cellCenter" => self.cell_center(argument(0), argument(1)),
            _ => Err("there is no such call".into()),
        };
        answer.map(|json| json.to_string()).map_err(|cause| format!("{call}: {cause}"))
    }

    pub(super) fn screen_name(&self) -> &'static str {
        self.cards.last().map(Card::name).unwrap_or(match &self.scene {
            Scene::Title => "title",
            Scene::Map => "map",
            Scene::Game(play) if play.slot().is_none() => "replay",
            Scene::Game(_) => "game",
        })
    }

    fn observe(&self) -> Json {
        let (play, top) = (self.play(), self.top());
        let safe = self.context.host.viewport.safe;
        let buttons = top.page.widgets.iter().map(|widget| (widget, top.controls.rect_of(widget).center()));
        let buttons = buttons
            .filter(|(_, center)| safe.contains(*center))
            .map(|(widget, center)| point(center).with("label", &*widget.label));
        let notice = match self.cards.last() {
            Some(Card::Notice(_, text)) => Some(text),
            _ => self.toast.as_ref().map(|toast| &toast.text),
        };
        play.map_or_else(no_game, |play| report::summary(&play.session))
            .with("level", play.and_then(|play| play.session.name).map(|name| name.to_string()))
            .with("busy", play.is_some_and(|play| play.is_busy()))
            .with(
                "selected",
                play.and_then(|play| play.selected())
                    .map(|cell| Json::from_iter([cell.row(), cell.column()])),
            )
            .with("screen", self.screen_name())
            .with("buttons", Json::from_iter(buttons))
            .with("notice", notice.cloned())
    }

    fn act(&mut self, request: &Json) -> Result<Json, String> {
        if request.get("action").as_str() != Some("swap") {
            return Err(r#"it takes {action: "swap", from: [row, column], to: [row, column]}"#.into());
        }
        let cell = |key: &str| match request.get(key).as_list() {
            Some([row, column]) => cell_of(row, column),
            _ => Err(format!("`{key}` must be [row, column]")),
        };
        let swap = cell("from")?.zip(cell("to")?).map(|(from, to)| Move { from, to });
        let is_open = self.is_steering_board() || self.cards.last() == Some(&Card::Result);
        let Scene::Game(play) = &mut self.scene else { return Err(NO_GAME.into()) };
        self.quiet = 0.0;
        let reason = match swap {
            _ if !is_open || play.slot().is_none() => Some("The game is paused, or is a replay."),
            _ if play.session.game().is_over() => Some(words::refusal(Refusal::GameOver)),
            Some(swap) => play.swap_now(swap, &mut self.context).err().map(words::refusal),
            None => Some(words::refusal(Refusal::OffBoard)),
        };
        Ok(Json::object().with("legal", reason.is_none()).with("reason", reason))
    }

    fn set_state(&mut self, request: &Json) -> Result<(), String> {
        if !request.is_null() && request.as_object().is_none() {
            return Err("it takes {level, seed}".into());
        }
        let (level, seed) = (request.get("level"), request.get("seed"));
        let named = |name: GameName| (Some(name), name.level().into());
        let (name, level) = match (level.as_str(), self.play()) {
            (Some(name), _) => named(GameName::parse(name)?),
            _ if !level.is_null() => {
                (None, level_file::from_json("level", level).map_err(|faults| faults.to_string())?.into())
            }
            (None, Some(play)) => (play.session.name, play.session.game().level().clone()),
            (None, None) => named(GameName::Zen),
        };
        let seed = if seed.is_null() {
            self.context.seed_for(name)
        } else {
            parse_seed(&seed.as_str().map_or_else(|| seed.to_string(), String::from))?
        };
        self.quiet = 0.0;
        self.replace_game(Session::new(name, level, seed), Slot::Link);
        Ok(())
    }

    fn cell_center(&self, row: &Json, column: &Json) -> Result<Json, String> {
        let play = self.play().ok_or(NO_GAME)?;
        let grid = play.session.game().grid();
        let cell =
            cell_of(row, column)?.filter(|cell| cell.row() < grid.rows() && cell.column() < grid.columns());
        let cell = cell.ok_or_else(|| format!("the board has only {}", words::say_board_size(grid)))?;
        Ok(point(play.layout.board.to_window(spot(cell))))
    }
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
    ["moves_left", "state", "seed", "code"].into_iter().fold(counts, |json, key| json.with(key, Json::NULL))
}
