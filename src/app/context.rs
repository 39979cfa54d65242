//! What every screen shares: the save, the host's facts, and the effects that are waiting to leave.

use std::cell::OnceCell;

use quad_rand::RandGenerator;

use super::io::{Effect, Haptic, Host};
use crate::bot::Par;
use crate::catalog::{GameName, JOURNEY_LEVELS};
use crate::save::{MAX_VOLUME, Save, Speed};
use crate::session::Session;
use crate::sound::{Sound, Volumes};
use crate::view::feel::Motion;
use crate::words;

/// The bot's simulated moves in one frame: about a millisecond of work.
pub const THOUGHT_A_FRAME: u32 = 400;

/// The expert's score on one board, worked out a little in each frame.
struct DailyPar {
    board: (GameName, u32),
    bot: Par,
    score: Option<u64>,
}

/// What the map shows of a Journey level.
pub struct Signpost {
    pub name: String,
    pub is_hard: bool,
}

pub struct Context {
    pub host: Host,
    pub save: Save,
    pub effects: Vec<Effect>,
    seeds: RandGenerator,
    par: Option<DailyPar>,
    signposts: OnceCell<Vec<Signpost>>,
}

impl Context {
    pub fn new(host: Host, save: Save) -> Self {
        let seeds = RandGenerator::new();
        seeds.srand(host.entropy);
        let mut context = Self {
            host,
            save,
            effects: Vec::with_capacity(64),
            seeds,
            par: None,
            signposts: OnceCell::new(),
        };
        context.apply_volumes();
        context
    }

    pub fn motion(&self) -> Motion {
        let is_reduced = self.save.settings.reduced_motion.unwrap_or(self.host.prefers_reduced_motion);
        if is_reduced { Motion::Reduced } else { Motion::Full }
    }

    pub fn animation_speed(&self) -> f32 {
        match self.save.settings.speed {
            Speed::Relaxed => 0.7,
            Speed::Normal => 1.0,
            Speed::Fast => 1.5,
        }
    }

    /// The seed that everyone shares, for a Daily; otherwise a fresh one.
    pub fn seed_for(&self, name: Option<GameName>) -> u32 {
        name.and_then(GameName::default_seed).unwrap_or_else(|| self.seeds.rand())
    }

    /// Asking twice before the platform has acted is asking once.
    pub fn request(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        self.request(Effect::Sound(sound));
    }

    pub fn haptic(&mut self, haptic: Haptic) {
        if self.save.settings.haptics {
            self.request(Effect::Haptic(haptic));
        }
    }

    /// All that is said in one frame is one utterance, so that no part cuts another off.
    pub fn say(&mut self, text: &str) {
        let mut sentence = String::new();
        words::append_sentence(&mut sentence, text);
        self.say_prepared(sentence);
    }

    /// Takes whole sentences. If they are all that is said, it allocates nothing.
    pub fn say_prepared(&mut self, sentences: String) {
        let pending = self
            .effects
            .iter_mut()
            .find_map(|effect| if let Effect::Speak(said) = effect { Some(said) } else { None });
        match pending {
            Some(said) => words::append_sentence(said, &sentences),
            None => self.effects.push(Effect::Speak(sentences)),
        }
    }

    pub fn apply_volumes(&mut self) {
        let [effects, music] = [self.save.settings.effects, self.save.settings.music]
            .map(|step| f32::from(step) / f32::from(MAX_VOLUME));
        self.effects.push(Effect::Volumes(Volumes { effects, music }));
    }

    /// In the levels' order. They are read once, since a resize lays the map out in every frame.
    pub fn signposts(&self) -> &[Signpost] {
        let levels = (1..=JOURNEY_LEVELS).map(|number| GameName::Journey(number).level());
        self.signposts.get_or_init(|| {
            levels.map(|level| Signpost { name: level.name, is_hard: level.is_hard }).collect()
        })
    }

    /// Sets the bot to work on this board, unless it already has.
    pub fn find_par(&mut self, name: GameName, seed: u32) {
        if self.par.as_ref().is_none_or(|par| par.board != (name, seed)) {
            let bot = Par::new(Session::named(name, seed).game().clone());
            self.par = Some(DailyPar { board: (name, seed), bot, score: None });
        }
    }

    pub fn par(&self) -> Option<u64> {
        self.par.as_ref()?.score
    }

    pub fn is_finding_par(&self) -> bool {
        self.par.as_ref().is_some_and(|par| par.score.is_none())
    }

    /// True in the frame in which par becomes known.
    pub fn advance_par(&mut self) -> bool {
        self.par.as_mut().filter(|par| par.score.is_none()).is_some_and(|par| {
            par.score = par.bot.advance(THOUGHT_A_FRAME);
            par.score.is_some()
        })
    }
}
