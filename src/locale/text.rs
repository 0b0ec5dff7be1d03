//! Formats text for display: makes untrusted text safe and short, and writes numbers and times.

/// Replaces control characters, which a terminal would act on, and those that reorder a line, with
/// visible signs.
pub fn strip_controls(text: &str) -> String {
    text.chars().map(replace_control).collect()
}

pub fn replace_control(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => character,
    }
}

/// Cuts text to at most `max_chars` characters, the last an ellipsis if any were dropped.
pub fn shorten(text: &str, max_chars: usize) -> String {
    match text.chars().nth(max_chars) {
        None => text.to_owned(),
        Some(_) => text.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect(),
    }
}

/// Formats `1234567` as `1,234,567`.
pub fn format_count(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Formats `83.5` seconds as `1:23`.
pub fn format_duration(secs: f64) -> String {
    let whole = (secs + 1e-6) as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// The text with a capital first letter, as a title has.
#[cfg(feature = "app")]
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_overrides_become_visible() {
        assert_eq!(strip_controls("a\x1b[2J\n\u{9b}\u{202e}한"), "a␛[2J␊\u{fffd}\u{fffd}한");
    }

    #[test]
    fn shortening_counts_characters() {
        assert_eq!(shorten("가나다라", 4), "가나다라");
        assert_eq!(shorten("가나다라", 3), "가나…");
    }
}
