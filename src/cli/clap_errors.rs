//! Turns clap's errors, which are in English, into problems that can be worded in any language.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::locale::{Msg, msg};
use crate::problem::Problem;

/// `command` is what `--help` should follow, such as `gridstep record`.
pub fn problem(error: &Error, command: &str) -> Problem {
    Problem::error(cause(error))
        .with_hint(hint(error).unwrap_or(msg!("mend-misuse", command = command)))
}

fn cause(error: &Error) -> Msg {
    let one = |kind| context_values(error, kind).concat();
    let name = one(ContextKind::InvalidArg);
    let value = one(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::UnknownArgument => msg!("misuse-unknown", name = name),
        ErrorKind::InvalidSubcommand => {
            msg!("misuse-command", name = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => msg!("misuse-no-value", name = name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            msg!("misuse-value", name = name, value = value)
        }
        ErrorKind::ArgumentConflict => match quoted(error, ContextKind::PriorArg) {
            Some(_) if one(ContextKind::PriorArg) == name => msg!("misuse-twice", name = name),
            Some(others) => msg!("misuse-conflict", name = name, others = others),
            None => msg!("misuse-other"),
        },
        ErrorKind::MissingRequiredArgument => match quoted(error, ContextKind::InvalidArg) {
            Some(names) => msg!("misuse-missing", names = names),
            None => msg!("misuse-other"),
        },
        ErrorKind::InvalidUtf8 => msg!("misuse-encoding"),
        _ => msg!("misuse-other"),
    }
}

fn hint(error: &Error) -> Option<Msg> {
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    if let Some(names) = suggestions.into_iter().find_map(|kind| quoted(error, kind)) {
        Some(msg!("mend-misuse-similar", names = names))
    } else if let Some(values) = quoted(error, ContextKind::ValidValue) {
        Some(msg!("mend-misuse-values", values = values))
    } else {
        // The value's parser has already worded this in the user's language.
        error.source().map(Msg::text)
    }
}

fn context_values(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(value)) => vec![value.clone()],
        Some(ContextValue::Strings(values)) => values.clone(),
        _ => Vec::new(),
    }
}

/// The error's values of one kind, each in backticks, or `None` if it has none.
fn quoted(error: &Error, kind: ContextKind) -> Option<Msg> {
    let values: Vec<_> =
        context_values(error, kind).iter().map(|value| Msg::text(format!("`{value}`"))).collect();
    if values.is_empty() { None } else { Some(Msg::join(values, ", ")) }
}
