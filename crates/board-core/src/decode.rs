//! The one place where bytes become text: UTF-8 with `\n` line ends and no byte order mark.
//!
//! A byte order mark settles the encoding; without one it is the caller's, or chardetng's guess.
//! Bytes that fit no character become U+FFFD.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

use crate::text::{LineEnds, excerpt, normalize};

/// How much is read at a time, and how much a guess looks at.
const CHUNK_BYTES: usize = 1 << 16;

/// A character encoding. It parses from any name that browsers know, such as `gbk` or `latin1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The language that the user reads, which decides a guess when the text is too short to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LanguageHint {
    /// No language is preferred.
    #[default]
    None,
    /// GBK is preferred.
    SimplifiedChinese,
}

/// A name that is no [`Encoding`]'s, as an [`excerpt`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not an encoding; try utf-8, gbk, big5, shift_jis, latin1 or utf-16le")]
pub struct UnknownEncoding(pub String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let label = name.replace("atin-", "atin");
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or_else(|| UnknownEncoding(excerpt(name)))
    }
}

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The encoding that a file names in ASCII, which therefore cannot be UTF-16.
    pub fn declared(name: &str) -> Option<Self> {
        name.parse().ok().map(|Self(encoding)| Self(encoding.output_encoding()))
    }

    /// [`Encoding::guess_with_hint`] without a hint.
    pub fn guess(bytes: &[u8]) -> Self {
        Self::guess_with_hint(bytes, LanguageHint::None)
    }

    /// chardetng's guess. It is slow, so it sees only a chunk, from where the ASCII ends.
    pub fn guess_with_hint(bytes: &[u8], hint: LanguageHint) -> Self {
        // chardetng takes its hint as a top-level domain.
        let domain = (hint == LanguageHint::SimplifiedChinese).then_some(&b"cn"[..]);
        let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + CHUNK_BYTES;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end.min(bytes.len())], end > bytes.len());
        Self(detector.guess(domain, Utf8Detection::Allow))
    }

    /// The standard name, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

/// The text of `bytes`.
pub fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Cow<'_, str> {
    match encoding.unwrap_or_else(|| Encoding::guess(bytes)).0.decode(bytes).0 {
        Cow::Borrowed(text) => normalize(text),
        Cow::Owned(text) => normalize(&text).into_owned().into(),
    }
}

/// [`decode`] for a stream of any length. Given an encoding, it never waits for more than it
/// needs, and so suits a terminal.
pub struct TextReader<R> {
    source: R,
    decoder: Decoder,
    /// Whether the encoding is still open, as all has been ASCII so far.
    must_guess: bool,
    hint: LanguageHint,
    has_ended: bool,
    line_ends: LineEnds,
    bytes: Vec<u8>,
    text: String,
    consumed: usize,
}

impl<R: Read> TextReader<R> {
    /// Reads the text of `source`.
    pub fn new(source: R, encoding: Option<Encoding>) -> Self {
        Self {
            source,
            decoder: encoding.unwrap_or(Encoding::UTF_8).0.new_decoder(),
            must_guess: encoding.is_none(),
            hint: LanguageHint::None,
            has_ended: false,
            line_ends: LineEnds::default(),
            bytes: Vec::new(),
            text: String::new(),
            consumed: 0,
        }
    }

    /// The same reader with `hint` for its guess of the encoding.
    #[must_use]
    pub fn with_hint(self, hint: LanguageHint) -> Self {
        Self { hint, ..self }
    }

    fn decode_chunk(&mut self) -> io::Result<()> {
        self.bytes.resize(CHUNK_BYTES, 0);
        let length = self.source.read(&mut self.bytes)?;
        self.bytes.truncate(length);
        self.has_ended = length == 0;
        if self.must_guess && !self.bytes.is_ascii() {
            self.source.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut self.bytes)?;
            let Encoding(guess) = Encoding::guess_with_hint(&self.bytes, self.hint);
            (self.decoder, self.must_guess) = (guess.new_decoder(), false);
        }
        self.text.clear();
        self.consumed = 0;
        let room = self.decoder.max_utf8_buffer_length(self.bytes.len());
        self.text.reserve(room.expect("a chunk is small"));
        // With that much room it takes every byte.
        let _ = self.decoder.decode_to_string(&self.bytes, &mut self.text, self.has_ended);
        if let Cow::Owned(text) = self.line_ends.unify(&self.text) {
            self.text = text;
        }
        Ok(())
    }
}

impl<R: Read> BufRead for TextReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed >= self.text.len() && !self.has_ended {
            self.decode_chunk()?;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed = self.text.len().min(self.consumed + amount);
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "1 2\n\n请输入棋盘的大小和马的起始位置\n3 4\n";

    /// Gives one byte at a time.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[track_caller]
    fn assert_reads(bytes: &[u8], encoding: Option<Encoding>, text: &str) {
        assert_eq!(decode(bytes, encoding), text);
        assert_eq!(io::read_to_string(TextReader::new(bytes, encoding)).unwrap(), text);
        assert_eq!(io::read_to_string(TextReader::new(Trickle(bytes), encoding)).unwrap(), text);
    }

    #[test]
    fn encodings_marks_and_line_ends_make_no_difference() {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = TEXT.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                encoding_rs::GBK.encode(&text).0.into_owned(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                marked.into_bytes(),
            ] {
                assert_reads(&bytes, None, TEXT);
            }
        }
    }

    #[test]
    fn the_guess_waits_for_the_end_of_the_ascii() {
        let text = "1 ".repeat(CHUNK_BYTES - 4) + TEXT;
        assert_reads(&encoding_rs::GBK.encode(&text).0, None, &text);
    }

    #[test]
    fn the_language_hint_decides_a_short_text() {
        let hint = LanguageHint::SimplifiedChinese;
        for name in ["张三", "李四", "王五", "甲", "吴镝", "朱建锋"] {
            for bytes in [&encoding_rs::GBK.encode(name).0[..], name.as_bytes()] {
                assert_eq!(decode(bytes, Some(Encoding::guess_with_hint(bytes, hint))), name);
                let reader = TextReader::new(bytes, None).with_hint(hint);
                assert_eq!(io::read_to_string(reader).unwrap(), name);
            }
        }
    }

    #[test]
    fn a_named_encoding_is_not_guessed() {
        assert_reads("é".as_bytes(), "Latin-1".parse().ok(), "Ã©");
        assert_reads(b"h\08\0", "utf-16le".parse().ok(), "h8");
        assert_reads(b"a\xff", Some(Encoding::UTF_8), "a\u{fffd}");
        assert_eq!("klingon".parse::<Encoding>(), Err(UnknownEncoding("klingon".into())));
    }
}
