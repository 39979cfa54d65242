//! Sends each pointer event and key to the card, the page or the scene that it is meant for.

use macroquad::math::Vec2;

use super::action::{Action, Card, Command};
use super::cards;
use super::context::Context;
use super::io::{Key, Phase, Pointer, PointerId};
use super::screens::{OpenPage, Screens};
use crate::board::Direction;
use crate::sound::Sound;
use crate::view::feel;
use crate::view::page::Adjust;
use crate::words;

/// What a pointer holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Page,
    Scene,
}

/// The one pointer that counts.
#[derive(Clone, Copy)]
struct Grip {
    owner: PointerId,
    held: Held,
    /// It lapses when another page comes to the top.
    page: u32,
    /// Seconds since it last did anything.
    age: f32,
}

/// A moment in which presses are ignored, because they were aimed at a page that has gone.
#[derive(Clone, Copy)]
struct Guard {
    /// `None` covers the whole window, and the keys.
    around: Option<Vec2>,
    seconds_left: f32,
}

#[derive(Default)]
pub struct InputRouter {
    grip: Option<Grip>,
    guard: Option<Guard>,
    pub uses_keys: bool,
}

impl InputRouter {
    pub fn advance(&mut self, dt: f32) {
        if let Some(grip) = &mut self.grip {
            grip.age += dt;
        }
        // A tap that waited out a long frame is still the second of a double tap.
        let step = dt.min(feel::LONGEST_FRAME);
        let guard = self.guard.map(|guard| Guard { seconds_left: guard.seconds_left - step, ..guard });
        self.guard = guard.filter(|guard| guard.seconds_left > 0.0);
    }

    pub fn is_gripping(&self) -> bool {
        self.grip.is_some()
    }

    /// Forgets the pointer that is down, so that its release does nothing.
    pub fn let_go(&mut self, screens: &mut Screens) {
        self.grip = None;
        screens.cancel_presses();
    }

    /// The page has changed under the player's hand.
    pub fn distrust_aim(&mut self, screens: &mut Screens) {
        self.let_go(screens);
        self.guard = Some(Guard { around: None, seconds_left: feel::DOUBLE_TAP });
    }

    pub fn point(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        screens: &mut Screens,
        context: &mut Context,
    ) {
        self.grip.take_if(|grip| grip.page != screens.pages_shown());
        if let Some(grip) = &mut self.grip {
            // A resting palm, or a release that never came, must not lock everything else out.
            let takes_over = phase == Phase::Down && grip.age >= feel::GRIP_EXPIRES;
            if grip.owner != id && !takes_over {
                return;
            }
            grip.age = 0.0;
        }
        let is_on_scene = self.grip.is_some_and(|grip| grip.held == Held::Scene);
        match phase {
            Phase::Down => self.press(id, at, screens, context),
            Phase::Cancel => self.let_go(screens),
            // A thumb that rests after its swipe must not hold up the other one.
            Phase::Move if is_on_scene => self.grip = self.grip.filter(|_| screens.scene.drag(at, context)),
            Phase::Move => {
                let OpenPage { page, controls } = screens.top_mut();
                work(controls.point(page, at), screens, context);
            }
            Phase::Up => self.release(at, is_on_scene, screens, context),
        }
    }

    fn press(&mut self, owner: PointerId, at: Vec2, screens: &mut Screens, context: &mut Context) {
        self.let_go(screens);
        self.uses_keys = false;
        screens.is_focus_on_buttons = false;
        let is_near = |around: Vec2| around.distance(at) <= feel::DOUBLE_TAP_REACH;
        if is_result_new(screens) || self.guard.is_some_and(|guard| guard.around.is_none_or(is_near)) {
            return;
        }
        let OpenPage { page, controls } = screens.top_mut();
        let held = if controls.press(page, at) {
            Some(Held::Page)
        } else {
            (screens.top_card().is_none() && screens.scene.press(at, context)).then_some(Held::Scene)
        };
        self.grip = held.map(|held| Grip { owner, held, page: screens.pages_shown(), age: 0.0 });
    }

    fn release(&mut self, at: Vec2, is_on_scene: bool, screens: &mut Screens, context: &mut Context) {
        self.grip = None;
        let page_before = screens.pages_shown();
        if is_on_scene {
            let next = screens.scene.release(at, context);
            screens.perform(next, context);
        } else {
            let OpenPage { page, controls } = screens.top_mut();
            work(controls.release(page, at), screens, context);
        }
        if screens.pages_shown() != page_before {
            self.guard = Some(Guard { around: Some(at), seconds_left: feel::DOUBLE_TAP });
        }
    }

    pub fn key(&mut self, key: Key, screens: &mut Screens, context: &mut Context) {
        self.uses_keys = true;
        let is_guarded = self.guard.is_some_and(|guard| guard.around.is_none());
        if key == Key::Confirm && (is_guarded || is_result_new(screens)) {
            return;
        }
        screens.let_scene_follow(context);
        let is_for_focus = screens.is_focus_on_buttons && (key == Key::Confirm || key.direction().is_some());
        if screens.top_card().is_none()
            && !is_for_focus
            && let Some(next) = screens.scene.key(key, context)
        {
            return screens.perform(next, context);
        }
        match key {
            Key::Up | Key::Down | Key::Left | Key::Right => steer(key.direction(), screens, context),
            Key::Next | Key::Previous => tab(key == Key::Next, screens, context),
            Key::Confirm => work(Some((screens.top().controls.focus, Adjust::Press)), screens, context),
            Key::Escape | Key::Pause if screens.top_card() == Some(&Card::Pause) => {
                screens.perform(Action::Close, context)
            }
            Key::Escape if !screens.is_on_title() => go_back(screens, context),
            Key::Goals => {
                let standing = screens.scene.game().map(|(session, _)| words::say_standing(session.game()));
                context.say(standing.unwrap_or_default());
            }
            Key::Escape | Key::Pause | Key::Hint | Key::Undo | Key::Redo | Key::Restart => {}
        }
    }
}

/// A tap or a key that was meant for the board must not dismiss a card that has only just appeared.
fn is_result_new(screens: &Screens) -> bool {
    screens.top_card() == Some(&Card::Result) && screens.top().controls.age < feel::RESULT_IGNORES_TAPS
}

fn steer(direction: Option<Direction>, screens: &mut Screens, context: &mut Context) {
    let OpenPage { page, controls } = screens.top_mut();
    match direction.and_then(|direction| controls.steer(page, direction, context.host.viewport.safe)) {
        None => screens.say_focus(context),
        adjusted => work(adjusted, screens, context),
    }
}

/// Tab's stops are the scene's cursor, if it has one, and then every widget. Returns the next one, with `None` for
/// the cursor, and whether getting there goes round the end.
pub fn next_stop(is_forward: bool, screens: &Screens) -> (Option<usize>, bool) {
    let cursor_stops = usize::from(screens.top_card().is_none() && screens.scene.has_cursor());
    let count = (cursor_stops + screens.top().page.widgets.len()).max(1);
    let stop = if screens.is_steering_cursor() { 0 } else { cursor_stops + screens.top().controls.focus };
    let next = (stop + if is_forward { 1 } else { count - 1 }) % count;
    (next.checked_sub(cursor_stops), if is_forward { next <= stop } else { next >= stop })
}

fn tab(is_forward: bool, screens: &mut Screens, context: &mut Context) {
    let (widget, _) = next_stop(is_forward, screens);
    screens.is_focus_on_buttons = widget.is_some() && screens.scene.has_cursor();
    let Some(widget) = widget else { return context.say(words::BOARD) };
    let OpenPage { page, controls } = screens.top_mut();
    controls.move_focus(page, widget, context.host.viewport.safe);
    screens.say_focus(context);
}

/// Does what a widget of the top page stands for.
fn work(adjusted: Option<(usize, Adjust)>, screens: &mut Screens, context: &mut Context) {
    let Some((index, adjust)) = adjusted else { return };
    let Some(widget) = screens.top().page.widgets.get(index) else { return };
    context.question = None;
    match widget.action.clone() {
        Action::Change(setting) => {
            cards::change_setting(setting, adjust, context);
            screens.lay_out_card(context);
            screens.say_focus(context);
        }
        action => screens.perform(action, context),
    }
    // After any change of volume, so that it is heard at the new one.
    context.sound(Sound::Button);
}

/// Goes up one screen. A game is paused or left, never discarded.
pub fn go_back(screens: &mut Screens, context: &mut Context) {
    context.question = None;
    let action = match screens.top_card() {
        Some(Card::Pause | Card::Result) => Action::Do(Command::Leave),
        Some(_) => Action::Close,
        None => screens.scene.back(),
    };
    screens.perform(action, context);
}
