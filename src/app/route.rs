//! Makes the scene that a destination, or the launch, names.

use super::action::{Action, Destination};
use super::context::Context;
use super::io::Effect;
use super::scene::Scene;
use super::scenes::{
    Calendar, Collection, Ending, Map, Play, Puzzles, Recent, Replay, Review, Title, workshop,
};
use super::{Start, daily};
use crate::board::Level;
use crate::catalog::GameName;
use crate::save::{Bookmark, Place};
use crate::session::{Mode, Purpose, Series, Session};

pub fn scene_at(destination: Destination, context: &mut Context) -> Box<dyn Scene> {
    let played = if let Destination::Play(session) = &destination { Some(session) } else { None };
    let left = context.save.bookmark.clone();
    context.bookmark(played.and_then(|session| way_back(session, context)));
    match destination {
        Destination::Title => Box::new(Title::default()),
        Destination::Recent => Box::new(Recent::new(left, context)),
        Destination::Calendar(date) => Box::new(Calendar::new(date, context)),
        Destination::Collection(tab) => Box::new(Collection::new(tab, context)),
        Destination::Map(campaign, level) => Box::new(Map::at(campaign, level, context)),
        Destination::Ending(campaign) => Box::new(Ending::new(campaign, context)),
        Destination::Level(campaign, number) => Box::new(Map::on_the_way_to(campaign, number, context)),
        Destination::Skip(campaign, number) => {
            context.save.records.skip(campaign, number);
            context.request(Effect::Save);
            Box::new(Map::on_the_way_to(campaign, number + 1, context))
        }
        Destination::Puzzles(place) => Box::new(Puzzles::at(place, context)),
        Destination::Resume(name) => Box::new(Play::new(resumed(name, context), context)),
        Destination::Deal(name) => Box::new(Play::new(context.deal(name), context)),
        Destination::Link(name) => {
            Box::new(Play::new(Session::named(name, context.seed_for(Some(name))), context))
        }
        Destination::Play(session) => Box::new(Play::new(*session, context)),
        Destination::Result(session) => Box::new(Play::ended(*session, context)),
        Destination::Replay(recorded) => Box::new(Replay::linked(*recorded, context)),
        Destination::Watch(place) => Box::new(Replay::new(*place, context)),
        Destination::Review(place) => Box::new(Review::new(*place, context)),
        Destination::Workshop(place) => workshop::scene_at(place, left, context),
    }
}

/// The screen that this game leads back to, where its mode does not say.
fn way_back(session: &Session, context: &Context) -> Option<Bookmark> {
    let tried = context.review_behind(session).map(|review| Bookmark::Trying(review.clone().into()));
    tried.or_else(|| context.place_behind(session).cloned().map(Bookmark::Errand))
}

fn resumed(name: GameName, context: &Context) -> Session {
    // Another window may have taken the run on since the button was made.
    let name = if Mode::of(name).series == Series::Run { context.save.ladder_game() } else { name };
    context.save.games.counted(name).cloned().unwrap_or_else(|| context.deal(name))
}

pub fn first_action(start: Start, context: &Context) -> Action {
    let session = match start {
        Start::LastPlayed => match &context.save.bookmark {
            &Some(Bookmark::Puzzles(place)) => return Action::Go(Destination::Puzzles(Some(place))),
            Some(Bookmark::Recent) => return Action::Go(Destination::Recent),
            &Some(Bookmark::Calendar(date)) => return Action::Go(Destination::Calendar(date)),
            &Some(Bookmark::Collection(tab)) => return Action::Go(Destination::Collection(tab)),
            Some(Bookmark::Review(place)) => return Action::Go(Destination::Review(place.clone())),
            Some(Bookmark::Watching(place)) => {
                return Action::Go(Destination::Watch(place.clone()));
            }
            Some(Bookmark::Trying(place)) => match context.save.games.last_played() {
                Some(tried) if context.review_behind(tried).is_some() => Some(tried.clone()),
                _ => return Action::Go(Destination::Review(place.clone())),
            },
            Some(Bookmark::Workshop(place)) => return Action::Go(Destination::Workshop(place.clone())),
            Some(Bookmark::Errand(place)) => match context.save.games.last_played() {
                Some(game) if game.name.is_none() => Some(game.clone()),
                _ => return Action::Go(Destination::Workshop(place.clone())),
            },
            Some(Bookmark::Map(..)) | None => context.save.games.last_played().cloned(),
        },
        Start::Named(name, seed) => Some(linked(Some(name), name.level(), seed, context)),
        Start::Dare(date, score) => return daily::take_dare(date, score, context),
        Start::Custom(level, None) => {
            return Action::Go(Destination::Workshop(Place::Received(level.into())));
        }
        Start::Custom(level, seed) | Start::File { level, seed, .. } => {
            Some(linked(None, *level, seed, context))
        }
        Start::Replay(recorded) => return Action::Go(Destination::Replay(recorded)),
    };
    session.map_or(Action::Go(Destination::Title), Action::play)
}

/// Takes up this linked game if it is stored, and otherwise deals it.
fn linked(name: Option<GameName>, level: Level, seed: Option<u32>, context: &Context) -> Session {
    let seed = seed.or(name.and_then(GameName::default_seed));
    let is_this_game = |saved: &&Session| {
        saved.purpose == Purpose::Linked
            && saved.name == name
            && (name.is_some() || **saved.game().level() == level)
            && seed.is_none_or(|seed| seed == saved.seed)
    };
    let saved = context.save.games.iter().rfind(is_this_game).cloned();
    saved.unwrap_or_else(|| Session::new(name, level, seed.unwrap_or_else(|| context.seed_for(name))))
}
