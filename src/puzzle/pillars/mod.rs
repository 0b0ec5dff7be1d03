//! Pillars & Beams: build and demolish, ignoring whatever would leave a part unsupported.

mod narrate;
mod part;
mod solve;
mod step;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub(crate) use self::part::Support;
pub use self::part::{Part, PartKind};
pub(crate) use self::solve::Frame;
pub(crate) use self::step::{Action, Flaw, PillarsStep};
use super::{
    Answer, Cancellation, Dispute, Narration, Puzzle, Readout, Sink, Step, Strategy, Trace, Variant,
};
use crate::locale::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Command {
    pub part: Part,
    /// Otherwise it removes.
    pub installs: bool,
}

impl Command {
    pub fn install(part: Part) -> Self {
        Self { part, installs: true }
    }

    pub fn remove(part: Part) -> Self {
        Self { part, installs: false }
    }

    pub fn numbers(self) -> [i32; 4] {
        [self.part.x, self.part.y, self.part.kind as i32, i32::from(self.installs)]
    }
}

impl std::fmt::Display for Command {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        json!(self).fmt(f)
    }
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

/// A wall with points (0, 0) to (`size`, `size`), and what to do on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub size: i32,
    pub commands: Vec<Command>,
}

impl Plan {
    /// For each command, why the judge would never send it, if so.
    pub fn flaws(&self) -> impl Iterator<Item = Option<Flaw>> + '_ {
        let mut frame = Frame::new(self.size);
        self.commands.iter().map(move |command| frame.apply(*command).err())
    }

    /// Without the commands that the judge would never send.
    pub fn without_flaws(&self) -> Self {
        let sound = self.commands.iter().zip(self.flaws()).filter(|(_, flaw)| flaw.is_none());
        Self { size: self.size, commands: sound.map(|(command, _)| *command).collect() }
    }

    /// The smallest wall of the judge's that holds every part named.
    pub fn smallest_size(commands: &[Command]) -> i32 {
        const JUDGE_MINIMUM: i32 = 5;
        let reach = commands.iter().map(|command| command.part.far_end().into_iter().max());
        reach.flatten().fold(JUDGE_MINIMUM, i32::max)
    }
}

/// For each part, the steps at which it went up and came down, in turn.
pub(crate) type Lifetimes = BTreeMap<Part, Vec<u32>>;

impl Puzzle for Plan {
    type Step = PillarsStep;
    type Index = Lifetimes;

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        vec![("n", json!(self.size)), ("build_frame", json!(self.commands))]
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.commands[..])
    }

    fn code(strategy: Strategy) -> &'static [&'static str] {
        narrate::code(strategy)
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        variant: Variant,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, variant.strategy, sink)
    }

    fn index(&self, _: Variant, steps: &[PillarsStep], _: &Cancellation) -> Lifetimes {
        let mut lifetimes = Lifetimes::new();
        for (number, step) in (1..).zip(steps) {
            if matches!(step.action, Action::Place { .. } | Action::Lift | Action::Restore { .. }) {
                lifetimes
                    .entry(self.commands[step.command as usize].part)
                    .or_default()
                    .push(number);
            }
        }
        lifetimes
    }

    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        let parts = |answer: &Answer| -> Option<Vec<Part>> {
            answer.parse::<Vec<[i32; 3]>>()?.into_iter().map(Part::from_numbers).collect()
        };
        let right: BTreeSet<Part> = parts(right)?.into_iter().collect();
        let mut listed = BTreeSet::new();
        let repeated = parts(yours)?.into_iter().filter(|part| !listed.insert(*part)).min();
        // Later differences usually follow from the one whose last command comes first.
        let last_command: BTreeMap<Part, usize> =
            self.commands.iter().enumerate().map(|(index, it)| (it.part, index)).collect();
        let first = right.symmetric_difference(&listed).min_by_key(|part| last_command.get(part));
        Some(match (first, repeated) {
            (Some(&part), _) => Dispute::Part { part, stands: right.contains(&part) },
            (None, Some(part)) => Dispute::RepeatedPart(part),
            (None, None) => Dispute::PartOrder,
        })
    }

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration {
        narrate::narrate(trace, step)
    }

    fn readout(trace: &Trace<Self>, step: usize) -> Readout {
        narrate::readout(trace, step)
    }

    fn chapter_names(_: &Trace<Self>, chapter: usize, _: usize) -> Vec<Msg> {
        vec![(chapter + 1).into()]
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        let Dispute::Part { part, .. } = dispute else { return None };
        let command = trace.input.commands.iter().rposition(|command| command.part == part)?;
        let verdict = trace.outline.events.get(command)?.step;
        // A refusal is decided one step earlier, where the support is seen to be missing.
        let refused =
            matches!(trace.step(verdict)?.action, Action::Restore { .. } | Action::Refuse);
        Some(verdict - usize::from(refused))
    }
}

impl Trace<Plan> {
    pub fn stands(&self, part: Part, step: usize) -> bool {
        self.index.get(&part).is_some_and(|changes| is_up(changes, step))
    }

    /// In the order of the answer.
    pub fn standing(&self, step: usize) -> impl Iterator<Item = Part> + '_ {
        self.index.iter().filter(move |(_, changes)| is_up(changes, step)).map(|(part, _)| *part)
    }

    /// The command being carried out.
    pub fn command_at(&self, step: usize) -> Option<Command> {
        let step = self.step(step).filter(|step| step.action != Action::Answer)?;
        self.input.commands.get(step.command as usize).copied()
    }

    /// The steps so far of the command being carried out.
    pub fn checks(&self, step: usize) -> &[PillarsStep] {
        let steps = self.steps_to(step);
        match steps.last() {
            Some(last) if last.action == Action::Answer || last.opens_chapter() => {
                &steps[steps.len() - 1..]
            }
            Some(last) => &steps[self.outline.chapters[last.command as usize] - 1..],
            None => steps,
        }
    }
}

fn is_up(changes: &[u32], step: usize) -> bool {
    changes.partition_point(|change| *change as usize <= step) % 2 == 1
}
