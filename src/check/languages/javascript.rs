//! Sets up a JavaScript solution and its harness.

use std::ffi::OsString;

use tree_sitter::Node;

use super::{Submission, command_words, toolchain};
use crate::source::Language;
use crate::source::tree::{Syntax, blank, children, descendants};
use crate::system::interrupt::StopReason;

/// The words that a test call or a test block starts with.
const TEST_CALL_STARTS: [&str; 7] =
    ["console", "solution", "assert", "describe", "expect", "it", "test"];

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, StopReason> {
    let node = toolchain::find(Language::JavaScript)?;
    submission.write_source(&as_submitted(&submission.code.syntax()))?;
    submission.write("harness.cjs", include_str!("../../../assets/harness/harness.cjs"))?;
    submission.write("trace.cjs", include_str!("../../../assets/harness/trace.cjs"))?;
    submission.write("values.cjs", include_str!("../../../assets/harness/values.cjs"))?;
    Ok(command_words(&[node.words[0], "harness.cjs"]))
}

/// The source without `export`, and without the test calls that would run while it loads.
fn as_submitted(syntax: &Syntax) -> String {
    let mut source = syntax.source.to_owned();
    for statement in children(syntax.root()) {
        if statement.kind() == "export_statement" {
            let exported =
                ["declaration", "value"].map(|field| statement.child_by_field_name(field));
            let end =
                exported.iter().flatten().next().map_or(statement.end_byte(), Node::start_byte);
            blank(&mut source, statement.start_byte()..end);
        }
        // The body of a loop or of an `if` may be a test call too.
        for test_call in
            std::iter::successors(Some(statement), body_of).filter(|it| is_test_call(syntax, *it))
        {
            blank(&mut source, test_call.byte_range());
            source.replace_range(test_call.start_byte()..=test_call.start_byte(), ";");
        }
    }
    source
}

/// Whether a statement is a call such as `expect(solution(a)).toEqual(b)`.
fn is_test_call(syntax: &Syntax, statement: Node) -> bool {
    let is_call = statement.kind() == "expression_statement"
        && statement.named_child(0).is_some_and(|it| it.kind() == "call_expression");
    let first_word = descendants(statement).find(|node| node.child_count() == 0);
    is_call
        && first_word.is_some_and(|word| TEST_CALL_STARTS.contains(&syntax.text(word)))
        && syntax.mentions(statement, "solution")
}

fn body_of<'t>(statement: &Node<'t>) -> Option<Node<'t>> {
    statement.child_by_field_name("body").or(statement.child_by_field_name("consequence"))
}
