//! Reads a wall's size and its commands, and recognizes a list of parts as their answer.

use super::part::Part;
use super::rules::{BuildCommand, Plan};
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::{Answer, limits};
use crate::syntax::from_syntax::{FromSyntax, GridFit, Literal, read_integer};
use crate::syntax::node::Node;
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::{Limit, ReadProblem};
use crate::syntax::shape::Shape;
use crate::syntax::values::elements;

impl FromSyntax for Plan {
    const OWN_SHAPE: Option<Shape> = Some(Shape::Commands);
    const HAS_AMBIGUOUS_KEY: bool = false;
    const HAS_TWO_SIZES: bool = false;
    const ANSWER_EXAMPLE: &str = "[[1, 0, 0], [1, 1, 1]]";

    fn read(raw_case: &mut RawCase, text: &str) -> Result<Plan, ReadProblem> {
        let data = raw_case.data;
        if !data.is_group() {
            return Err(
                ReadProblem::at(data.span, msg!("no-commands")).with_hint(msg!("mend-command"))
            );
        }
        let is_loose = elements(data, text).next().is_some_and(Node::is_number);
        let nodes: Vec<_> = if is_loose { vec![data] } else { elements(data, text).collect() };
        if let Some(extra) = nodes.get(limits::COMMANDS) {
            return Err(ReadProblem::at(extra.span, Limit::Commands.into()));
        }
        let commands = (1..).zip(&nodes).map(|(number, node)| read_command(number, node, text));
        let commands: Vec<_> = commands.collect::<Result<_, _>>()?;
        let plan = Plan { size: read_size(raw_case, &commands, text)?, commands };
        if let Some(warning) = flawed_commands_warning(&plan, &nodes) {
            raw_case.warnings.push(warning);
        }
        Ok(plan)
    }

    fn grid_fit(_: &Node, _: &str) -> GridFit {
        GridFit::No
    }

    fn read_answer(stated: &Answer) -> Option<Answer> {
        stated.parse::<Vec<[i32; 3]>>().map(Answer::new)
    }

    fn could_be_answer(data: Literal, candidate: Literal, _: &str) -> bool {
        data.shape == Some(Shape::Commands)
            && matches!(candidate.shape, Some(Shape::Parts | Shape::Empty))
    }

    /// An empty list needs a label, because many solutions start with `answer = []`.
    fn is_evident_answer(_: Literal, candidate: Literal, _: &str) -> bool {
        candidate.shape == Some(Shape::Parts)
    }
}

/// One warning that lists the flawed commands. `nodes` has the node of each command.
fn flawed_commands_warning(plan: &Plan, nodes: &[&Node]) -> Option<ReadProblem> {
    const MOST_LISTED: usize = 8;
    let flaws: Vec<_> =
        plan.flaws().enumerate().filter_map(|(at, flaw)| Some((at, flaw?))).collect();
    let (first, _) = flaws.first()?;
    let mut listed: Vec<_> = flaws
        .iter()
        .take(MOST_LISTED)
        .map(|(at, why)| msg!("flawed-command", number = at + 1, why = *why))
        .collect();
    if flaws.len() > MOST_LISTED {
        listed.push(Msg::text("…"));
    }
    let list = Msg::join(listed, ", ");
    Some(ReadProblem::at(
        nodes[*first].span,
        msg!("flawed-commands", count = flaws.len(), list = list),
    ))
}

/// The wall's size `n`. Outside a puzzle file, a missing size is guessed with a warning.
fn read_size(
    raw_case: &mut RawCase,
    commands: &[BuildCommand],
    text: &str,
) -> Result<i32, ReadProblem> {
    let Some(node) = raw_case.n else {
        let size = Plan::smallest_size(commands).min(limits::WALL_SIZE);
        let problem =
            |cause| ReadProblem::at(raw_case.data.span, cause).with_hint(msg!("mend-no-size"));
        if raw_case.is_puzzle_file {
            return Err(problem(msg!("no-size")));
        }
        let warning = problem(msg!("size-assumed", size = size));
        raw_case.warnings.push(warning);
        return Ok(size);
    };
    match read_integer(node, text)? {
        size @ 1..=limits::WALL_SIZE => Ok(size),
        size => {
            let cause =
                msg!("limit-wall", size = size, limit = format_count(limits::WALL_SIZE as u64));
            Err(ReadProblem::at(node.span, cause))
        }
    }
}

fn read_command(number: usize, node: &Node, text: &str) -> Result<BuildCommand, ReadProblem> {
    let problem =
        |node: &Node, cause| ReadProblem::at(node.span, cause).with_hint(msg!("mend-command"));
    let nodes: Vec<_> = elements(node, text).take(100).collect();
    let numbers: Vec<_> =
        nodes.iter().map(|it| read_integer(it, text)).collect::<Result<_, _>>()?;
    let [x, y, kind, place] = numbers[..] else {
        return Err(problem(node, msg!("command-length", number = number, count = numbers.len())));
    };
    let part = Part::from_numbers([x, y, kind])
        .ok_or_else(|| problem(nodes[2], msg!("bad-kind", number = number, found = kind)))?;
    match place {
        0 => Ok(BuildCommand::remove(part)),
        1 => Ok(BuildCommand::install(part)),
        _ => Err(problem(nodes[3], msg!("bad-place", number = number, found = place))),
    }
}
