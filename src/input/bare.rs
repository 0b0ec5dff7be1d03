//! Finds grids and commands that are written as plain lines, with no brackets.

use super::label::Label;
use super::lexer::Comments;
use super::markup::{symbols, tag};
use super::node::{Kind, Node};
use super::problem::{Fault, Limit};
use super::source::Span;
use crate::puzzle::limits;
use crate::puzzle::shisen::IMPOSSIBLE;

/// The block of lines that starts at `start`, as the list that it stands for.
///
/// One that is beyond a limit is refused as soon as that shows.
pub fn block(text: &str, start: usize, comments: Comments) -> Result<Option<Node>, Fault> {
    let lines = Lines { text, comments };
    let Some(first) = lines.at(start) else { return Ok(None) };
    let within = |node: &Node, most: usize, limit: Limit| {
        let extra = node.group().and_then(|group| group.items.get(most));
        extra.map_or(Ok(()), |extra| Err(Fault::at(extra.span, limit.into())))
    };
    if first.numbers(text) >= 3 && first.numbers(text) == first.filled().count() {
        let commands = lines.numbers(first);
        return within(&commands, limits::COMMANDS, Limit::Commands).map(|()| Some(commands));
    }
    let (mut rooms, mut cells) = (Vec::new(), 0);
    let mut next_grid = lines.grid(first);
    // Rooms with only blank lines between them make one case.
    while let Some((grid, after)) = next_grid {
        within(&grid, limits::GRID_SIDE, Limit::Side)?;
        cells += grid.span.of(text).bytes().filter(u8::is_ascii_alphanumeric).count();
        if cells > limits::CASE_CELLS {
            return Err(Fault::at(grid.span, Limit::Cells.into()));
        }
        let is_room = |grid: &Node| only_seats(text, grid.span);
        let following = lines.next_filled(after).filter(|_| is_room(&grid));
        next_grid = following.and_then(|line| lines.grid(line)).filter(|(next, _)| is_room(next));
        rooms.push(grid);
    }
    Ok(if rooms.len() > 1 { Some(Node::bare_list(rooms)) } else { rooms.pop() })
}

/// Allows for a slip or two, which is then reported within the case.
fn only_seats(text: &str, span: Span) -> bool {
    let cells = span.of(text).bytes().filter(|it| it.is_ascii_alphanumeric() || b".*".contains(it));
    let (seats, all) = cells.fold((0, 0), |(seats, all), byte| {
        (seats + usize::from(b"POX0pox".contains(&byte)), all + 1)
    });
    seats * 10 >= all * 9
}

struct Line {
    /// Trimmed. Some may be empty.
    cells: Vec<Span>,
    /// Whether it is a row of a spreadsheet or a table.
    delimited: bool,
    next: usize,
}

impl Line {
    fn filled(&self) -> impl Iterator<Item = Span> + '_ {
        self.cells.iter().copied().filter(|cell| !cell.range().is_empty())
    }

    fn is_blank(&self, text: &str) -> bool {
        let is_rule = |cell: Span| cell.of(text).chars().all(|c| "-=_:".contains(c));
        self.filled().all(is_rule)
    }

    fn numbers(&self, text: &str) -> usize {
        self.filled().filter(|cell| Node::word_or_number(text, *cell).is_number()).count()
    }

    fn is_spaced(&self, text: &str) -> bool {
        self.cells.len() > 1 && self.filled().all(|cell| symbols(text, cell).nth(1).is_none())
    }

    /// The number of symbols, if the line is one word or spaced-out symbols.
    fn width(&self, text: &str) -> Option<usize> {
        let word = self.filled().next().filter(|_| self.filled().count() == 1);
        let is_label =
            |word: &Span| Label::of(word.of(text)).is_some() || word.of(text) == IMPOSSIBLE;
        match self.is_spaced(text) {
            true => Some(self.cells.len()),
            false => word.filter(|word| !is_label(word)).map(|word| symbols(text, word).count()),
        }
    }

    fn is_row(&self, text: &str) -> bool {
        let all = || {
            let symbols = self.filled().flat_map(|cell| symbols(text, cell));
            symbols.take(limits::GRID_SIDE).map(|symbol| symbol.value)
        };
        let usual = all().filter(|c| matches!(c, 'A'..='Z' | '.' | '*' | '0')).count();
        let lower_case = all().all(|c| matches!(c, 'a'..='z' | '.' | '*' | '0'));
        !self.is_blank(text)
            && self.width(text).is_some()
            && (usual * 5 >= all().count() * 3 || lower_case)
    }

    fn into_row(self, text: &str) -> Node {
        let cell = |span: Span| match span.range().is_empty() {
            true => Node::leaf(Kind::Blank, span),
            false => Node::leaf(Kind::Word, span),
        };
        match self.filled().next().filter(|_| !self.is_spaced(text)) {
            Some(word) => cell(word),
            None => Node::bare_list(self.cells.iter().copied().map(cell).collect()),
        }
    }
}

struct Lines<'t> {
    text: &'t str,
    comments: Comments,
}

impl Lines<'_> {
    /// `None` at the end, and for a line with brackets or assignments.
    fn at(&self, mut start: usize) -> Option<Line> {
        let text = self.text;
        while let Some((_, length)) = tag(&text[start..]) {
            start += length;
        }
        let markers: &[char] =
            if self.comments == Comments::Read { &['>', '#', '/'] } else { &['>'] };
        start =
            text.len() - text[start..].trim_start_matches(' ').trim_start_matches(markers).len();
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let end = start + rest.find(['\n', '<', '[', '{', '(', '#', '/']).unwrap_or(rest.len());
        let next = match text[end..].chars().next() {
            None => end,
            Some('#' | '/' | '\n') if end > start || rest.starts_with('\n') => {
                text[end..].find('\n').map_or(text.len(), |length| end + length + 1)
            }
            _ => {
                let after = end + tag(&text[end..])?.1;
                after + usize::from(text[after..].starts_with('\n'))
            }
        };
        let content = &text[start..end];
        let delimiter = ['\t', '|', ',', ';'].into_iter().find(|it| content.trim().contains(*it));
        let delimiter = delimiter.or(content.contains('\t').then_some('\t'));
        let span_of = |cell: &str| {
            let cell = cell.trim_matches(|c: char| c.is_whitespace() || "\"'`\u{feff}".contains(c));
            let offset = cell.as_ptr().addr() - text.as_ptr().addr();
            Span::new(offset, offset + cell.len())
        };
        let cells: &mut dyn Iterator<Item = &str> = match delimiter {
            Some('|') => &mut content.trim().trim_matches('|').split('|'),
            Some(delimiter) => &mut content.split(delimiter),
            None => &mut content.split_whitespace(),
        };
        // Enough to show that a row is beyond the limit.
        let cells = cells.take(2 * limits::GRID_SIDE).map(span_of).collect();
        Some(Line { cells, delimited: delimiter.is_some(), next })
    }

    fn next_filled(&self, start: usize) -> Option<Line> {
        std::iter::successors(self.at(start), |line| self.at(line.next))
            .find(|line| !line.is_blank(self.text))
    }

    /// Commands or an answer. A damaged line stays in, so that it is reported.
    fn numbers(&self, first: Line) -> Node {
        let text = self.text;
        let is_command = |line: &Line| {
            let cells = line.filled().count();
            cells >= 3 && line.numbers(text) * 2 >= cells
        };
        // Two numbers are the next case's header if commands follow, and else a line cut short.
        let is_cut_short = |line: &Line| {
            line.numbers(text) == 2
                && line.filled().count() == 2
                && self.at(line.next).is_none_or(|next| !is_command(&next) && !next.is_row(text))
        };
        let following = |line: &Line| {
            let next = self.at(line.next)?;
            let is_full = |after: &Line| after.numbers(text) == 4 && line.numbers(text) == 4;
            match next.is_blank(text) {
                true => self.next_filled(next.next).filter(is_full),
                false => Some(next).filter(|next| is_command(next) || is_cut_short(next)),
            }
        };
        let row = |line: Line| {
            Node::bare_list(line.filled().map(|it| Node::word_or_number(text, it)).collect())
        };
        Node::bare_list(
            std::iter::successors(Some(first), following)
                .take(limits::COMMANDS + 1)
                .map(row)
                .collect(),
        )
    }

    /// The grid that starts with `first`, and where the text goes on after it.
    fn grid(&self, first: Line) -> Option<(Node, usize)> {
        let text = self.text;
        let width = first.width(text).filter(|_| first.is_row(text))?;
        let is_board = first.filled().count() < first.cells.len()
            || !first.filled().all(|cell| only_seats(text, cell));
        let mut rows = vec![first];
        while let Some(line) = rows.last().and_then(|last| self.at(last.next))
            && rows.len() <= limits::GRID_SIDE
            && rows.len() * width <= 2 * limits::CASE_CELLS
        {
            let is_gap = line.filled().next().is_none();
            if line.delimited && line.is_blank(text) && !is_gap {
                // The rule under the first row of a Markdown table.
                rows.last_mut()?.next = line.next;
                continue;
            }
            // A line of the right width belongs here whatever it holds: its fault is reported.
            let fits = line.width(text) == Some(width) && width > 2 && !line.is_blank(text);
            let is_empty_row = is_gap && line.delimited && is_board;
            if !(line.is_row(text) || fits && line.numbers(text) < 2 || is_empty_row) {
                break;
            }
            rows.push(line);
        }
        while rows.last().is_some_and(|last| last.filled().next().is_none()) {
            rows.pop();
        }
        if rows.len() > 1 && rows.last().is_some_and(|last| self.is_answer(last, &rows, width)) {
            rows.pop();
        }
        drop_margins(&mut rows);
        let next = rows.last()?.next;
        let is_grid = rows.len() > 1 || rows[0].is_spaced(text) && rows[0].filled().count() > 1;
        is_grid.then(|| {
            (Node::bare_list(rows.into_iter().map(|line| line.into_row(text)).collect()), next)
        })
    }

    /// Whether a board's last line is its answer: each of its letters, once.
    fn is_answer(&self, last: &Line, rows: &[Line], width: usize) -> bool {
        let Some(word) = last.filled().next().filter(|_| last.width(self.text) != Some(width))
        else {
            return false;
        };
        let board = &self.text[rows[0].cells[0].start()..word.start()];
        let answer = word.of(self.text);
        answer.len() <= 26
            && answer.len() * 2 == board.bytes().filter(u8::is_ascii_uppercase).count()
            && answer.chars().all(|letter| board.matches(letter).count() == 2)
    }
}

/// Removes the empty columns that a wider selection, or a trailing comma, leaves at the sides.
fn drop_margins(rows: &mut [Line]) {
    let is_empty = |cell: &&Span| cell.range().is_empty();
    let left = rows.iter().map(|row| row.cells.iter().take_while(is_empty).count()).min();
    let right = |row: &Line| row.cells.len() - row.cells.iter().rev().take_while(is_empty).count();
    let right = rows.iter().map(right).max();
    for row in rows {
        row.cells.truncate(right.unwrap_or(0));
        row.cells.drain(..left.unwrap_or(0).min(row.cells.len()));
    }
}
