//! The settings card.

use crate::app::action::{Action, Question, Setting};
use crate::app::context::Context;
use crate::app::io::{Effect, Haptic};
use crate::app::language;
use crate::app::rows::{Rows, quiet};
use crate::save::Speed;
use crate::view::page::{Adjust, Look, Row, Widget};
use crate::words;

/// Applies the change at once, and saves it.
pub fn change(setting: Setting, adjust: Adjust, context: &mut Context) {
    let system = context.host.prefers_reduced_motion;
    let settings = &mut context.save.settings;
    match (setting, adjust) {
        (Setting::Effects, Adjust::To(volume)) => settings.effects = volume,
        (Setting::Music, Adjust::To(volume)) => settings.music = volume,
        (Setting::Effects | Setting::Music, _) => {}
        (Setting::Haptics, _) => settings.haptics ^= true,
        (Setting::IdleHints, _) => settings.idle_hints ^= true,
        (Setting::Scenery, _) => settings.scenery ^= true,
        (Setting::Shapes, _) => settings.shapes ^= true,
        // The first press away from the system's choice is one that changes something.
        (Setting::ReducedMotion, _) => {
            step(&mut settings.reduced_motion, &[None, Some(!system), Some(system)], adjust)
        }
        (Setting::Speed, _) => step(&mut settings.speed, &Speed::ALL, adjust),
        (Setting::Language(choice), _) => language::choose(choice, context),
    }
    if setting == Setting::Haptics {
        context.haptic(Haptic::Match);
    }
    context.apply_volumes();
    context.request(Effect::Save);
}

fn step<T: Copy + PartialEq>(value: &mut T, choices: &[T], adjust: Adjust) {
    let place = choices.iter().position(|choice| choice == value).unwrap_or(0);
    let places_on = if adjust == Adjust::Back { choices.len() - 1 } else { 1 };
    *value = choices[(place + places_on) % choices.len()];
}

pub fn rows(context: &Context) -> Rows {
    let settings = context.save.settings;
    let widget = |label, look, setting| Widget::new(look, label, Action::Change(setting));
    let row = |label, look, setting| Row::Widgets(vec![widget(label, look, setting)]);
    let mut head = vec![
        Row::Heading(words::SETTINGS.into()),
        row(words::EFFECTS, Look::Slider(settings.effects), Setting::Effects),
        row(words::MUSIC, Look::Slider(settings.music), Setting::Music),
    ];
    head.extend((!context.is_saving).then(|| Row::Note(words::NOT_SAVING_ADVICE.into())));
    head.extend(
        context
            .host
            .has_haptics
            .then(|| row(words::HAPTICS, Look::Toggle(settings.haptics), Setting::Haptics)),
    );
    head.push(Row::Widgets(vec![
        widget(words::IDLE_HINTS, Look::Toggle(settings.idle_hints), Setting::IdleHints),
        widget(words::SCENERY, Look::Toggle(settings.scenery), Setting::Scenery),
    ]));
    let progress = |label, action| quiet(label, action).noted(words::YOUR_PROGRESS.into());
    let body = vec![
        row(words::SHAPES, Look::GemStyle(settings.shapes), Setting::Shapes),
        row(
            words::REDUCED_MOTION,
            Look::Choice(words::on_off_or_system(settings.reduced_motion)),
            Setting::ReducedMotion,
        ),
        row(words::SPEED, Look::Choice(words::SPEEDS[settings.speed as usize].text()), Setting::Speed),
        Row::Widgets(vec![
            progress(words::EXPORT, Action::Export),
            progress(words::IMPORT, Action::Ask(Question::Progress)),
        ]),
    ];
    (head, body)
}
