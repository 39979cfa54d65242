//! How the editor was left on a level: its history, and how its tools were set.

use crate::formats::json::Json;

const MOST_UNDOS: usize = 100;

/// Which way a step through the history goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// Turns one level's file into another's. A stroke changes a few dozen bytes, so a long history is still short.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Patch {
    /// The bytes between these two places give way to `text`.
    start: usize,
    end: usize,
    text: String,
}

impl Patch {
    fn between(from: &str, to: &str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(left, right)| left == right).map(|(letter, _)| letter.len_utf8()).sum()
        }
        let start = shared(from.chars().zip(to.chars()));
        let tail = shared(from[start..].chars().rev().zip(to[start..].chars().rev()));
        Self { start, end: from.len() - tail, text: to[start..to.len() - tail].into() }
    }

    fn applied_to(&self, file: &str) -> Option<String> {
        Some([file.get(..self.start)?, &self.text, file.get(self.end..)?].concat())
    }

    fn to_json(&self) -> Json {
        Json::from_iter([Json::from(self.start as u64), (self.end as u64).into(), self.text.clone().into()])
    }

    fn from_json(json: &Json) -> Option<Self> {
        let [start, end, text] = json.as_list()? else { return None };
        Some(Self { start: start.as_whole()?, end: end.as_whole()?, text: text.as_str()?.into() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Editing {
    /// Only the editor knows what they stand for.
    pub tools: Vec<u8>,
    /// For each [`Travel`], the nearest last. That one applies to the level's file as it is.
    steps: [Vec<Patch>; 2],
}

impl Editing {
    pub fn can(&self, travel: Travel) -> bool {
        !self.steps[travel as usize].is_empty()
    }

    /// Notes an edit, which leaves nothing to redo.
    pub(super) fn note(&mut self, before: &str, after: &str) {
        let [undos, redos] = &mut self.steps;
        redos.clear();
        undos.push(Patch::between(after, before));
        undos.drain(..undos.len().saturating_sub(MOST_UNDOS));
    }

    /// Takes a step from this file, and returns the one that is there.
    pub(super) fn travel(&mut self, travel: Travel, file: &str) -> Option<String> {
        let reached = self.steps[travel as usize].pop()?.applied_to(file)?;
        self.steps[1 - travel as usize].push(Patch::between(&reached, file));
        Some(reached)
    }

    pub(super) fn to_json(&self) -> Json {
        let [undos, redos] = self.steps.each_ref().map(|steps| steps.iter().map(Patch::to_json).collect());
        Json::from_iter([Json::from_iter(self.tools.iter().copied()), undos, redos])
    }

    /// One that makes no sense is no loss.
    pub(super) fn from_json(json: &Json) -> Option<Self> {
        let [tools, undos, redos] = json.as_list()? else { return None };
        let steps = |json: &Json| json.as_list()?.iter().map(Patch::from_json).collect::<Option<_>>();
        Some(Self {
            tools: tools.as_list()?.iter().filter_map(Json::as_whole::<u8>).collect(),
            steps: [steps(undos)?, steps(redos)?],
        })
    }
}
