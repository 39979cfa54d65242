//! The languages, and what each does with plurals, numbers and sentences. The build script reads this file too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
    Japanese,
    Chinese,
}

/// Which form of a message goes with a count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plurals {
    None,
    OneAndOther,
    UpToOneAndOther,
    /// For 1, 21, 31…; for 2 to 4, 22 to 24…; and for the rest.
    EastSlavic,
}

pub struct Customs {
    /// As BCP 47 has it. It also names the language's file.
    pub tag: &'static str,
    pub own_name: &'static str,
    pub plurals: Plurals,
    pub between_thousands: &'static str,
    /// A smaller number is written without a gap.
    pub least_grouped: u64,
    pub full_stop: &'static str,
    pub between_sentences: &'static str,
}

const ENGLISH: Customs = Customs {
    tag: "en",
    own_name: "English",
    plurals: Plurals::OneAndOther,
    between_thousands: ",",
    least_grouped: 1_000,
    full_stop: ".",
    between_sentences: " ",
};
const EAST_ASIAN: Customs =
    Customs { plurals: Plurals::None, full_stop: "。", between_sentences: "", ..ENGLISH };
const NO_BREAK_SPACE: &str = "\u{a0}";

impl Language {
    pub const ALL: [Self; 8] = [
        Self::English,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Portuguese,
        Self::Russian,
        Self::Japanese,
        Self::Chinese,
    ];

    pub fn customs(self) -> &'static Customs {
        match self {
            Self::English => &ENGLISH,
            Self::German => &Customs { tag: "de", own_name: "Deutsch", between_thousands: ".", ..ENGLISH },
            Self::Spanish => &Customs {
                tag: "es",
                own_name: "Español",
                between_thousands: ".",
                least_grouped: 10_000,
                ..ENGLISH
            },
            Self::French => &Customs {
                tag: "fr",
                own_name: "Français",
                plurals: Plurals::UpToOneAndOther,
                between_thousands: NO_BREAK_SPACE,
                ..ENGLISH
            },
            // Brazilians write "0 jogadas", whatever the formal rule.
            Self::Portuguese => {
                &Customs { tag: "pt-BR", own_name: "Português", between_thousands: ".", ..ENGLISH }
            }
            Self::Russian => &Customs {
                tag: "ru",
                own_name: "Русский",
                plurals: Plurals::EastSlavic,
                between_thousands: NO_BREAK_SPACE,
                ..ENGLISH
            },
            Self::Japanese => &Customs { tag: "ja", own_name: "日本語", ..EAST_ASIAN },
            Self::Chinese => &Customs { tag: "zh-Hans", own_name: "简体中文", ..EAST_ASIAN },
        }
    }

    pub fn tag(self) -> &'static str {
        self.customs().tag
    }

    pub fn own_name(self) -> &'static str {
        self.customs().own_name
    }

    /// The nearest to a tag or a system's locale, such as `pt`, `zh-CN` or `de_AT.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        let wanted = first_subtag(locale.trim());
        Self::ALL.into_iter().find(|language| first_subtag(language.tag()).eq_ignore_ascii_case(wanted))
    }
}

fn first_subtag(locale: &str) -> &str {
    locale.split(['-', '_', '.', '@']).next().unwrap_or_default()
}

impl Plurals {
    pub fn form_for(self, count: u64) -> usize {
        match self {
            Self::None => 0,
            Self::OneAndOther => usize::from(count != 1),
            Self::UpToOneAndOther => usize::from(count > 1),
            Self::EastSlavic => match (count % 100, count % 10) {
                (11..=14, _) => 2,
                (_, 1) => 0,
                (_, 2..=4) => 1,
                _ => 2,
            },
        }
    }
}
