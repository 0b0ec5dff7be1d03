//! Undoes what web pages and word processors do to text: escapes, HTML tags and look-alike
//! characters.

use super::span::Span;

/// One character as it was meant, and the text that stands for it.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub value: char,
    pub span: Span,
}

/// Decodes the character at a byte offset. It may be a backslash escape or an HTML entity.
pub fn symbol_at(text: &str, at: usize) -> Option<Symbol> {
    let rest = &text[at..];
    let mut characters = rest.chars();
    let first = characters.next()?;
    let (value, length) = match (first, characters.next()) {
        ('\\', Some(escaped)) if escaped.is_ascii_punctuation() => (escaped, 2),
        ('&', _) => entity(rest).unwrap_or(('&', 1)),
        _ => (first, first.len_utf8()),
    };
    Some(Symbol { value: normalize(value), span: Span::new(at, at + length) })
}

/// The character of the HTML entity that `text` starts with, and the entity's length in bytes.
fn entity(text: &str) -> Option<(char, usize)> {
    let length = text.bytes().take(10).position(|byte| byte == b';')? + 1;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    let mut characters = decoded.chars();
    let value = characters.next()?;
    characters.next().is_none().then_some((value, length))
}

/// The ASCII character that a full-width or typographic one stands for.
fn normalize(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        '“' | '”' | '„' | '″' => '"',
        '‘' | '’' | '′' => '\'',
        '−' | '–' => '-',
        '∗' => '*',
        '\u{a0}' | '\u{3000}' => ' ',
        _ => character,
    }
}

pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

/// The symbols of a row, without the space around it.
pub fn symbols(text: &str, span: Span) -> impl Iterator<Item = Symbol> + '_ {
    let text = &text[..span.start() + span.of(text).trim_end().len()];
    std::iter::successors(symbol_at(text, span.start()), |last| symbol_at(text, last.span.end()))
        .filter(|symbol| !is_invisible(symbol.value))
        .skip_while(|symbol| symbol.value.is_whitespace())
        // Editors turn three dots into an ellipsis.
        .flat_map(|symbol| match symbol.value {
            '…' => std::iter::repeat_n(Symbol { value: '.', ..symbol }, 3),
            _ => std::iter::repeat_n(symbol, 1),
        })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    RowStart,
    RowEnd,
    Cell,
    LineBreak,
    Inline,
}

pub struct TagMatch {
    pub tag: Tag,
    /// In bytes, from `<` to `>`.
    pub length: usize,
}

/// The HTML tag that `text` starts with. `vector<int>` and `a<b` are not tags.
pub fn tag(text: &str) -> Option<TagMatch> {
    const LONGEST: usize = 2_000;
    let inside = text.strip_prefix('<')?;
    let name_on = inside.strip_prefix('/').unwrap_or(inside);
    let name_length = name_on.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count();
    let tag = match name_on[..name_length].to_ascii_lowercase().as_str() {
        "tr" if inside.starts_with('/') => Tag::RowEnd,
        "tr" => Tag::RowStart,
        "td" | "th" if !inside.starts_with('/') => Tag::Cell,
        "br" | "p" | "div" | "li" | "ul" | "ol" | "pre" | "table" | "h1" | "h2" | "h3" | "h4"
        | "h5" | "h6" | "hr" => Tag::LineBreak,
        "td" | "th" | "thead" | "tbody" | "code" | "span" | "b" | "i" | "em" | "strong" | "a"
        | "img" | "font" | "html" | "body" | "meta" => Tag::Inline,
        _ => return None,
    };
    let rest = &name_on[name_length..];
    let end = rest.bytes().take(LONGEST).position(|byte| matches!(byte, b'>' | b'<' | b'\n'))?;
    let attributes = &rest[..end];
    let well_formed = matches!(attributes.trim(), "" | "/")
        || attributes.starts_with(' ') && (attributes.contains("=\"") || attributes.contains("='"));
    if !rest[end..].starts_with('>') || !well_formed {
        return None;
    }
    Some(TagMatch { tag, length: text.len() - rest.len() + end + 1 })
}
