//! Turns the window's events into the app's inputs, in the order in which they happened.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::Vec2;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::app::io::{Input, Key, Keystroke, Phase, Pointer, PointerId};

/// Events whose meaning depends on the platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowEvent {
    /// The window lost the keyboard or, on Android, the activity paused.
    Left,
    Returned,
    FullScreenKey,
    PasteKeys,
}

type WindowEventSink<'a> = &'a mut dyn FnMut(WindowEvent, &mut Vec<Input>);

pub struct InputQueue {
    subscriber: usize,
    held: Held,
}

#[derive(Default)]
struct Held {
    /// Where the mouse is, while its button is down.
    mouse: Option<Vec2>,
    /// The last key pressed. Android does not mark repeats, so they are told by a missing release.
    key: Option<KeyCode>,
}

impl InputQueue {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), held: Held::default() }
    }

    pub fn drain(
        &mut self,
        pixel_ratio: f32,
        wheel_unit: f32,
        is_typing: bool,
        inputs: &mut Vec<Input>,
        window: WindowEventSink,
    ) {
        let mut translator =
            Translator { held: &mut self.held, pixel_ratio, wheel_unit, is_typing, inputs, window };
        repeat_all_miniquad_input(&mut translator, self.subscriber);
        // macroquad keeps every typed character until it is told not to.
        macroquad::input::clear_input_queue();
    }
}

struct Translator<'a> {
    held: &'a mut Held,
    pixel_ratio: f32,
    wheel_unit: f32,
    /// The letters' keys are text, and not commands.
    is_typing: bool,
    inputs: &'a mut Vec<Input>,
    window: WindowEventSink<'a>,
}

impl Translator<'_> {
    fn point(&mut self, id: PointerId, phase: Phase, physical: Vec2) {
        self.inputs.push(Input::Pointer(Pointer { id, phase, at: physical / self.pixel_ratio }));
    }

    fn tell(&mut self, event: WindowEvent) {
        (self.window)(event, self.inputs);
    }
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.held.mouse = self.held.mouse.and(Some(Vec2::new(x, y)));
        self.point(PointerId::Mouse, Phase::Move, Vec2::new(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.held.mouse = Some(Vec2::new(x, y));
            self.point(PointerId::Mouse, Phase::Down, Vec2::new(x, y));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad also reports a release whenever the mouse enters the window.
        if button == MouseButton::Left && self.held.mouse.take().is_some() {
            self.point(PointerId::Mouse, Phase::Up, Vec2::new(x, y));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(-y * self.wheel_unit));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(PointerId::Finger(id), phase, Vec2::new(x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_marked_repeat: bool) {
        let is_repeat = (self.held.key.replace(code) == Some(code)) || is_marked_repeat;
        let is_shortcut = modifiers.ctrl || modifiers.logo || modifiers.alt;
        if let Some(keystroke) = keystroke_for(code).filter(|_| self.is_typing) {
            return self.inputs.push(Input::Keystroke(keystroke));
        }
        let is_a_command = matches!(code, KeyCode::Enter | KeyCode::KpEnter | KeyCode::Escape | KeyCode::Tab);
        match (code, key_for(code).filter(|_| is_a_command || !self.is_typing)) {
            (_, Some(key @ (Key::Up | Key::Down | Key::Left | Key::Right))) if !is_shortcut => {
                self.inputs.push(Input::Key(key));
            }
            _ if is_repeat => {}
            (KeyCode::V, _) if modifiers.ctrl || modifiers.logo => self.tell(WindowEvent::PasteKeys),
            (KeyCode::Insert, _) if modifiers.shift => self.tell(WindowEvent::PasteKeys),
            (KeyCode::Tab, _) if modifiers.shift && !is_shortcut => {
                self.inputs.push(Input::Key(Key::Previous))
            }
            (KeyCode::Z | KeyCode::Y, _) if modifiers.ctrl || modifiers.logo => {
                let is_redo = code == KeyCode::Y || modifiers.shift;
                self.inputs.push(Input::Key(if is_redo { Key::Redo } else { Key::Undo }))
            }
            (KeyCode::F11, _) => self.tell(WindowEvent::FullScreenKey),
            (KeyCode::Back, _) => self.inputs.push(Input::Back),
            (_, Some(key)) if !is_shortcut => self.inputs.push(Input::Key(key)),
            _ => {}
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _is_repeat: bool) {
        // Windows reports AltGr as Ctrl and Alt together, and macOS its arrow keys as private characters.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if self.is_typing
            && !is_shortcut
            && !letter.is_control()
            && !('\u{f700}'..'\u{f900}').contains(&letter)
        {
            self.inputs.push(Input::Keystroke(Keystroke::Letter(letter)));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _modifiers: KeyMods) {
        // macOS reports no release for a key that was pressed with Command held.
        self.held
            .key
            .take_if(|held| *held == code || matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper));
    }

    fn window_minimized_event(&mut self) {
        // The releases will go to whatever has the focus now.
        if let Some(at) = std::mem::take(self.held).mouse {
            self.point(PointerId::Mouse, Phase::Cancel, at);
        }
        self.tell(WindowEvent::Left);
    }

    fn window_restored_event(&mut self) {
        self.inputs.push(Input::Shown);
        self.tell(WindowEvent::Returned);
    }
}

fn keystroke_for(code: KeyCode) -> Option<Keystroke> {
    Some(match code {
        KeyCode::Backspace => Keystroke::Backspace,
        KeyCode::Delete => Keystroke::Delete,
        KeyCode::Left => Keystroke::Left,
        KeyCode::Right => Keystroke::Right,
        KeyCode::Home => Keystroke::Home,
        KeyCode::End => Keystroke::End,
        _ => return None,
    })
}

fn key_for(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up | KeyCode::W => Key::Up,
        KeyCode::Down | KeyCode::S => Key::Down,
        KeyCode::Left | KeyCode::A => Key::Left,
        KeyCode::Right | KeyCode::D => Key::Right,
        KeyCode::Space | KeyCode::Enter | KeyCode::KpEnter => Key::Confirm,
        KeyCode::Escape => Key::Escape,
        KeyCode::H => Key::Hint,
        KeyCode::G => Key::Goals,
        KeyCode::P => Key::Pause,
        KeyCode::U => Key::Undo,
        KeyCode::R => Key::Restart,
        KeyCode::Tab => Key::Next,
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
