//! The settings card.

use super::{Action, Rows, quiet};
use crate::app::context::Context;
use crate::app::io::{Effect, Haptic};
use crate::save::Speed;
use crate::view::feel::Motion;
use crate::view::page::{Adjust, Look, Row, Widget};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Effects,
    Music,
    Haptics,
    IdleHints,
    Shapes,
    ReducedMotion,
    Speed,
}

impl Setting {
    /// Applies the change at once, and saves it.
    pub fn change(self, adjust: Adjust, context: &mut Context) {
        let (is_reduced, settings) = (context.motion() == Motion::Reduced, &mut context.save.settings);
        match (self, adjust) {
            (Self::Effects, Adjust::To(volume)) => settings.effects = volume,
            (Self::Music, Adjust::To(volume)) => settings.music = volume,
            (Self::Effects | Self::Music, _) => {}
            (Self::Haptics, _) => settings.haptics ^= true,
            (Self::IdleHints, _) => settings.idle_hints ^= true,
            (Self::Shapes, _) => settings.shapes ^= true,
            (Self::ReducedMotion, _) => settings.reduced_motion = Some(!is_reduced),
            (Self::Speed, _) => {
                let step = if adjust == Adjust::Back { Speed::ALL.len() - 1 } else { 1 };
                settings.speed = Speed::ALL[(settings.speed as usize + step) % Speed::ALL.len()];
            }
        }
        if self == Self::Haptics {
            context.haptic(Haptic::Match);
        }
        context.apply_volumes();
        context.request(Effect::Save);
    }
}

pub fn rows(context: &Context) -> Rows {
    let settings = context.save.settings;
    let row = |label, look, setting| Row::Widgets(vec![Widget::new(look, label, Action::Change(setting))]);
    let mut head = vec![
        Row::Heading(words::SETTINGS.into()),
        row(words::EFFECTS, Look::Slider(settings.effects), Setting::Effects),
        row(words::MUSIC, Look::Slider(settings.music), Setting::Music),
    ];
    head.extend(
        context
            .host
            .has_haptics
            .then(|| row(words::HAPTICS, Look::Toggle(settings.haptics), Setting::Haptics)),
    );
    head.push(row(words::IDLE_HINTS, Look::Toggle(settings.idle_hints), Setting::IdleHints));
    let progress = |label, action| quiet(label, action).noted(words::YOUR_PROGRESS.into());
    let body = vec![
        row(words::SHAPES, Look::Toggle(settings.shapes), Setting::Shapes),
        row(words::REDUCED_MOTION, Look::Toggle(context.motion() == Motion::Reduced), Setting::ReducedMotion),
        row(words::SPEED, Look::Choice(words::SPEEDS[settings.speed as usize]), Setting::Speed),
        Row::Widgets(vec![
            progress(words::EXPORT, Action::Export),
            progress(words::IMPORT, Action::AskForText(words::ASK_FOR_PROGRESS)),
        ]),
    ];
    (head, body)
}
