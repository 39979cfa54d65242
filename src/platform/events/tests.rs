use super::*;

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

/// What the app and the platform hear of `events`, on a screen with two physical pixels to a logical one.
fn translate(events: impl FnOnce(&mut Translator)) -> (Vec<Input>, Vec<WindowEvent>) {
    let mut inputs = Vec::new();
    let mut told = Vec::new();
    events(&mut Translator {
        held: &mut Held::default(),
        pixel_ratio: 2.0,
        wheel_unit: 40.0,
        is_typing: false,
        inputs: &mut inputs,
        window: &mut |event, _| told.push(event),
    });
    (inputs, told)
}

fn pointer(id: PointerId, phase: Phase, x: f32, y: f32) -> Input {
    Input::Pointer(Pointer { id, phase, at: Vec2::new(x, y) })
}

#[test]
fn a_tap_within_one_frame_arrives_whole_and_once_in_logical_pixels() {
    let (inputs, _) = translate(|window| {
        window.touch_event(TouchPhase::Started, 7, 20.0, 40.0);
        window.touch_event(TouchPhase::Ended, 7, 20.0, 40.0);
    });
    let finger = PointerId::Finger(7);
    assert_eq!(inputs, [pointer(finger, Phase::Down, 10.0, 20.0), pointer(finger, Phase::Up, 10.0, 20.0)]);
}

#[test]
fn a_release_without_a_press_and_the_other_buttons_do_nothing() {
    let (inputs, _) = translate(|window| {
        window.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        window.mouse_button_down_event(MouseButton::Right, 0.0, 0.0);
        window.mouse_button_up_event(MouseButton::Right, 0.0, 0.0);
    });
    assert_eq!(inputs, []);
}

#[test]
fn losing_the_focus_cancels_a_drag() {
    let (inputs, told) = translate(|window| {
        window.mouse_button_down_event(MouseButton::Left, 2.0, 2.0);
        window.mouse_motion_event(8.0, 2.0);
        window.window_minimized_event();
        window.mouse_button_up_event(MouseButton::Left, 8.0, 2.0);
    });
    assert_eq!(inputs.last(), Some(&pointer(PointerId::Mouse, Phase::Cancel, 4.0, 1.0)));
    assert_eq!(told, [WindowEvent::Left]);
}

#[test]
fn only_directions_repeat_whether_or_not_repeats_are_marked() {
    for is_marked in [true, false] {
        let (inputs, _) = translate(|window| {
            for code in [KeyCode::A, KeyCode::Enter, KeyCode::Enter, KeyCode::Back] {
                window.key_down_event(code, PLAIN, false);
                window.key_down_event(code, PLAIN, is_marked);
                window.key_up_event(code, PLAIN);
            }
        });
        let [left, confirm] = [Key::Left, Key::Confirm].map(Input::Key);
        assert_eq!(inputs, [left.clone(), left, confirm.clone(), confirm, Input::Back]);
    }
}

#[test]
fn shortcuts_are_not_game_keys() {
    let heard = translate(|window| {
        for code in [KeyCode::S, KeyCode::P, KeyCode::V] {
            window.key_down_event(code, CTRL, false);
        }
    });
    assert_eq!(heard, (vec![], vec![WindowEvent::PasteKeys]));
}

#[test]
fn turning_the_wheel_toward_the_player_scrolls_down() {
    let (inputs, _) = translate(|window| window.mouse_wheel_event(0.0, -1.0));
    assert_eq!(inputs, [Input::Wheel(40.0)]);
}

#[test]
fn letters_are_text_only_while_the_app_is_typing() {
    let typed = |is_typing| {
        let (inputs, _) = translate(|window| {
            window.is_typing = is_typing;
            for (code, letter, modifiers) in [
                (KeyCode::W, 'w', PLAIN),
                (KeyCode::Space, ' ', PLAIN),
                (KeyCode::Backspace, '\u{8}', PLAIN),
                (KeyCode::Y, 'y', CTRL),
                (KeyCode::Enter, '\r', PLAIN),
            ] {
                window.key_down_event(code, modifiers, false);
                window.char_event(letter, modifiers, false);
            }
        });
        inputs
    };
    assert_eq!(typed(false), [Key::Up, Key::Confirm, Key::Redo, Key::Confirm].map(Input::Key));
    let text = [Keystroke::Letter('w'), Keystroke::Letter(' '), Keystroke::Backspace].map(Input::Keystroke);
    assert_eq!(typed(true), [&text[..], &[Key::Redo, Key::Confirm].map(Input::Key)].concat());
}
