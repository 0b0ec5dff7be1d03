//! Carries out commands on a structure, under the `local` or the `rescan` strategy.

use std::collections::BTreeSet;

use super::part::{Part, PartKind};
use super::rules::{BuildCommand, CommandFlaw, Plan};
use super::step::{PillarsAction, PillarsStep};
use crate::model::{Answer, Discard, Sink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Local,
    Rescan,
}

pub fn solve<S: Sink<PillarsStep>>(
    plan: &Plan,
    method: Method,
    sink: &mut S,
) -> Result<Answer, S::Full> {
    let mut structure = Structure::new(plan.size);
    for command in &plan.commands {
        structure.carry_out(*command, method, sink)?;
    }
    structure.emit(PillarsAction::Answer, sink)?;
    Ok(Answer::new(&structure.standing))
}

impl Plan {
    /// For each command, why the judge would never send it, if so.
    pub fn flaws(&self) -> impl Iterator<Item = Option<CommandFlaw>> + '_ {
        let mut structure = Structure::new(self.size);
        self.commands.iter().map(move |command| structure.apply(*command).err())
    }

    /// The plan without the commands that the judge would never send.
    pub fn without_flaws(&self) -> Self {
        let sound = self.commands.iter().zip(self.flaws()).filter(|(_, flaw)| flaw.is_none());
        Self { size: self.size, commands: sound.map(|(command, _)| *command).collect() }
    }
}

/// The parts standing on a wall.
#[derive(Clone)]
pub(crate) struct Structure {
    size: i32,
    standing: BTreeSet<Part>,
    pillars: u32,
    commands_done: u32,
}

impl Structure {
    pub fn new(size: i32) -> Self {
        Self { size, standing: BTreeSet::new(), pillars: 0, commands_done: 0 }
    }

    /// What stands once the commands are carried out or ignored.
    pub fn after(size: i32, commands: &[BuildCommand]) -> Self {
        let mut structure = Self::new(size);
        for command in commands {
            let Ok(()) = structure.carry_out(*command, Method::Local, &mut Discard);
        }
        structure
    }

    pub fn standing(&self) -> &BTreeSet<Part> {
        &self.standing
    }

    pub fn stands(&self, part: Part) -> bool {
        self.standing.contains(&part)
    }

    /// Carries out a command and says whether it changed the structure.
    pub fn apply(&mut self, command: BuildCommand) -> Result<bool, CommandFlaw> {
        if let Some(flaw) = self.flaw(command) {
            return Err(flaw);
        }
        let Ok(()) = self.carry_out(command, Method::Local, &mut Discard);
        Ok(self.stands(command.part) == command.installs)
    }

    fn flaw(&self, BuildCommand { part, installs }: BuildCommand) -> Option<CommandFlaw> {
        if !part.fits(self.size) {
            return Some(CommandFlaw::OffTheWall);
        }
        if part.kind == PartKind::Beam && part.y == 0 {
            return Some(CommandFlaw::BeamOnFloor);
        }
        match (installs, self.stands(part)) {
            (true, true) => Some(CommandFlaw::AlreadyThere),
            (false, false) => Some(CommandFlaw::NothingThere),
            (true, false) | (false, true) => None,
        }
    }

    fn emit<S: Sink<PillarsStep>>(
        &self,
        action: PillarsAction,
        sink: &mut S,
    ) -> Result<(), S::Full> {
        let pillars = self.pillars;
        let beams = self.standing.len() as u32 - self.pillars;
        sink.emit(PillarsStep { action, command: self.commands_done, pillars, beams })
    }

    fn put_up(&mut self, part: Part) {
        self.standing.insert(part);
        self.pillars += u32::from(part.kind == PartKind::Pillar);
    }

    fn take_down(&mut self, part: Part) {
        self.standing.remove(&part);
        self.pillars -= u32::from(part.kind == PartKind::Pillar);
    }

    fn carry_out<S: Sink<PillarsStep>>(
        &mut self,
        command: BuildCommand,
        method: Method,
        sink: &mut S,
    ) -> Result<(), S::Full> {
        let verdict = match self.flaw(command) {
            Some(why) => PillarsAction::Ignore { why },
            None if command.installs => self.install(command.part, sink)?,
            None => self.remove(command.part, method, sink)?,
        };
        self.emit(verdict, sink)?;
        self.commands_done += 1;
        Ok(())
    }

    fn install<S: Sink<PillarsStep>>(
        &mut self,
        part: Part,
        sink: &mut S,
    ) -> Result<PillarsAction, S::Full> {
        self.emit(PillarsAction::Arrive, sink)?;
        for &support in part.supports() {
            let holds = support.parts(part).all(|needed| self.stands(needed));
            self.emit(PillarsAction::Support { support, holds }, sink)?;
            if holds {
                self.put_up(part);
                return Ok(PillarsAction::Place { held_by: support });
            }
        }
        Ok(PillarsAction::Refuse)
    }

    fn remove<S: Sink<PillarsStep>>(
        &mut self,
        part: Part,
        method: Method,
        sink: &mut S,
    ) -> Result<PillarsAction, S::Full> {
        self.take_down(part);
        self.emit(PillarsAction::Lift, sink)?;
        let unsupported = match method {
            Method::Rescan => self.first_unsupported(self.standing.iter().copied(), sink)?,
            Method::Local => self.first_unsupported(part.dependants(), sink)?,
        };
        let Some(unsupported) = unsupported else { return Ok(PillarsAction::Remove) };
        self.put_up(part);
        Ok(PillarsAction::Restore { unsupported })
    }

    fn first_unsupported<S: Sink<PillarsStep>>(
        &self,
        suspects: impl IntoIterator<Item = Part>,
        sink: &mut S,
    ) -> Result<Option<Part>, S::Full> {
        for part in suspects {
            if !self.stands(part) {
                self.emit(PillarsAction::Absent { part }, sink)?;
                continue;
            }
            let held_by = part.held_by(|needed| self.stands(needed));
            self.emit(PillarsAction::Recheck { part, held_by }, sink)?;
            if held_by.is_none() {
                return Ok(Some(part));
            }
        }
        Ok(None)
    }
}
