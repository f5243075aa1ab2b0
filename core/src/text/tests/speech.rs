//! Sentences are joined with the language's own punctuation.

use super::support::*;
use crate::records::{ImportError, Imported};
use crate::text::{problems, result};

#[test]
fn a_result_is_announced_as_sentences() {
    let finished = Tab::open("").play_game(2);
    speak("en");
    assert_eq!(result::announcement(&finished), "A new best! 2 in a row. Score 3. Wrong pad");
    speak("ja");
    assert_eq!(result::announcement(&finished), "ベスト更新！2連続。スコア 3。押し間違い");
}

#[test]
fn an_import_reports_only_what_happened() {
    let report = Ok(Imported { added: 1, already_here: 2, ..Imported::default() });
    speak("en");
    assert_eq!(problems::import(&report), "Added 1 game. You already had 2 games.");
    assert_eq!(problems::import(&Err(ImportError::Empty)), "That file is empty. Nothing was changed.");
    speak("zh-Hans");
    assert_eq!(problems::import(&report), "已添加1局。有2局已经存在。");
}
