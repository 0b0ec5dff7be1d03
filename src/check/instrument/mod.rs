//! Puts probes into a student's source, so that it logs what it does. No line number changes.

mod accesses;
mod calls;
mod collections;
mod conditions;
mod edits;
mod expressions;
mod mutations;
mod nesting;
mod rows;
mod scopes;
mod statements;
mod tables;
mod uses;
mod variables;
mod writer;

use self::rows::RowVariables;
pub use self::tables::{OperandRole, ProbeTables, Site};
use self::writer::ProbeWriter;
use crate::model::ProbeSet;
use crate::source::Language;
use crate::source::tree::{Syntax, descendants};

pub struct Instrumented {
    pub source: String,
    /// What the numbers in the probes stand for.
    pub tables: ProbeTables,
}

pub fn instrument(syntax: &Syntax, probes: ProbeSet) -> Instrumented {
    let mut writer = ProbeWriter::new(syntax, probes);
    let mut rows = writer.has_decisions().then(|| RowVariables::find(&writer));
    calls::note_parameters(&mut writer);
    for node in descendants(syntax.root()).filter(|node| node.is_named()) {
        if writer.has_decisions() {
            collections::describe_struct(&mut writer, node);
        }
        let Some(context) = writer.scopes.context_of(node) else { continue };
        if nesting::is_loop(node) {
            writer.note_loop(node);
        } else if writer.has_decisions() && nesting::breaks_loop(node) {
            writer.note_break(node);
        }
        // In Python, `sys.settrace` reports the calls, lines and variables.
        if context.is_traced && syntax.language != Language::Python {
            calls::probe_body(&mut writer, node, context);
            statements::probe(&mut writer, node);
            variables::probe(&mut writer, node);
        }
        if context.is_traced {
            calls::probe_return(&mut writer, node, context);
        }
        // Of two probes round the same expression, the earlier is the outer.
        if let Some(rows) = &mut rows {
            collections::probe(&mut writer, node, context);
            conditions::probe(&mut writer, node);
            mutations::probe(&mut writer, node, context);
            rows.probe(&mut writer, node);
        }
        accesses::probe(&mut writer, node);
    }
    if let Some(rows) = &rows {
        uses::note_unfollowed(&mut writer, rows);
    }
    Instrumented { source: writer.edits.apply(syntax.source), tables: writer.tables }
}
