//! What is on the screen: one scene, the cards stacked over it, and the open page of each.

use std::any::Any;

use macroquad::color::BLACK;
use macroquad::math::Rect;

use super::action::{Action, Card, Command, Destination};
use super::context::Context;
use super::io::Effect;
use super::scene::{News, Scene, Surroundings};
use super::scenes::{Play, Title};
use super::{cards, route, sharing};
use crate::catalog::{Date, GameName};
use crate::paint::{Backdrop, Canvas, Tier, mix};
use crate::save::Bookmark;
use crate::sound::Sound;
use crate::view::feel;
use crate::view::page::{Controls, Page, PageView};
use crate::view::tween::{Time, ease_out, lerp, progress};
use crate::words::{self, Language};

/// A page, and what the player is doing to it.
#[derive(Default)]
pub struct OpenPage {
    pub page: Page<Action>,
    pub controls: Controls,
}

pub struct Screens {
    pub scene: Box<dyn Scene>,
    cards: Vec<Card>,
    scene_page: OpenPage,
    /// The page of the top card.
    card_page: OpenPage,
    /// Tab has taken the keys from the scene's cursor to its buttons.
    pub is_focus_on_buttons: bool,
    /// The day whose par the player has asked to watch. Leaving the page withdraws the request.
    pub awaited_par: Option<Date>,
    /// How many times another page has come to the top.
    pages_shown: u32,
    /// How far a card has dimmed the scene, from 0 to 1.
    dim: f32,
}

impl Screens {
    /// A first action that goes nowhere is done on the title.
    pub fn new(first: Action, context: &mut Context) -> Self {
        let (destination, next) = match first {
            Action::Go(destination) => (destination, Action::Stay),
            action => (Destination::Title, action),
        };
        let mut screens = Self {
            scene: route::scene_at(destination, context),
            cards: Vec::new(),
            scene_page: OpenPage::default(),
            card_page: OpenPage::default(),
            is_focus_on_buttons: false,
            awaited_par: None,
            pages_shown: 0,
            dim: 0.0,
        };
        screens.open_scene(context);
        screens.perform(next, context);
        screens
    }

    pub fn perform(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Stay => {}
            Action::Refresh => self.lay_out(context),
            Action::Go(destination) => self.go(destination, context),
            Action::Open(card) => self.open_card(card, context),
            Action::Turn(card) => {
                self.cards.pop();
                self.cards.push(card);
                self.pages_shown += 1;
                self.lay_out_card(context);
                self.introduce(context);
            }
            Action::Close => {
                self.cards.pop();
                self.lay_out(context);
                self.show_top(context);
            }
            Action::Do(command) => {
                let next = self.scene.perform(command, context);
                self.perform(next, context);
            }
            Action::Focus(widget) => {
                let OpenPage { page, controls } = self.top_mut();
                controls.move_focus(page, widget, context.host.viewport.safe);
                self.say_focus(context);
            }
            Action::Steer => {
                self.is_focus_on_buttons = false;
                self.lay_out(context);
            }
            Action::Glide(y) => {
                let OpenPage { page, controls } = &mut self.scene_page;
                controls.glide_to(page, y, context.host.viewport.safe);
            }
            Action::AwaitPar(date) => self.awaited_par = Some(date),
            Action::Quit => context.request(Effect::Leave),
            Action::Tell(text) => context.tell(text),
            Action::Share(session) => sharing::share(&session, context),
            Action::ShareText(text) => sharing::share_text(text, context),
            Action::Export => sharing::export(context),
            Action::Ask(question) => sharing::ask(question, context),
            // A setting needs to know how it was worked, so `input` applies it.
            Action::Change(_) => {}
        }
    }

    /// Pauses a game whose clock is running, since the player is not looking.
    pub fn stop_clock(&mut self, context: &mut Context) {
        if self.cards.is_empty() && self.play().is_some_and(Play::is_on_the_clock) {
            self.perform(Action::Do(Command::Pause), context);
        }
    }

    fn go(&mut self, destination: Destination, context: &mut Context) {
        self.scene = route::scene_at(destination, context);
        // A level file is still what the launch named after a restart, and must stay watched.
        if self.scene.game().is_none_or(|(session, _)| session.name.is_some()) {
            context.request(Effect::ForgetLaunch);
        }
        self.open_scene(context);
    }

    fn open_scene(&mut self, context: &mut Context) {
        self.cards.clear();
        context.result_news = None;
        self.lay_out(context);
        self.scene_page.controls = Controls::open(&self.scene_page.page, context.host.viewport.safe);
        self.show_top(context);
    }

    fn open_card(&mut self, card: Card, context: &mut Context) {
        // One notice replaces another, so that they cannot pile up.
        self.cards.pop_if(|top| matches!(top, Card::Notice(..)));
        self.cards.push(card);
        self.show_top(context);
    }

    /// Another page has come to the top.
    fn show_top(&mut self, context: &mut Context) {
        self.pages_shown += 1;
        self.is_focus_on_buttons = false;
        self.awaited_par = None;
        self.cancel_presses();
        self.lay_out_card(context);
        self.card_page.controls = Controls::open(&self.card_page.page, context.host.viewport.safe);
        self.introduce(context);
    }

    /// Builds the pages again from the state, keeping what the player is doing to them.
    pub fn lay_out(&mut self, context: &Context) {
        self.scene_page.page = self.scene.lay_out(context);
        self.scene_page.controls.fit(&self.scene_page.page);
        self.lay_out_card(context);
    }

    pub fn lay_out_card(&mut self, context: &Context) {
        let page =
            self.cards.last().map(|card| cards::page(card, &*self.scene, self.backdrop(context), context));
        self.card_page.page = page.unwrap_or_default();
        self.card_page.controls.fit(&self.card_page.page);
    }

    /// The labels that the top page's widgets have in English, for programs.
    pub fn english_labels(&mut self, context: &Context) -> Vec<String> {
        let labels = |page: &Page<Action>| page.widgets.iter().map(|widget| widget.label.clone()).collect();
        if words::language() == Language::English {
            return labels(&self.top().page);
        }
        let page = words::in_english(|| match self.cards.last() {
            Some(card) => cards::page(card, &*self.scene, self.backdrop(context), context),
            None => self.scene.lay_out(context),
        });
        // A scene keeps what it has laid out.
        self.lay_out(context);
        labels(&page)
    }

    /// Follows a save that another window has changed. True if the scene shows any of it.
    pub fn catch_up(&mut self, context: &mut Context) -> bool {
        let news = self.scene.catch_up(context);
        let is_shown = !matches!(news, News::None);
        if let News::GameGone(way_out) = news {
            self.perform(way_out, context);
            return true;
        }
        // A question was about the games as they were, and a yes would now wipe play that the player has not seen.
        let is_question = |card: &Card| matches!(card, Card::ConfirmRestart(_) | Card::Unfinished(_));
        let had_question = self.cards.last().is_some_and(is_question);
        self.cards.retain(|card| !is_question(card));
        self.lay_out(context);
        if had_question || matches!(news, News::GameChanged) {
            self.show_top(context);
            self.stop_clock(context);
        }
        is_shown || had_question
    }

    /// A card that was left open on what was today's Daily moves on to the new one, unless it was chosen by its date.
    pub fn follow_date(&mut self, was_today: GameName, context: &mut Context) {
        let was_chosen = matches!(context.save.bookmark, Some(Bookmark::Calendar(_)));
        if !was_chosen && let Some(place) = self.cards.iter().position(|card| *card == Card::Intro(was_today))
        {
            self.cards.truncate(place);
            self.open_card(Card::Intro(context.todays_daily()), context);
        }
        self.lay_out(context);
    }

    /// Tells a screen reader where the player now is.
    fn introduce(&self, context: &mut Context) {
        context.say(&self.top().page.speech);
        if self.cards.is_empty() {
            self.scene.introduce(context);
        }
        if !self.is_steering_cursor() {
            self.say_focus(context);
        }
    }

    pub fn say_focus(&self, context: &mut Context) {
        let OpenPage { page, controls } = self.top();
        let speech = page.widgets.get(controls.focus).map(|widget| widget.speech());
        context.say(speech.unwrap_or_default());
    }

    /// So that the release of a pointer that is down does nothing.
    pub fn cancel_presses(&mut self) {
        self.scene_page.controls.cancel();
        self.card_page.controls.cancel();
        self.scene.cancel_drag();
    }

    /// Lets `dt` real seconds pass.
    pub fn advance(&mut self, dt: f32, context: &mut Context) {
        let step = dt.min(feel::LONGEST_FRAME);
        self.scene_page.controls.advance(step, context.motion());
        let card_age = self.card_page.controls.age;
        self.card_page.controls.advance(step, context.motion());
        for (star, lands) in (0..).zip(self.card_page.page.star_landings()) {
            if (card_age..self.card_page.controls.age).contains(&lands) {
                context.sound(Sound::Star(star));
            }
        }
        self.let_scene_follow(context);
        let next = self.scene.advance(dt, &self.cards, context);
        self.perform(next, context);
        let direction = if matches!(self.top_card(), None | Some(Card::Board)) { -1.0 } else { 1.0 };
        self.dim = (self.dim + direction * step / feel::CARD_IN).clamp(0.0, 1.0);
    }

    pub fn let_scene_follow(&mut self, context: &mut Context) {
        self.scene.follow(&self.scene_page.controls, context);
    }

    pub fn is_active(&self) -> bool {
        // The Workshop's bots play on under its cards, some of which show the gauge.
        let is_in_play = matches!(self.top_card(), None | Some(Card::Workshop(_)));
        (is_in_play && self.scene.is_active()) || self.scene_page.controls.is_scrolling()
    }

    pub fn draw<'a>(
        &'a self,
        canvas: &mut Canvas,
        context: &Context,
        backdrop: Backdrop,
        ambient: Time,
        uses_keys: bool,
    ) {
        let size = context.host.viewport.size;
        let window = Rect::new(0.0, 0.0, size.x, size.y);
        let is_covered = !self.cards.is_empty();
        let motion = context.motion();
        let view_of = |OpenPage { page, controls }: &'a OpenPage, shows_focus| PageView {
            page,
            controls,
            window,
            backdrop,
            shows_focus,
            motion,
            ambient,
        };
        if let Some(vista) = self.scene.vista(context) {
            canvas.landscape(self.scene.landscape(context), vista);
        }
        let scroll = self.scene_page.controls.scroll();
        let pen = canvas.save();
        canvas.fade(lerp(0.2, 1.0, ease_out(progress(self.scene_page.controls.age, feel::SCENE_IN))));
        let shows_cursor = uses_keys && self.is_steering_cursor();
        self.scene
            .draw(canvas, Surroundings { context, backdrop, ambient, scroll, shows_cursor, is_covered });
        let scene_page = view_of(&self.scene_page, uses_keys && !is_covered && !shows_cursor);
        if is_covered {
            // The title's menu and the map's header make way for a card; the path and a game's buttons stay.
            scene_page.draw_layer(canvas, self.scene.game().is_none());
        } else {
            scene_page.draw(canvas);
        }
        canvas.restore(pen);

        canvas.tier(Tier::Overlay);
        if self.dim > 0.0 {
            canvas.fill(window, mix(backdrop.bottom, BLACK, 0.45).with_alpha(0.66 * ease_out(self.dim)));
        }
        if is_covered {
            view_of(&self.card_page, uses_keys).draw(canvas);
        }
        canvas.restore(pen);
    }

    /// As `observe()` reports it.
    pub fn name(&self) -> &'static str {
        self.top_card().map_or(self.scene.name(), Card::name)
    }

    pub fn backdrop(&self, context: &Context) -> Backdrop {
        self.scene.landscape(context).backdrop()
    }

    pub fn top_card(&self) -> Option<&Card> {
        self.cards.last()
    }

    /// The page that takes input.
    pub fn top(&self) -> &OpenPage {
        if self.cards.is_empty() { &self.scene_page } else { &self.card_page }
    }

    pub fn top_mut(&mut self) -> &mut OpenPage {
        if self.cards.is_empty() { &mut self.scene_page } else { &mut self.card_page }
    }

    pub fn pages_shown(&self) -> u32 {
        self.pages_shown
    }

    /// Whether the keys move the scene's cursor rather than a page's focus.
    pub fn is_steering_cursor(&self) -> bool {
        self.cards.is_empty() && self.scene.has_cursor() && !self.is_focus_on_buttons
    }

    pub fn is_on_title(&self) -> bool {
        self.cards.is_empty() && (&*self.scene as &dyn Any).is::<Title>()
    }

    pub fn play(&self) -> Option<&Play> {
        (&*self.scene as &dyn Any).downcast_ref()
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        (&mut *self.scene as &mut dyn Any).downcast_mut()
    }
}
