//! Takes the first error's place from what a compiler printed.
//!
//! A compiler draws a caret under a copy of the line, which lines up only in a terminal, and not
//! even there after Hangul. A `Problem` marks its own excerpt instead.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::source::Language;

pub struct CompilerOutput<'o> {
    /// The lines, without the copies of the source and their carets.
    pub messages: Vec<&'o str>,
    /// The bytes of the source that the first caret points at.
    pub span: Option<Range<usize>>,
}

impl<'o> CompilerOutput<'o> {
    /// `file_name` is what the output calls the file that holds `source`.
    pub fn read(output: &'o str, file_name: &str, source: &str, language: Language) -> Self {
        let mut messages: Vec<&str> = Vec::new();
        let mut span = None;
        for line in output.lines().filter(|line| !line.trim().is_empty()) {
            if !is_caret_line(line) {
                messages.push(line);
            } else if let Some(copy) = messages.pop()
                && span.is_none()
            {
                let number = messages.last().and_then(|it| line_named_in(it, file_name));
                span = number.and_then(|it| span_in(source, it, copy, line, language));
            }
        }
        Self { messages, span }
    }
}

fn is_caret_line(line: &str) -> bool {
    line.contains('^') && line.chars().all(|it| " \t|^~".contains(it))
}

/// The number in `a.cpp:3:5` or in `"a.py", line 3`.
fn line_named_in(message: &str, file_name: &str) -> Option<usize> {
    let (_, rest) = message.split_once(file_name)?;
    let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

fn span_in(
    source: &str,
    line_number: usize,
    copy: &str,
    carets: &str,
    language: Language,
) -> Option<Range<usize>> {
    // The copy may have a margin with its number, and other indentation, so blanks are not counted.
    let margin = carets.find('|').map_or(0, |bar| bar + 1);
    let caret_column = carets.find('^')?.checked_sub(margin)?;
    let mut column = 0;
    let before_caret = copy.get(margin..)?.chars().take_while(|character| {
        column += if language == Language::Cpp { character.width().unwrap_or(1) } else { 1 };
        column <= caret_column
    });
    let skipped = before_caret.filter(|it| !it.is_whitespace()).count();

    let mut lines = source.split_inclusive('\n');
    let start: usize = lines.by_ref().take(line_number.checked_sub(1)?).map(str::len).sum();
    let line = lines.next()?.trim_end();
    let marked = line.char_indices().filter(|(_, it)| !it.is_whitespace()).nth(skipped);
    Some(match marked {
        Some((at, character)) => start + at..start + at + character.len_utf8(),
        None => start + line.len()..start + line.len(),
    })
}
