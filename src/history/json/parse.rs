//! Reads JSON text, by RFC 8259.

use std::borrow::Cow;

use super::Json;

/// Nesting deeper than this is refused, so that no input can exhaust the stack.
const DEEPEST: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    CutShort,
    /// Counting from 1.
    AtLine(usize),
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, SyntaxError> {
        let mut reader = Reader { text, at: 0 };
        reader.value(DEEPEST).filter(|_| reader.after_space().is_none()).ok_or_else(|| match reader.peek() {
            None => SyntaxError::CutShort,
            Some(_) => {
                SyntaxError::AtLine(1 + text.bytes().take(reader.at).filter(|&byte| byte == b'\n').count())
            }
        })
    }
}

/// A method that fails leaves `at` on the byte it could not take.
struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: u32) -> Option<Json<'a>> {
        match self.after_space()? {
            b'n' => self.word("null").map(|()| Json::Null),
            b't' => self.word("true").map(|()| Json::Bool(true)),
            b'f' => self.word("false").map(|()| Json::Bool(false)),
            b'"' => self.string().map(Json::Text),
            b'[' if depth > 0 => {
                let mut items = Vec::new();
                while self.more(items.is_empty(), b']')? {
                    items.push(self.value(depth - 1)?);
                }
                Some(Json::List(items))
            }
            b'{' if depth > 0 => {
                let mut members = Vec::new();
                while self.more(members.is_empty(), b'}')? {
                    self.after_space()?;
                    let name = self.string()?;
                    self.after_space()?;
                    self.word(":")?;
                    members.push((name, self.value(depth - 1)?));
                }
                Some(Json::Object(members))
            }
            _ => self.number(),
        }
    }

    /// Steps over an opening bracket or a comma, and tells whether an item follows or `close` does.
    fn more(&mut self, first: bool, close: u8) -> Option<bool> {
        self.at += usize::from(first);
        self.after_space()?;
        if self.take(&[close]) { Some(false) } else { (first || self.take(b",")).then_some(true) }
    }

    fn number(&mut self) -> Option<Json<'a>> {
        let start = self.at;
        self.take(b"-");
        if !self.take(b"0") {
            self.digits()?;
        }
        if self.take(b".") {
            self.digits()?;
        }
        if self.take(b"eE") {
            self.take(b"+-");
            self.digits()?;
        }
        let number = self.text.get(start..self.at)?;
        Some(number.parse().map_or(Json::OtherNumber(number), Json::Whole))
    }

    fn digits(&mut self) -> Option<()> {
        let start = self.at;
        self.skip(|byte| byte.is_ascii_digit());
        (self.at > start).then_some(())
    }

    /// Borrowed, unless it has an escape.
    fn string(&mut self) -> Option<Cow<'a, str>> {
        self.word("\"")?;
        let mut text = Cow::Borrowed(self.plain_run()?);
        while !self.take(b"\"") {
            self.word("\\")?;
            text.to_mut().push(self.escape()?);
            text.to_mut().push_str(self.plain_run()?);
        }
        Some(text)
    }

    fn plain_run(&mut self) -> Option<&'a str> {
        let start = self.at;
        self.skip(|byte| byte >= b' ' && byte != b'"' && byte != b'\\');
        self.text.get(start..self.at)
    }

    fn escape(&mut self) -> Option<char> {
        if self.take(b"u") {
            let unit = self.code_unit()?;
            if !(0xd800..0xdc00).contains(&unit) {
                return char::from_u32(unit.into());
            }
            self.word("\\u")?;
            return char::decode_utf16([unit, self.code_unit()?]).next()?.ok();
        }
        let index = b"\"\\/bfnrt".iter().position(|&name| Some(name) == self.peek())?;
        self.at += 1;
        Some(b"\"\\/\x08\x0c\n\r\t"[index].into())
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| {
            let digit = char::from(self.peek()?).to_digit(16)?;
            self.at += 1;
            Some(unit * 16 + digit as u16)
        })
    }

    fn word(&mut self, word: &str) -> Option<()> {
        word.bytes().all(|byte| self.take(&[byte])).then_some(())
    }

    /// Steps over the next byte if it is one of `any`.
    fn take(&mut self, any: &[u8]) -> bool {
        let found = any.iter().any(|&byte| Some(byte) == self.peek());
        self.at += usize::from(found);
        found
    }

    fn after_space(&mut self) -> Option<u8> {
        self.skip(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
        self.peek()
    }

    fn skip(&mut self, wanted: impl Fn(u8) -> bool) {
        let bytes = self.text.as_bytes();
        while self.at < bytes.len() && wanted(bytes[self.at]) {
            self.at += 1;
        }
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }
}
