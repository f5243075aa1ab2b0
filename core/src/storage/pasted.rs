//! Finds an export in pasted text, which a chat or a mail app may have added to or changed.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::export::APP;
use super::file::FileOrigin;
use super::refusal::ImportError;

/// An export, and the text on each side of it.
#[derive(Debug, PartialEq, Eq)]
pub struct PastedExport<'a> {
    pub before: &'a str,
    pub export: &'a str,
    pub after: &'a str,
}

/// The first export in `text`, as in `[10/02, 12:03] Zoë: {"app":"simon",…} Sent from my iPhone`. It is `None`
/// if the text has none, and an error if one begins there but is no longer whole JSON.
pub fn find_export(text: &str) -> Result<Option<PastedExport<'_>>, ImportError> {
    // An editor may have put the keys in another order, so the first brace is tried whatever follows it.
    if let Some(found) = text.find('{').and_then(|start| export_at(text, start)) {
        return Ok(Some(found));
    }
    let mut braces = text.match_indices('{').map(|(start, _)| start);
    match braces.find(|&start| names_the_app(&text[start + 1..])) {
        Some(start) => export_at(text, start).map(Some).ok_or(ImportError::ChangedOnItsWay),
        None => Ok(None),
    }
}

/// The export that begins at byte `start`. `None` if what begins there is not JSON, or not Simon's.
fn export_at(text: &str, start: usize) -> Option<PastedExport<'_>> {
    let (before, rest) = text.split_at(start);
    let export = <&RawValue>::deserialize(&mut Deserializer::from_str(rest)).ok()?.get();
    let origin: FileOrigin = serde_json::from_str(export).ok()?;
    (origin.app == APP).then(|| PastedExport { before, export, after: &rest[export.len()..] })
}

/// Whether the text after a brace begins `"app":"simon"`, whatever has become of its quotes and capitals.
fn names_the_app(after_brace: &str) -> bool {
    let up_to_next_brace = after_brace.split('{').next().unwrap_or_default();
    // A web page writes a quote as `&quot;` or `&#34;`.
    let words = up_to_next_brace.split(|letter: char| !letter.is_ascii_alphabetic());
    let mut words = words.filter(|word| !word.is_empty() && *word != "quot");
    ["app", APP].iter().all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)))
}
