//! A long text of compass digits, made of shared stretches of shorter ones.

use std::ops::Range;
use std::sync::Arc;

/// Up to this length a text is simply stored, so that reading it is a few large copies.
pub(crate) const FLAT_LENGTH: u64 = 1 << 12;

#[derive(Clone, Debug)]
pub(crate) struct Rope {
    pub text: Text,
    /// The stretch of `text` that this rope is.
    pub range: Range<u64>,
}

#[derive(Clone, Debug)]
pub(crate) enum Text {
    Flat(Arc<Vec<u8>>),
    Joined(Arc<[Rope]>),
}

impl Rope {
    pub fn flat(digits: Vec<u8>) -> Self {
        Self { range: 0..digits.len() as u64, text: Text::Flat(Arc::new(digits)) }
    }

    pub fn join(parts: &[Self]) -> Self {
        let length = parts.iter().map(Self::len).sum();
        if length > FLAT_LENGTH {
            return Self { text: Text::Joined(parts.into()), range: 0..length };
        }
        let mut digits = Vec::with_capacity(length as usize);
        parts.iter().flat_map(Self::runs).for_each(|run| digits.extend_from_slice(run));
        Self::flat(digits)
    }

    pub fn len(&self) -> u64 {
        self.range.end - self.range.start
    }

    pub fn slice(&self, range: Range<u64>) -> Self {
        Self {
            text: self.text.clone(),
            range: self.range.start + range.start..self.range.start + range.end,
        }
    }

    /// The digits, in stretches.
    pub fn runs(&self) -> impl Iterator<Item = &[u8]> {
        let mut stack = vec![(&self.text, self.range.clone())];
        std::iter::from_fn(move || {
            loop {
                let (parts, wanted) = match stack.pop()? {
                    (Text::Flat(digits), wanted) => {
                        return Some(&digits[wanted.start as usize..wanted.end as usize]);
                    }
                    (Text::Joined(parts), wanted) => (parts, wanted),
                };
                let mut end: u64 = parts.iter().map(Self::len).sum();
                for part in parts.iter().rev() {
                    let start = end - part.len();
                    let (from, to) = (wanted.start.max(start), wanted.end.min(end));
                    if from < to {
                        stack.push((
                            &part.text,
                            part.range.start + (from - start)..part.range.start + (to - start),
                        ));
                    }
                    end = start;
                }
            }
        })
    }
}
