//! What each field of a level file means.

use super::values::{Field, Reader};
use super::{FORMAT, Fault, MAX_NUMBER, puzzle};
use crate::board::{Blocker, Color, Goals, Layout, Level, Move, RuleSet, Tally};
use crate::formats::json::{Json, read_as_grouped, separator_fault};
use crate::formats::spelling::{advice, plain, quoted};

const FIELDS: [&str; 16] = [
    "format",
    "rules",
    "number",
    "name",
    "tip",
    "hard",
    "hand",
    "colors",
    "moves",
    "goals",
    "stars",
    "refill",
    "board",
    "portals",
    "conveyors",
    "wells",
];
const GOALS: [&str; 4] = ["score", "collect", "clear", "fire"];
/// In the order of [`Color::ALL`].
const COLOR_LETTERS: [&str; 6] = ["R", "B", "G", "Y", "P", "O"];
const MIN_COLORS: usize = 3;
const MAX_MOVES: u64 = 999;
const MAX_SCORE: u64 = 999_999_999_999;
const MAX_COLLECTED: u64 = 999_999;
pub const MAX_NAME_CHARS: usize = 60;
pub const MAX_TIP_CHARS: usize = 240;

pub(super) fn unknown_field(key: &str, names: &[&str]) -> String {
    let in_goals = names != GOALS && GOALS.contains(&key);
    let advice = if in_goals { "it belongs inside `goals`".into() } else { advice(key, names) };
    format!("unknown field {}; {advice}", quoted(key))
}

fn unknown_color(text: &str, letters: &[&str]) -> String {
    format!("{} is not a colour; use one of the letters {}", quoted(text), letters.join(" "))
}

fn unknown_to_collect(text: &str, names: &[&str]) -> String {
    let (letters, pieces) = names.split_at(COLOR_LETTERS.len());
    format!("{}, or one of {}", unknown_color(text, letters), pieces.join(", "))
}

/// The fault of a list such as `[900, 1,500, 2,000]`, whose commas have cut scores in two.
fn split_thousands(scores: &[Field]) -> Option<String> {
    let values: Vec<_> = scores.iter().map(|score| score.json.as_whole::<u64>()).collect();
    if matches!(values[..], [one, two, three] if one < two && two < three) {
        return None;
    }
    scores.windows(2).find_map(|pair| {
        let thousands = pair[0].json.as_numeral()?;
        let units = pair[1].json.as_numeral()?;
        let joined = format!("{thousands},{units}");
        // Three digits each, as in `100,200`, are more likely two scores.
        let is_one_number = thousands.len() < units.len() || units.starts_with('0');
        read_as_grouped(&joined).filter(|_| is_one_number).and(separator_fault(&joined))
    })
}

impl Reader {
    /// A faulty field keeps its default, so the level is sound only if no fault was noted.
    pub(super) fn level(&mut self, json: &Json) -> Level {
        let top = Field { place: String::new(), json };
        let mut fields = self.fields(&top, &FIELDS, unknown_field).into_iter();
        let [
            format,
            rules,
            number,
            name,
            tip,
            hard,
            hand,
            colors,
            moves,
            goals,
            stars,
            refill,
            board,
            portals,
            conveyors,
            wells,
        ] = FIELDS.map(|_| fields.next().flatten());

        self.format = format.and_then(|field| self.format(&field));
        let names = RuleSet::ALL.map(|rules| rules.name);
        let rules = rules.and_then(|field| self.choice(&field, "a rule set", &names));
        let rules = rules.map_or(&RuleSet::JOURNEY, |index| RuleSet::ALL[index]);
        let number = number.and_then(|field| self.whole(&field, 1..=MAX_NUMBER.into()));
        let standard = Level::standard(rules, number.unwrap_or(1) as u32);
        let moves = moves.and_then(|field| self.whole(&field, 1..=MAX_MOVES));
        let is_puzzle = refill.as_ref().is_some_and(puzzle::says_none);
        Level {
            name: name.and_then(|field| self.prose(&field, MAX_NAME_CHARS)).unwrap_or_default(),
            tip: tip.and_then(|field| self.prose(&field, MAX_TIP_CHARS)).unwrap_or_default(),
            is_hard: hard.and_then(|field| self.flag(&field)).unwrap_or_default(),
            hand: hand.and_then(|field| self.hand(&field)).unwrap_or_default(),
            colors: colors.and_then(|field| self.colors_in_play(&field)).unwrap_or(standard.colors),
            moves: moves.map(|moves| moves as u32).or(standard.moves.filter(|_| !is_puzzle)),
            goals: goals.map_or(standard.goals, |field| self.goals(&field)),
            stars: stars.and_then(|field| self.stars(&field)),
            refill: refill.filter(|_| !is_puzzle).and_then(|field| self.colors(&field)).unwrap_or_default(),
            is_puzzle,
            layout: board.and_then(|field| self.board(&field)).unwrap_or(standard.layout),
            portals: self.fixtures(portals, "portal", Self::portal),
            conveyors: self.fixtures(conveyors, "conveyor", Self::conveyor),
            wells: self.fixtures(wells, "well", Self::well),
            ..standard
        }
    }

    fn format(&mut self, field: &Field) -> Option<u64> {
        match field.json.as_whole() {
            Some(known @ 1..=FORMAT) => Some(known),
            Some(newer) if newer > FORMAT => self.refuse(
                field,
                format!(
                    "format {newer} needs a newer version of Gemfall; this one reads up to format {FORMAT}"
                ),
            ),
            _ => self.expected(field, "1 or 2"),
        }
    }

    fn hand(&mut self, field: &Field) -> Option<Vec<Move>> {
        let items = self.list(field, "a list of moves such as [\"c3c4\"]")?;
        let swaps = items.iter().filter_map(|item| {
            let text: String = self.text(item)?.split_whitespace().collect();
            let swap = Move::parse(&text).ok().filter(|swap| swap.from.is_beside(swap.to));
            swap.or_else(|| self.expected(item, "two cells side by side, such as \"c3c4\""))
        });
        Some(swaps.collect())
    }

    fn colors(&mut self, field: &Field) -> Option<Vec<Color>> {
        let text = field.json.as_str().or_else(|| self.expected(field, "letters such as \"RBGY\""))?;
        let text = plain(text);
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        let colors = letters.map(|letter| {
            Color::from_letter(letter)
                .or_else(|| self.refuse(field, unknown_color(&letter.to_string(), &COLOR_LETTERS)))
        });
        colors.collect()
    }

    fn colors_in_play(&mut self, field: &Field) -> Option<Vec<Color>> {
        let colors = self.colors(field)?;
        let count = colors.len();
        let most = Color::ALL.len();
        if let Some(index) = (0..count).find(|&index| colors[..index].contains(&colors[index])) {
            self.refuse(field, format!("`{}` is repeated", colors[index].letter()))
        } else if count < MIN_COLORS {
            self.refuse(field, format!("a level has {MIN_COLORS} to {most} colours, not {count}"))
        } else {
            Some(colors)
        }
    }

    fn goals(&mut self, field: &Field) -> Goals {
        let mut fields = self.fields(field, &GOALS, unknown_field).into_iter();
        let [score, collect, clear, fire] = GOALS.map(|_| fields.next().flatten());
        let mut goals =
            Goals { score: score.and_then(|field| self.whole(&field, 1..=MAX_SCORE)), ..Goals::default() };
        let names = Tally::ALL.map(Tally::name);
        let (pieces, specials) = names.split_at(Tally::Fireflies as usize);
        let wanted = self.counts(collect, &[&COLOR_LETTERS[..], pieces].concat(), unknown_to_collect);
        let (gems, pieces) = wanted.split_at(COLOR_LETTERS.len());
        goals.collect.copy_from_slice(gems);
        goals.tallies.copy_from_slice(&[pieces, &self.counts(fire, specials, unknown_field)].concat());
        clear.and_then(|field| self.clear(&field, &mut goals));
        goals
    }

    /// One for each of `names`, and 0 for those left out.
    fn counts(
        &mut self,
        field: Option<Field>,
        names: &[&str],
        unknown: fn(&str, &[&str]) -> String,
    ) -> Vec<u32> {
        let mut fields =
            field.map(|field| self.fields(&field, names, unknown)).unwrap_or_default().into_iter();
        let counts = names
            .iter()
            .map(|_| fields.next().flatten().and_then(|field| self.whole(&field, 1..=MAX_COLLECTED)));
        counts.map(|count| count.unwrap_or(0) as u32).collect()
    }

    fn clear(&mut self, field: &Field, goals: &mut Goals) -> Option<()> {
        let names = [&Blocker::ALL.map(Blocker::name)[..], &[puzzle::GEMS]].concat();
        for item in self.list(field, "a list such as [\"ice\"]")? {
            if let Some(index) = self.choice(&item, "something to clear", &names)
                && std::mem::replace(goals.clear.get_mut(index).unwrap_or(&mut goals.clear_gems), true)
            {
                self.refuse::<()>(&item, format!("`{}` is repeated", names[index]));
            }
        }
        Some(())
    }

    fn stars(&mut self, field: &Field) -> Option<[u64; 3]> {
        let items = self.list(field, "a list of three scores")?;
        if let Some(cause) = split_thousands(&items) {
            return self.refuse(field, cause);
        }
        let scores: Vec<_> = items.iter().map(|item| self.whole(item, 1..=MAX_SCORE)).collect();
        let [one, two, three] = scores[..] else {
            return self.refuse(field, format!("it needs three scores, not {}", scores.len()));
        };
        let scores = [one?, two?, three?];
        if one < two && two < three {
            Some(scores)
        } else {
            self.refuse(field, "each score must be higher than the one before".into())
        }
    }

    fn board(&mut self, field: &Field) -> Option<Layout> {
        let items = self.list(field, "a list of rows, each in double quotes")?;
        let rows: Vec<_> = items.iter().map(|item| self.text(item)).collect();
        let rows: Vec<_> = rows.iter().map(Option::as_deref).collect::<Option<_>>()?;
        let faults = match Layout::parse(&rows) {
            Ok(layout) => {
                let lines = (1..).zip(&items).map(|(row, item)| (format!("row {row}"), item.json.line));
                self.lines.extend(lines);
                return Some(layout);
            }
            Err(faults) => faults,
        };
        for fault in faults {
            let (line, place) = match fault.place {
                Some((row, place)) => (items[usize::from(row)].json.line, format!("board, {place}")),
                None => (field.json.line, field.place.clone()),
            };
            self.faults.push(Fault { line, place, cause: fault.cause });
        }
        None
    }
}
