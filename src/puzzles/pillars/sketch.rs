//! Lists the commands and draws the structure in the terminal.

use super::part::Part;
use super::rules::Plan;
use super::solve::Structure;
use crate::locale::{Lang, msg};
use crate::model::sketch::clipped;

pub fn sketch(plan: &Plan, lang: Lang) -> Vec<String> {
    [commands(plan, lang), vec![String::new()], structure(plan)].concat()
}

fn commands(plan: &Plan, lang: Lang) -> Vec<String> {
    let mut structure = Structure::new(plan.size);
    clipped(plan.commands.iter().map(|command| {
        let done = structure.apply(*command) == Ok(true);
        let installs = u8::from(command.installs);
        let done = u8::from(done);
        let what = msg!("sketch-command", installs = installs, part = command.part, done = done);
        format!("{:14}{}", command.to_string(), lang.say(&what))
    }))
}

/// Draws what should stand at the end.
fn structure(plan: &Plan) -> Vec<String> {
    let structure = Structure::after(plan.size, &plan.commands);
    let ends = || plan.commands.iter().map(|command| command.part.far_end());
    let left = plan.commands.iter().map(|command| command.part.x).min().unwrap_or(0);
    let columns = left..=ends().map(|[x, _]| x).max().unwrap_or(0);
    let row = |label: String, piece: &dyn Fn(i32) -> String| {
        format!("{label:>3} {}", columns.clone().map(piece).collect::<String>())
    };
    let level = |y: i32| {
        let pillars =
            |x| if structure.stands(Part::pillar(x, y)) { "|   " } else { "    " }.to_owned();
        let beams = |x| if structure.stands(Part::beam(x, y)) { "+===" } else { "+   " }.to_owned();
        [row(String::new(), &pillars), row(y.to_string(), &beams)]
    };
    let top = ends().map(|[_, y]| y).max().unwrap_or(0);
    let axis = row(String::new(), &|x| format!("{x:<4}"));
    clipped((0..=top).rev().flat_map(level).skip(1).chain([axis]))
}
