//! Assembles each raw case from its data and the sizes and answers in the text around it.

mod answers;
mod left_out;
mod sizes;
mod surroundings;

pub use self::left_out::unnamed_case_warnings;
use self::surroundings::{Conventions, Surroundings};
use super::stream::{CaseDefect, EntryRole, StreamEntry};
use crate::locale::msg;
use crate::syntax::node::Node;
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::ReadProblem;

/// Every case in a stream, in order.
pub fn raw_cases<'n>(
    entries: &[StreamEntry<'n>],
    text: &str,
) -> impl Iterator<Item = Result<RawCase<'n>, ReadProblem>> {
    let cases: Vec<_> = (0..entries.len()).filter(|at| entries[*at].is_case()).collect();
    let mut conventions = Conventions::default();
    let mut unclaimed_from = 0;
    (0..cases.len()).map(move |index| {
        let at = cases[index];
        let next_case = cases.get(index + 1).copied().unwrap_or(entries.len());
        let data = entries[at];
        let after = &entries[at + 1..next_case];
        let before = &entries[unclaimed_from..at];
        unclaimed_from = at + 1;
        let shape = match data.role {
            EntryRole::Data(shape) => shape,
            EntryRole::Broken(defect) => return Err(defect_problem(defect, data.node)),
            _ => return RawCase::from_object(data.node, text),
        };
        let around = Surroundings { text, shape, before, data, after };
        around.check_ending()?;
        let puzzle = data.context.puzzle;
        let mut raw_case = RawCase { shape: Some(shape), puzzle, ..RawCase::new(data.node) };
        around.find_sizes(&mut raw_case, &mut conventions);
        unclaimed_from += around.find_answers(&mut raw_case, &mut conventions);
        if let Some(warning) = around.left_out_warning(&raw_case) {
            raw_case.warnings.push(warning);
        }
        Ok(raw_case)
    })
}

fn defect_problem(defect: CaseDefect, node: &Node) -> ReadProblem {
    match defect {
        CaseDefect::Unclosed => {
            let innermost = node.unclosed().unwrap_or(node);
            ReadProblem::at(innermost.span, msg!("unclosed")).with_hint(msg!("mend-unclosed"))
        }
        CaseDefect::TableRow => {
            ReadProblem::at(node.span, msg!("broken-row")).with_hint(msg!("mend-broken-row"))
        }
        CaseDefect::NoData => {
            ReadProblem::at(node.span, msg!("no-data")).with_hint(msg!("mend-no-data"))
        }
    }
}
