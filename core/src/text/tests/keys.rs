//! `en.json` has exactly the messages that the code asks for.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::support::*;
use crate::game::tests::driver::every_variant;
use crate::game::{Patience, Place, Task, Values, Variant};
use crate::records::Skin;
use crate::text::modes;

/// The code below a folder, without its tests and comments.
fn source(path: &Path) -> String {
    if path.ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect()
    } else {
        let code = fs::read_to_string(path).unwrap();
        code.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join(" ")
    }
}

fn app() -> String {
    source(&project("src")) + &source(&project("core/src"))
}

/// What stands between the brackets of each call of `name`.
fn calls<'a>(code: &'a str, name: &str) -> Vec<&'a str> {
    let opening = format!("{name}(");
    let starts = code.match_indices(&opening).map(|(start, _)| start);
    let arguments = |start: usize| {
        let (rest, mut depth) = (&code[start + opening.len()..], 1);
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        });
        rest[..end.unwrap()].trim()
    };
    starts.filter(|&start| !code[..start].ends_with(char::is_alphanumeric)).map(arguments).collect()
}

fn literal_key(call: &str) -> Option<&str> {
    call.strip_prefix('"')?.split('"').next()
}

/// Finds the keys that `modes.rs` builds, by asking for all its words in a language whose messages are their keys.
fn built_keys() -> BTreeSet<String> {
    let echo = |key: String| (key.clone(), split_plural(&key).0.to_owned());
    speak_with("en", messages("en").into_keys().map(echo).collect());

    let mut words = Vec::new();
    for mode in Mode::ALL {
        words.extend([modes::name(mode), modes::blurb(mode), modes::rules(mode)]);
        for option in mode.options() {
            words.push(modes::option_name(mode, option.key));
            for value in option.choices() {
                words.push(modes::options(Variant::from(mode).with(option.key, value)));
                if !matches!(option.values, Values::Range(..)) {
                    words.push(modes::choice(option, value));
                }
            }
        }
    }
    words.extend(every_variant().into_iter().map(modes::hint));
    words.extend(Task::ALL.into_iter().flat_map(|task| [modes::task_name(task), modes::task_blurb(task)]));
    words.extend(Patience::ALL.map(modes::patience));
    words.extend(Skin::ALL.map(modes::skin));
    words.extend(Place::ALL.map(modes::place));
    words.extend(Pad::ALL.map(|pad| modes::pad(pad, false)));
    words.join(" ").split(' ').filter(|word| word.contains('.')).map(String::from).collect()
}

#[test]
fn no_key_is_missing_or_unused() {
    let (app, shell) = (app(), source(&project("web/shell.js")));
    let literals =
        [calls(&app, "t!"), calls(&shell, "translate")].concat().into_iter().filter_map(literal_key);
    let used: BTreeSet<String> = literals.map(String::from).chain(built_keys()).collect();
    let defined: BTreeSet<String> = messages("en").keys().map(|key| split_plural(key).0.into()).collect();

    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(missing.is_empty() && unused.is_empty(), "en.json lacks {missing:?}; nothing uses {unused:?}");
}

#[test]
fn only_modes_rs_builds_keys() {
    let built = |path| {
        let code = source(&project(path));
        calls(&code, "t!").into_iter().filter(|call| literal_key(call).is_none()).count()
    };
    assert_eq!(
        built("src") + built("core/src"),
        built("core/src/text/modes.rs"),
        "`built_keys` would miss a key built elsewhere"
    );
}

#[test]
fn every_call_fills_its_messages_placeholders() {
    let (code, english) = (app(), messages("en"));
    for call in calls(&code, "t!") {
        let Some(key) = literal_key(call) else { continue };
        let key = if call.contains(", count = ") { format!("{key}_other") } else { key.into() };
        let message = english.get(&key).unwrap_or_else(|| panic!("t!({call}) needs {key}"));
        for name in placeholders(message) {
            assert!(call.contains(&format!(", {name} = ")), "t!({call}) gives no {name}");
        }
    }
}

#[test]
fn the_shells_own_english_is_that_of_en_json() {
    let shell = source(&project("web/shell.js")).replace("\\u00a0", "\u{a0}");
    let english = messages("en");
    for call in calls(&shell, "translate") {
        let Some(key) = literal_key(call) else { continue };
        assert!(call.contains(&format!("\"{}\"", english[key])), "web/shell.js words {key} differently");
    }
}
