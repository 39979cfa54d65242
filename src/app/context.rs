//! What every screen shares: the save, the host's facts, and the effects that are waiting to leave.

use std::rc::Rc;

use quad_rand::RandGenerator;

use super::action::{Action, Card, Question};
use super::analysis::Analysis;
use super::io::{Effect, Haptic, Host};
use super::notices::Toast;
use super::par::DailyPar;
use super::typed_line::TypedLine;
use crate::board::{Event, Level};
use crate::catalog::{Campaign, Date, GameName};
use crate::save::{Bookmark, MAX_VOLUME, Place, Reviewing, Save, Speed};
use crate::session::{Purpose, Session};
use crate::sound::{Sound, Volumes};
use crate::view::collection::BadgeNews;
use crate::view::feel::Motion;
use crate::words::{self, Language};

pub struct Context {
    pub host: Host,
    pub save: Save,
    /// The one that the pages are laid out in. `None` until the first is at hand.
    pub language: Option<Language>,
    /// False while storage refuses the save.
    pub is_saving: bool,
    /// Whether an import worked is told only once it is known to be stored.
    pub has_unstored_import: bool,
    /// What the next paste is the answer to.
    pub question: Option<Question>,
    /// What to say if the clipboard takes the text that it was last given.
    pub copy_confirmation: &'static str,
    /// The level that the map was at when the game was last closed, until the map opens again.
    pub map_place: Option<(Campaign, u32)>,
    pub effects: Vec<Effect>,
    pub toast: Option<Toast>,
    /// The badges that this scene's result card announces.
    pub result_news: Option<BadgeNews>,
    pub par: DailyPar,
    pub analysis: Option<Analysis>,
    /// The Workshop's screen from which this level was last played.
    pub errand: Option<(Place, Rc<Level>)>,
    pub typing: TypedLine,
    seeds: RandGenerator,
}

impl Context {
    pub fn new(host: Host, save: Save) -> Self {
        let seeds = RandGenerator::new();
        seeds.srand(host.entropy);
        let map_place = if let Some(Bookmark::Map(campaign, level)) = save.bookmark {
            Some((campaign, level))
        } else {
            None
        };
        let errand = match (&save.bookmark, save.games.last_played()) {
            (Some(Bookmark::Errand(place)), Some(game)) => {
                Some((place.clone(), Rc::clone(game.game().level())))
            }
            _ => None,
        };
        let mut context = Self {
            host,
            errand,
            typing: TypedLine::default(),
            save,
            language: None,
            is_saving: true,
            has_unstored_import: false,
            question: None,
            map_place,
            copy_confirmation: "",
            effects: Vec::with_capacity(64),
            toast: None,
            result_news: None,
            par: DailyPar::default(),
            analysis: None,
            seeds,
        };
        context.apply_volumes();
        context
    }

    /// A broken clock can name a day that the calendar lacks, which no save could hold.
    pub fn today(&self) -> Date {
        self.host.today.nearest_real()
    }

    pub fn todays_daily(&self) -> GameName {
        GameName::Daily(self.today())
    }

    /// A new game, which counts unless it is a Daily whose par could be copied.
    pub fn deal(&self, name: GameName) -> Session {
        let is_spoiled = self.save.records.get(name).day.has_seen_par;
        let purpose = if is_spoiled { Purpose::Practice } else { Purpose::Counted };
        Session::named(name, self.seed_for(Some(name))).played_as(purpose)
    }

    /// Plays a new game, but asks first if that would wipe one that is under way.
    pub fn start(&self, session: Session) -> Action {
        if self.save.games.in_slot_of(&session).is_some_and(Session::is_under_way) {
            Action::Open(Card::Unfinished(session.into()))
        } else {
            Action::play(session)
        }
    }

    /// The game of this name that the player has begun and not finished.
    pub fn unfinished(&self, name: GameName) -> Option<&Session> {
        self.save.games.counted(name).filter(|session| session.is_under_way())
    }

    /// Adds a turn that has just been played to the Collection, if its game counts.
    pub fn count_turn(&mut self, session: &Session, events: &[Event]) {
        if session.purpose == Purpose::Counted {
            self.save.collection.name_device(self.host.entropy);
            self.save.collection.note_turn(events);
        }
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
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.say_prepared(words::sentences(&[text.as_ref()]));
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

    /// Names the screen that a reload goes back to.
    pub fn bookmark(&mut self, bookmark: Option<Bookmark>) {
        if self.save.bookmark != bookmark {
            self.save.bookmark = bookmark;
            self.request(Effect::Save);
        }
    }

    /// The review from which this game is being tried, if it is.
    pub fn review_behind(&self, session: &Session) -> Option<&Reviewing> {
        let (Bookmark::Review(review) | Bookmark::Trying(review)) = self.save.bookmark.as_ref()? else {
            return None;
        };
        (session.purpose == Purpose::Practice && session.has_same_board(&review.session)).then_some(review)
    }

    /// The screen that this game was begun from, and leads back to, if that is one of the Workshop's.
    pub fn place_behind(&self, session: &Session) -> Option<&Place> {
        let (place, level) = self.errand.as_ref()?;
        (session.name.is_none() && level == session.game().level()).then_some(place)
    }

    /// Shows a passing message, and says it.
    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.say(&text);
        self.show(text);
    }

    /// A passing message that is said in some other way.
    pub fn show(&mut self, text: String) {
        self.toast = Some(Toast::new(text));
    }
}
