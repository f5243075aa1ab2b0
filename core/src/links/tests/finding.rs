//! Finding a link in pasted text.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::samples::*;
use crate::links::*;

const SITE: &str = "https://example.org/simon/";

fn found(message: &str) -> Option<Link> {
    find_fragment(message).map(|fragment| Link::parse(&fragment))
}

/// As a mail scanner rewrites a link.
fn wrapped(url: &str) -> String {
    format!(
        "https://scanner.example/?url={}&data=05%7C02&reserved=0",
        utf8_percent_encode(url, NON_ALPHANUMERIC)
    )
}

#[test]
fn a_link_is_found_by_itself_or_in_a_whole_message() {
    for link in every_kind() {
        let fragment = link.to_send();
        for message in [
            fragment.clone(),
            format!("🦊 Simon Daily #5: 11 in a row. Beat it!\n{SITE}{fragment}\nSent from my phone"),
            format!("See https://example.org/#top (or {SITE}{fragment}), #simon"),
            format!("<a href=\"{SITE}{}\">Play</a>", fragment.replace('&', "&amp;")),
            format!("<{SITE}{}>", fragment.replace('&', "&#38;")),
        ] {
            assert_eq!(found(&message).as_ref(), Some(&link), "{message}");
        }
    }
}

#[test]
fn a_link_is_found_however_it_is_percent_encoded_or_wrapped() {
    for link in every_kind() {
        let url = format!("{SITE}{}", link.to_send());
        for message in [url.replace('#', "%23"), wrapped(&url), wrapped(&wrapped(&url))] {
            assert_eq!(found(&message).as_ref(), Some(&link), "{message}");
        }
    }
}

#[test]
fn of_two_links_the_first_is_taken() {
    assert_eq!(found(&format!("{SITE}{} {SITE}#mode=span", task().to_send())), Some(task()));
}

#[test]
fn text_with_no_link_of_simons_has_none() {
    for message in ["", "#", "Daily #5", SITE, "https://example.org/#top", "mode=classic", "100%23"] {
        assert_eq!(find_fragment(message), None, "{message}");
    }
}
