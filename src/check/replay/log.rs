//! Parses the log that an instrumented program wrote. assets/harness/README.md has the format.

use serde_json::Value;

/// Three characters that no program prints together by accident.
const ENTRY_START: &str = "\u{1f}\u{1}\u{1e}";

/// Names a function or a variable: by its number in the probe tables, or in Python by name.
pub enum LogKey<'l> {
    Number(usize),
    Name(&'l str),
}

pub enum LogEntry<'l> {
    Line(usize),
    Enter(LogKey<'l>),
    Leave,
    Return {
        line: usize,
        value: Option<Value>,
    },
    /// `value` is `None` if the variable no longer holds a scalar.
    Variable {
        key: LogKey<'l>,
        value: Option<Value>,
    },
    /// An array, before its first subscript. `snapshot` is `None` if it is as this site last logged
    /// it.
    Array {
        site: usize,
        snapshot: Option<Value>,
    },
    /// One subscript. `index` is `None` if it is not a whole number.
    Index {
        site: usize,
        index: Option<i64>,
    },
    /// An array after a write to it.
    Written {
        site: usize,
        snapshot: Option<Value>,
    },
    /// What the indices that a site does not spell out should lead to.
    Row {
        site: usize,
        value: Option<Value>,
    },
    /// `collection` is `None` if the variable no longer holds one.
    Hold {
        key: LogKey<'l>,
        collection: Option<usize>,
    },
    /// The line that made the changes which follow.
    Mutation(usize),
    Contents {
        collection: usize,
        value: Value,
    },
    Operand {
        number: usize,
        value: Value,
    },
    /// `result` is `None` if only the program's own code could have told it.
    Test {
        number: usize,
        result: Option<bool>,
    },
    Print {
        text: &'l str,
        ends_line: bool,
    },
    /// The log's budget is spent.
    Cut,
}

/// Malformed entries are skipped, since a process may be stopped in the middle of a line.
pub fn entries(lines: &[String]) -> impl Iterator<Item = LogEntry<'_>> {
    // What comes before an `S` belongs to calls that only set the globals up.
    let first = lines.iter().position(|line| has_entry(line, 'S')).map_or(0, |start| start + 1);
    lines[first..].iter().flat_map(|line| entries_in(line)).flatten()
}

/// The log of each call that one process made with fresh globals.
pub fn logs_of_calls(lines: &[String]) -> impl Iterator<Item = &[String]> {
    lines.split(|line| has_entry(line, 'N'))
}

fn has_entry(line: &str, letter: char) -> bool {
    line.split_once(ENTRY_START).is_some_and(|(_, entry)| entry.starts_with(letter))
}

/// A line holds a print, an entry, or a print and then an entry.
fn entries_in(line: &str) -> [Option<LogEntry<'_>>; 2] {
    match line.split_once(ENTRY_START) {
        Some(("", event)) => [None, parse(event)],
        Some((text, event)) => [Some(LogEntry::Print { text, ends_line: false }), parse(event)],
        None => [Some(LogEntry::Print { text: line, ends_line: true }), None],
    }
}

fn parse(event: &str) -> Option<LogEntry<'_>> {
    let mut words = event.splitn(3, ' ');
    let letter = words.next()?;
    let subject = words.next().unwrap_or_default();
    let value: Option<Value> = words.next().and_then(|json| serde_json::from_str(json).ok());
    let number = subject.parse().ok();
    let key = number.map_or(LogKey::Name(subject), LogKey::Number);
    Some(match letter {
        "L" => LogEntry::Line(number?),
        "E" => LogEntry::Enter(key),
        "X" => LogEntry::Leave,
        "R" => LogEntry::Return { line: number?, value },
        "V" => LogEntry::Variable { key, value },
        "A" => LogEntry::Array { site: number?, snapshot: value },
        "I" => LogEntry::Index { site: number?, index: value.and_then(|it| it.as_i64()) },
        "W" => LogEntry::Written { site: number?, snapshot: value },
        "J" => LogEntry::Row { site: number?, value },
        "H" => LogEntry::Hold {
            key,
            collection: value.and_then(|it| it.as_u64()).map(|it| it as usize),
        },
        "M" => LogEntry::Mutation(number?),
        "O" => LogEntry::Contents { collection: number?, value: value? },
        "U" => LogEntry::Operand { number: number?, value: value? },
        "K" => LogEntry::Test { number: number?, result: value.and_then(|it| it.as_bool()) },
        "C" => LogEntry::Cut,
        _ => return None,
    })
}
