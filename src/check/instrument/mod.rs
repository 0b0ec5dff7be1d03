//! Puts probes into a student's source, so that it logs what it does. No line number changes.

mod accesses;
mod calls;
mod edits;
mod nesting;
mod scopes;
mod statements;
mod tables;
mod variables;
mod writer;

pub use self::tables::ProbeTables;
use self::writer::ProbeWriter;
use crate::source::Language;
use crate::source::tree::{Syntax, descendants};

pub struct Instrumented {
    pub source: String,
    /// What the numbers in the probes stand for.
    pub tables: ProbeTables,
}

pub fn instrument(syntax: &Syntax) -> Instrumented {
    let mut writer = ProbeWriter::new(syntax);
    for node in descendants(syntax.root()).filter(|node| node.is_named()) {
        let Some(context) = writer.scopes.context_of(node) else { continue };
        if nesting::is_loop(node) {
            writer.note_loop(node);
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
        accesses::probe(&mut writer, node);
    }
    Instrumented { source: writer.edits.apply(syntax.source), tables: writer.tables }
}
