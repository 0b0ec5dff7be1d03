//! Validates the wall and the commands of Pillars & Beams.

use super::validate::integer;
use crate::literal::draft::Draft;
use crate::literal::fault::{Fault, Limit};
use crate::literal::node::Node;
use crate::literal::values::elements;
use crate::locale::text::grouped;
use crate::locale::{Msg, msg};
use crate::puzzle::limits;
use crate::puzzle::pillars::{Command, Part, Plan};

pub fn plan(draft: &mut Draft, text: &str) -> Result<Plan, Fault> {
    let data = draft.data;
    if !data.is_group() {
        return Err(Fault::at(data.span, msg!("no-commands")).mend(msg!("mend-command")));
    }
    let is_loose = elements(data, text).next().is_some_and(Node::is_number);
    let nodes: Vec<_> = if is_loose { vec![data] } else { elements(data, text).collect() };
    if let Some(extra) = nodes.get(limits::COMMANDS) {
        return Err(Fault::at(extra.span, Limit::Commands.into()));
    }
    let commands = (1..).zip(&nodes).map(|(number, node)| command(number, node, text));
    let commands: Vec<_> = commands.collect::<Result<_, _>>()?;
    let plan = Plan { size: size(draft, &commands, text)?, commands };

    const NAMED: usize = 8;
    let flaws: Vec<_> =
        plan.flaws().enumerate().filter_map(|(at, flaw)| Some((at, flaw?))).collect();
    if let Some((first, _)) = flaws.first() {
        let named = flaws
            .iter()
            .take(NAMED)
            .map(|(at, why)| msg!("flawed-command", number = at + 1, why = *why));
        let list = Msg::join(named.chain((flaws.len() > NAMED).then(|| Msg::text("…"))), ", ");
        let cause = msg!("flawed-commands", count = flaws.len(), list = list);
        draft.warnings.push(Fault::at(nodes[*first].span, cause));
    }
    Ok(plan)
}

fn size(draft: &mut Draft, commands: &[Command], text: &str) -> Result<i32, Fault> {
    let Some(node) = draft.n else {
        let size = Plan::smallest_size(commands).min(limits::WALL_SIZE);
        let fault = |cause| Fault::at(draft.data.span, cause).mend(msg!("mend-no-size"));
        if draft.keyed {
            return Err(fault(msg!("no-size")));
        }
        let warning = fault(msg!("size-assumed", size = size));
        draft.warnings.push(warning);
        return Ok(size);
    };
    match integer(node, text)? {
        size @ 1..=limits::WALL_SIZE => Ok(size),
        size => {
            let cause = msg!("limit-wall", size = size, limit = grouped(limits::WALL_SIZE as u64));
            Err(Fault::at(node.span, cause))
        }
    }
}

fn command(number: usize, node: &Node, text: &str) -> Result<Command, Fault> {
    let fault = |node: &Node, cause| Fault::at(node.span, cause).mend(msg!("mend-command"));
    let nodes: Vec<_> = elements(node, text).take(100).collect();
    let numbers: Vec<_> = nodes.iter().map(|it| integer(it, text)).collect::<Result<_, _>>()?;
    let [x, y, kind, place] = numbers[..] else {
        return Err(fault(node, msg!("command-length", number = number, count = numbers.len())));
    };
    let part = Part::from_numbers([x, y, kind])
        .ok_or_else(|| fault(nodes[2], msg!("bad-kind", number = number, found = kind)))?;
    match place {
        0 => Ok(Command::remove(part)),
        1 => Ok(Command::install(part)),
        _ => Err(fault(nodes[3], msg!("bad-place", number = number, found = place))),
    }
}
