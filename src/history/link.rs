//! The URL fragment: reading any that arrives, and writing ours.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::json::json_object;
use super::name::tidy_name;
use crate::game::{Moment, Record, RecordError, Score, Seeding, Variant};

const MOST_BYTES: usize = 64 * 1024;
/// A bad value is quoted up to this many characters.
const QUOTED: usize = 40;

/// A score to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub score: Score,
    /// Empty if the challenger gave no name.
    pub by: String,
}

json_object!(Challenge { score, by });

/// What START will begin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Offer {
    #[default]
    Fresh,
    Seed(u32, Option<Challenge>),
    Replay(Record),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// `None` when the link does not choose.
    pub variant: Option<Variant>,
    pub offer: Offer,
    /// A sentence for each bad value. The rest of the link still holds.
    pub problems: Vec<String>,
}

impl Link {
    pub fn parse(fragment: &str) -> Self {
        let mut link = Self::default();
        if fragment.len() > MOST_BYTES {
            link.problems.push("This link is over the limit of 64 KB, so it was ignored.".into());
            return link;
        }
        let fields = Fields::of(fragment.trim_start_matches('#'));
        match fields.get("replay") {
            Some(text) => link.read_replay(&text),
            None => link.read_game(&fields),
        }
        link
    }

    pub fn fragment(variant: Variant, offer: &Offer) -> String {
        let mut fragment = ["#mode=", variant.mode().key].concat();
        for (option, choice) in variant.chosen() {
            fragment += &["&", option.key, "=", choice.value].concat();
        }
        match offer {
            Offer::Fresh => fragment,
            Offer::Seed(seed, None) => format!("{fragment}&seed={seed}"),
            // The name is never last, where its own punctuation would be taken for a chat app's.
            Offer::Seed(seed, Some(Challenge { score, by })) => {
                let score = variant.mode().rules.scoring.text(*score);
                let by = utf8_percent_encode(by, NON_ALPHANUMERIC).to_string();
                format!("{fragment}{}{by}&beat={score}&seed={seed}", if by.is_empty() { "" } else { "&by=" })
            }
            Offer::Replay(record) => format!("#replay={record}"),
        }
    }

    /// Whether a link this long can be opened.
    pub fn fits(fragment: &str) -> bool {
        fragment.len() <= MOST_BYTES
    }

    /// A record of a whole game, checked by playing it.
    pub fn replay(text: &str) -> Result<Record, String> {
        let whole = Record::parse(text).and_then(|record| match record.rebuild(Moment(0))?.outcome() {
            Some(_) => Ok(record),
            None => Err(RecordError::CutShort),
        });
        whole.map_err(|error| {
            let cause = match error {
                RecordError::Newer => "from a newer version of Simon",
                RecordError::CutShort => "cut short",
                RecordError::Damaged => "damaged",
            };
            format!("This replay is {cause}, so it cannot be shown.")
        })
    }

    fn read_replay(&mut self, text: &str) {
        match Self::replay(text) {
            Ok(record) => (self.variant, self.offer) = (Some(record.variant), Offer::Replay(record)),
            Err(problem) => self.problems.push(problem),
        }
    }

    fn read_game(&mut self, fields: &Fields) {
        if fields.get("mode").or(fields.get("seed")).is_none() {
            return;
        }
        let mut variant =
            self.value(fields, "mode", "there is no such mode", Variant::of).unwrap_or_default();
        for option in variant.mode().options {
            let values: Vec<&str> = option.choices.iter().map(|choice| choice.value).collect();
            let rule = ["it can be ", &values.join(" or ")].concat();
            variant = self
                .value(fields, option.key, &rule, |value| variant.with(option.key, value))
                .unwrap_or(variant);
        }
        self.variant = Some(variant);

        let seed = match variant.mode().seeding {
            Seeding::ByDate => self.value(fields, "seed", "the date sets this mode’s sequence", |_| None),
            Seeding::Random => {
                self.value(fields, "seed", "a seed is a whole number from 0 to 4294967295", |text| {
                    text.parse().ok().filter(|_| !text.starts_with('+'))
                })
            }
        };
        if let Some(seed) = seed {
            let score = self.value(fields, "beat", "that is not a score", |text| {
                variant.mode().rules.scoring.parse(text)
            });
            let by = fields.raw("by").map(tidy_name).unwrap_or_default();
            self.offer = Offer::Seed(seed, score.map(|score| Challenge { score, by }));
        }
    }

    fn value<T>(
        &mut self,
        fields: &Fields,
        key: &str,
        rule: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = read(&fields.get(key)?);
        if value.is_none() {
            self.complain(key, fields.raw(key).unwrap_or_default(), rule);
        }
        value
    }

    fn complain(&mut self, key: &str, value: &str, rule: &str) {
        let mut quoted: String = value.chars().take(QUOTED).collect();
        if quoted.len() < value.len() {
            quoted.push('…');
        }
        self.problems.push(format!("The link’s “{key}={quoted}” was ignored: {rule}."));
    }
}

/// Decoded values under lower-case keys.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn of(fragment: &str) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut fields = Self(Vec::new());
        for part in fragment.split('&') {
            match part.split_once('=') {
                Some((key, name)) if plain_key(key) == "by" => fields.add(key, decode(name)),
                // An app may have encoded the separators too.
                _ => {
                    for (key, value) in decode(part).split('&').filter_map(|part| part.split_once('=')) {
                        fields.add(key, decode(value));
                    }
                }
            }
        }
        fields
    }

    fn add(&mut self, key: &str, value: String) {
        self.0.push((plain_key(key), value));
    }

    fn raw(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    /// In lower case, and without the punctuation of the sentence the link stood in.
    fn get(&self, key: &str) -> Option<String> {
        let value = self.raw(key)?.trim_start();
        Some(value.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).to_ascii_lowercase())
    }
}

fn plain_key(key: &str) -> String {
    let key = key.trim().to_ascii_lowercase();
    // `&` comes back from some mail as `&amp;`.
    key.strip_prefix("amp;").unwrap_or(&key).to_owned()
}
