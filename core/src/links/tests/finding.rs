//! Finding a link in pasted text.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::samples::*;
use crate::links::*;

const SITE: &str = "https://example.org/simon/";

/// The link in a message that has only one.
fn found(message: &str) -> Option<Link> {
    let mut links = find_links(message);
    assert!(links.len() <= 1, "{message}: {links:?}");
    links.pop()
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
fn a_link_ends_where_a_chats_mark_up_begins() {
    for link in every_kind() {
        let url = format!("{SITE}{}", link.to_send());
        let shortened = format!("{}…", &url[..SITE.len() + 20]);
        for message in [
            format!("<{url}|Play Simon>"),
            format!("<{url}|{shortened}>"),
            format!("<{}|label>", url.replace('&', "&amp;")),
            format!("[Play]({url})"),
            format!("[{shortened}]({url})now"),
            format!("[Play|{url}]"),
            format!("[url={url}]Play[/url]"),
            format!("*{url}*now"),
            format!("_{url}_"),
            format!("||{url}||"),
            format!("`{url}`s"),
            format!("“{url}”he said"),
            format!("<a href='{url}'target=_blank>"),
            format!("見て{url}ですよ。"),
        ] {
            assert_eq!(found(&message).as_ref(), Some(&link), "{message}");
        }
    }
}

#[test]
fn a_name_that_an_app_has_decoded_may_look_like_mark_up() {
    let link = challenge("*李|O'Neil (2)");
    let decoded = link
        .to_send()
        .replace(&utf8_percent_encode("*李|O'Neil", NON_ALPHANUMERIC).to_string(), "*李|O'Neil");
    assert_eq!(found(&format!("{SITE}{decoded}")), Some(link));
}

#[test]
fn every_link_is_found_once_in_order() {
    let [first, second] = [task(), daily("Ann")].map(|link| format!("{SITE}{}", link.to_send()));
    for between in [" ", ",", "\n> "] {
        assert_eq!(find_links(&[&*first, &second, &first].join(between)), [task(), daily("Ann")]);
    }
}

#[test]
fn text_with_no_link_of_simons_has_none() {
    for message in ["", "#", "Daily #5", SITE, "https://example.org/#top", "mode=classic", "100%23"] {
        assert_eq!(found(message), None, "{message}");
    }
}
