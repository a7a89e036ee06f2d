//! Putting back the closing brackets that a wrong encoding hides.
//!
//! In GBK, Big5 and Shift_JIS, a character's second byte can be `]` or `\`. So in the wrong encoding,
//! or after one bad byte, a value's last character may swallow its `]`, or leave a `\` that escapes
//! it. The value then runs on over the next move, and the record would read as another game.

/// `text` with a `]` wherever SGF goes on inside a value, straight after a character that is not
/// ASCII. None if there is no such place.
pub fn mend(text: &str) -> Option<String> {
    let (bytes, mut mended, mut copied) = (text.as_bytes(), String::new(), 0);
    let (mut at, mut is_in_value) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        if is_in_value && byte.is_ascii() && !bytes[at - 1].is_ascii() {
            let end = if text[at..].starts_with("\\]") { at + 2 } else { at };
            if goes_on(&text[end..]) {
                mended.extend([&text[copied..at], "]"]);
                (copied, at, is_in_value) = (end, end, false);
                continue;
            }
        }
        match byte {
            b'[' => is_in_value = true,
            b']' => is_in_value = false,
            b'\\' if is_in_value => at += 1,
            _ => {}
        }
        at += 1;
    }
    (copied > 0).then(|| mended + &text[copied..])
}

/// Whether `text` starts with the next property, or ends the file.
fn goes_on(text: &str) -> bool {
    let name = text.trim_start_matches(|c: char| c.is_ascii_control() || " ;()".contains(c));
    let marks = &text[..text.len() - name.len()];
    let after = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let Some(value) = after.trim_ascii_start().strip_prefix('[').filter(|_| after != name) else {
        return name.is_empty() && marks.contains(')');
    };
    // A comment that only quotes a property escapes its `]`.
    let value = value.split(['[', ']']).next().unwrap_or_default();
    !value.strip_suffix('\\').is_some_and(str::is_ascii)
}
