//! Pseudo-code, sentences and variables for Pillars & Beams.

use super::part::{Part, PartKind, Support};
use super::rules::{BuildCommand, CommandFlaw, Plan};
use super::solve::Method;
use super::step::{PillarsAction, PillarsStep};
use crate::locale::{Msg, msg};
use crate::model::{CodeLine, Narration, Readout, SolverVariable, StepRange, Tone, Trace, line};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineId {
    Command,
    Install,
    Supported,
    Add,
    Lift,
    Suspects,
    Recheck,
    Restore,
    Answer,
}

/// The pseudo-code. The strategies differ only in `suspects`, the line that picks the parts to
/// recheck.
const fn code_with(suspects: &'static str) -> [CodeLine<LineId>; 10] {
    [
        line("for part, place in build_frame:", &[LineId::Command]),
        line("  if place:", &[LineId::Install]),
        line("    if supported(part):", &[LineId::Supported]),
        line("      add(part)", &[LineId::Add]),
        line("  else:", &[]),
        line("    remove(part)", &[LineId::Lift]),
        line(suspects, &[LineId::Suspects]),
        line("      if q stands and not supported(q):", &[LineId::Recheck])
            .worded(|| msg!("code-stands-unsupported")),
        line("        add(part); break", &[LineId::Restore]),
        line("return sorted(standing)", &[LineId::Answer]),
    ]
}

pub const SUPPORTED: &[&str] = &[
    "def supported(x, y, kind):",
    "  if kind == PILLAR:",
    "    if y == 0: return True",
    "    if pillar(x, y-1): return True",
    "    return beam(x-1, y) or beam(x, y)",
    "  if pillar(x, y-1): return True",
    "  if pillar(x+1, y-1): return True",
    "  return beam(x-1, y) and beam(x+1, y)",
];

/// The number of the line of `SUPPORTED` that tests a support.
fn line_of(support: Support) -> usize {
    match support {
        Support::Floor => 3,
        Support::PillarBelow => 4,
        Support::BeamOnLeft | Support::BeamOnRight => 5,
        Support::PillarUnderLeft => 6,
        Support::PillarUnderRight => 7,
        Support::BeamsAtBothEnds => 8,
    }
}

/// The last support that `supported` tests at a step, if it runs then.
fn tested(action: PillarsAction) -> Option<Support> {
    match action {
        PillarsAction::Support { support, .. } => Some(support),
        PillarsAction::Recheck { part, held_by } => held_by.or(part.supports().last().copied()),
        _ => None,
    }
}

pub fn code(method: Method) -> &'static [CodeLine<LineId>] {
    const LOCAL: &[CodeLine<LineId>] = &code_with("    for q in dependants(part):");
    const RESCAN: &[CodeLine<LineId>] = &code_with("    for q in standing:");
    match method {
        Method::Local => LOCAL,
        Method::Rescan => RESCAN,
    }
}

pub fn narrate(trace: &Trace<Plan>, step: usize) -> Narration {
    let Some(current) = trace.step(step) else {
        let plan = &trace.input;
        let say = msg!("pillars-start", commands = plan.commands.len(), size = plan.size);
        return Narration::without_line(say);
    };
    let Some(command) = trace.command_at(step) else {
        let say = msg!("pillars-answer", parts = tally(trace, step));
        return trace.narration(LineId::Answer, Tone::Neutral, say);
    };
    let inner_line = tested(current.action).map(line_of);
    Narration { inner_line, ..narrate_command(trace, step, current, command.part) }
}

/// Narrates `current`, a step of the command that installs or removes `part`.
fn narrate_command(
    trace: &Trace<Plan>,
    step: usize,
    current: &PillarsStep,
    part: Part,
) -> Narration {
    let plain = |line, say| trace.narration(line, Tone::Neutral, say);
    let good = |line, say| trace.narration(line, Tone::Good, say);
    let bad = |line, say| trace.narration(line, Tone::Bad, say);
    let number = current.command + 1;
    match current.action {
        PillarsAction::Arrive => {
            plain(LineId::Install, msg!("pillars-arrive", number = number, part = part))
        }
        PillarsAction::Support { support, holds: true } => good(
            LineId::Supported,
            msg!("pillars-support-found", part = part, support = holder(support, part)),
        ),
        PillarsAction::Support { support, .. } => {
            plain(LineId::Supported, missing(trace, step, support, part))
        }
        PillarsAction::Place { held_by } => {
            good(LineId::Add, msg!("pillars-place", part = part, support = holder(held_by, part)))
        }
        PillarsAction::Refuse => bad(LineId::Supported, msg!("pillars-refuse", part = part)),
        PillarsAction::Lift if trace.method == Method::Rescan => {
            let count = current.pillars + current.beams;
            plain(
                LineId::Lift,
                msg!("pillars-lift-rescan", number = number, part = part, count = count),
            )
        }
        PillarsAction::Lift => {
            let count = part.dependants().len();
            plain(LineId::Lift, msg!("pillars-lift", number = number, part = part, count = count))
        }
        PillarsAction::Absent { part } if !part.fits(trace.input.size) => {
            plain(LineId::Suspects, msg!("pillars-absent-off-wall"))
        }
        PillarsAction::Absent { part } => {
            plain(LineId::Suspects, msg!("pillars-absent", part = part))
        }
        PillarsAction::Recheck { part, held_by: Some(support) } => good(
            LineId::Recheck,
            msg!("pillars-still-held", part = part, support = holder(support, part)),
        ),
        PillarsAction::Recheck { part: other, .. } => {
            bad(LineId::Recheck, why_it_falls(trace, step, part, other))
        }
        PillarsAction::Remove => good(LineId::Suspects, msg!("pillars-remove", part = part)),
        PillarsAction::Restore { unsupported } => {
            bad(LineId::Restore, msg!("pillars-restore", part = part, q = unsupported))
        }
        PillarsAction::Ignore { why } => bad(
            LineId::Command,
            msg!("pillars-ignore", number = number, why = why_ignored(why, part)),
        ),
        PillarsAction::Answer => unreachable!("the answer has no command"),
    }
}

/// Says that nothing holds `dependant` once `removed` is gone.
fn why_it_falls(trace: &Trace<Plan>, step: usize, removed: Part, dependant: Part) -> Msg {
    match dependant.kind {
        PartKind::Pillar => msg!("pillars-pillar-falls", part = removed, q = dependant),
        PartKind::Beam => {
            let beams = beam_ends(trace, step, dependant).iter().filter(|stands| **stands).count();
            msg!("pillars-beam-falls", part = removed, q = dependant, beams = beams)
        }
    }
}

fn why_ignored(flaw: CommandFlaw, part: Part) -> Msg {
    match flaw {
        CommandFlaw::OffTheWall => msg!("pillars-off-the-wall", part = part),
        CommandFlaw::BeamOnFloor => msg!("pillars-beam-on-floor", part = part),
        CommandFlaw::AlreadyThere => msg!("pillars-already-there", part = part),
        CommandFlaw::NothingThere => msg!("pillars-nothing-there", part = part),
    }
}

/// Names what holds `part` up by way of `support`.
pub fn holder(support: Support, part: Part) -> Msg {
    match (support, support.parts(part).next()) {
        (Support::BeamsAtBothEnds, _) => msg!("pillars-both-beams"),
        (_, Some(holder)) => holder.into(),
        (_, None) => msg!("pillars-floor"),
    }
}

/// Whether a beam joins the left end of `beam`, and the right.
fn beam_ends(trace: &Trace<Plan>, step: usize, beam: Part) -> [bool; 2] {
    [-1, 1].map(|side| trace.stands(Part::beam(beam.x + side, beam.y), step))
}

fn missing(trace: &Trace<Plan>, step: usize, support: Support, part: Part) -> Msg {
    let needed = holder(support, part);
    match support {
        Support::BeamOnLeft | Support::BeamOnRight
            if support.parts(part).any(|needed| !needed.fits(trace.input.size)) =>
        {
            msg!("pillars-none-off-wall", left = u8::from(support == Support::BeamOnLeft))
        }
        Support::Floor | Support::PillarBelow => msg!("pillars-none-below", needed = needed),
        Support::BeamOnLeft => msg!("pillars-none-on-left", needed = needed),
        Support::BeamOnRight => msg!("pillars-none-on-right", needed = needed),
        Support::PillarUnderLeft => msg!("pillars-none-under-left", needed = needed),
        Support::PillarUnderRight => msg!("pillars-none-under-right", needed = needed),
        Support::BeamsAtBothEnds if beam_ends(trace, step, part).contains(&true) => {
            msg!("pillars-one-beam")
        }
        Support::BeamsAtBothEnds => msg!("pillars-no-beams"),
    }
}

fn tally(trace: &Trace<Plan>, step: usize) -> Msg {
    let (pillars, beams) = trace.step(step).map_or((0, 0), |step| (step.pillars, step.beams));
    msg!("pillars-tally", pillars = pillars, beams = beams)
}

pub fn summarise(trace: &Trace<Plan>, steps: StepRange) -> Narration {
    let commands = trace.outline.events_in(steps);
    let first = commands.start + 1;
    let last = commands.end;
    let middle = steps.from.midpoint(steps.to) + 1;
    Narration::without_line(match trace.command_at(middle) {
        Some(BuildCommand { part, installs }) if commands.len() < 2 => {
            let number = trace.outline.chapters_by(middle);
            if installs {
                msg!("pillars-arrive", number = number, part = part)
            } else {
                msg!("pillars-stretch-removal", number = number, part = part)
            }
        }
        _ => msg!(
            "pillars-stretch",
            first = first,
            last = last,
            ignored = trace.outline.bad_events_in(steps)
        ),
    })
}

pub fn readout(trace: &Trace<Plan>, step: usize) -> Readout {
    let checks = trace.checks(step);
    let commanded = trace.command_at(step).map(|command| command.part);
    let mut variables = match checks.last().map(|step| step.action) {
        Some(PillarsAction::Recheck { part, .. }) => {
            support_rows(trace, step, "q", part, part.supports().len())
        }
        Some(PillarsAction::Restore { unsupported: part }) => {
            support_rows(trace, step - 1, "q", part, part.supports().len())
        }
        Some(PillarsAction::Absent { part }) => {
            vec![
                SolverVariable::new("q", part.name_on(trace.input.size)),
                SolverVariable::new(msg!("pillars-row-stands"), msg!("no")),
            ]
        }
        Some(
            PillarsAction::Arrive
            | PillarsAction::Support { .. }
            | PillarsAction::Place { .. }
            | PillarsAction::Refuse,
        ) => {
            let tested =
                checks.iter().filter(|it| matches!(it.action, PillarsAction::Support { .. }));
            let rows = |part| support_rows(trace, step, "part", part, tested.count());
            commanded.map(rows).unwrap_or_default()
        }
        _ => vec![SolverVariable::maybe("part", commanded)],
    };
    let rechecked = crate::locale::text::format_count(trace.work_by(step));
    variables.push(SolverVariable::new(msg!("pillars-work"), rechecked));
    Readout {
        variables,
        progress: SolverVariable::new(msg!("pillars-standing"), tally(trace, step)),
    }
}

/// A part and its possible supports, of which the first `tested` have an answer.
fn support_rows(
    trace: &Trace<Plan>,
    step: usize,
    name: &str,
    part: Part,
    tested: usize,
) -> Vec<SolverVariable> {
    let row = |(index, support): (usize, &Support)| {
        let value = match (support, beam_ends(trace, step, part)) {
            (Support::BeamsAtBothEnds, [true, false]) => msg!("pillars-left-only"),
            (Support::BeamsAtBothEnds, [false, true]) => msg!("pillars-right-only"),
            _ if support.parts(part).all(|needed| trace.stands(needed, step)) => msg!("yes"),
            _ => msg!("no"),
        };
        SolverVariable::maybe(*support, (index < tested).then_some(value))
    };
    let supports = part.supports().iter().enumerate().map(row);
    std::iter::once(SolverVariable::new(name, part)).chain(supports).collect()
}
