//! The Daily's streak. It is worked out from the days played, so no clock can wipe it: one that is behind shows
//! the next streak, and one that is ahead hides it until put right.

/// Crossing the date line can skip a date, so a streak forgives one missed date in this many.
const DAYS_A_PARDON: u32 = 7;

#[derive(Clone, Copy)]
struct Streak {
    length: u32,
    last_day: u32,
    last_forgiven: Option<u32>,
}

impl Streak {
    fn begun_on(day: u32) -> Self {
        Self { length: 1, last_day: day, last_forgiven: None }
    }

    /// The streak once `day` has been played too, if that continues it.
    fn continued_on(self, day: u32) -> Option<Self> {
        let missed = self.last_day + 1;
        let may_forgive = self.last_forgiven.is_none_or(|forgiven| missed - forgiven >= DAYS_A_PARDON);
        let last_forgiven = match day.saturating_sub(missed) {
            0 => self.last_forgiven,
            1 if may_forgive => Some(missed),
            _ => return None,
        };
        Some(Self { length: self.length + 1, last_day: day, last_forgiven })
    }
}

/// `days` are day numbers, in rising order.
pub(super) fn length(days: impl Iterator<Item = u32>, today: u32) -> u32 {
    let is_alive = |streak: &Streak| streak.continued_on(today).is_some();
    let mut current: Option<Streak> = None;
    for day in days {
        match current.and_then(|streak| streak.continued_on(day)) {
            Some(longer) => current = Some(longer),
            None if current.as_ref().is_some_and(is_alive) => break,
            None => current = Some(Streak::begun_on(day)),
        }
    }
    current.filter(is_alive).map_or(0, |streak| streak.length)
}

pub(super) fn longest(days: impl Iterator<Item = u32>) -> u32 {
    let mut current: Option<Streak> = None;
    let lengths = days.map(|day| {
        let continued = current.and_then(|streak| streak.continued_on(day));
        current.insert(continued.unwrap_or(Streak::begun_on(day))).length
    });
    lengths.max().unwrap_or(0)
}
