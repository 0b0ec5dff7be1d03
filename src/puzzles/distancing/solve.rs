//! The three Distancing strategies.

use std::collections::VecDeque;

use super::rules::{Places, Room, Seat, between, people};
use super::step::{DistancingAction, DistancingStep};
use crate::model::{Answer, Cell, Direction, Sink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Probe,
    Bfs,
    Pairs,
}

pub fn solve<S: Sink<DistancingStep>>(
    places: &Places,
    method: Method,
    sink: &mut S,
) -> Result<Answer, S::Full> {
    let mut verdicts = Vec::with_capacity(places.rooms.len());
    for (number, room) in (0..).zip(&places.rooms) {
        let people: Vec<Cell> = people(room).collect();
        let mut check = RoomCheck { room, number, sink };
        check.emit(DistancingAction::Room { people: people.len() as u32 })?;
        let keeps_rule = check.everyone(&people, method)?;
        if keeps_rule {
            check.emit(DistancingAction::Pass)?;
        }
        verdicts.push(u32::from(keeps_rule));
    }
    let action = DistancingAction::Answer { passed: verdicts.iter().sum() };
    sink.emit(DistancingStep { action, room: verdicts.len() as u32 - 1 })?;
    Ok(Answer::new(verdicts))
}

/// Checks one room. Each method returns whether the rule is kept.
struct RoomCheck<'a, S> {
    room: &'a Room,
    number: u32,
    sink: &'a mut S,
}

impl<'a, S: Sink<DistancingStep>> RoomCheck<'a, S> {
    fn emit(&mut self, action: DistancingAction) -> Result<(), S::Full> {
        self.sink.emit(DistancingStep { action, room: self.number })
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, Seat)> + use<'a, S> {
        let room = self.room;
        let cells = Direction::ALL.map(|way| cell.next(way));
        cells.into_iter().filter_map(move |at| Some((at, room.get(at)?)))
    }

    fn everyone(&mut self, people: &[Cell], method: Method) -> Result<bool, S::Full> {
        for (index, &person) in people.iter().enumerate() {
            let keeps_rule = match method {
                Method::Bfs => self.search(person)?,
                Method::Pairs => self.measure(person, &people[index + 1..])?,
                Method::Probe => self.probe(person)?,
            };
            if !keeps_rule {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn probe(&mut self, person: Cell) -> Result<bool, S::Full> {
        self.emit(DistancingAction::Person { person })?;
        for (near, found) in self.neighbours(person) {
            self.emit(DistancingAction::Probe { person, via: None, at: near, found })?;
            match found {
                Seat::Person => return Ok(false),
                Seat::Partition => continue,
                Seat::Table => {}
            }
            for (at, found) in self.neighbours(near).filter(|(at, _)| *at != person) {
                self.emit(DistancingAction::Probe { person, via: Some(near), at, found })?;
                if found == Seat::Person {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn search(&mut self, person: Cell) -> Result<bool, S::Full> {
        self.emit(DistancingAction::Person { person })?;
        let mut queue = VecDeque::from([person]);
        let mut seen = vec![person];
        while let Some(from) = queue.pop_front() {
            self.emit(DistancingAction::Dequeue { person, at: from })?;
            let via = (from != person).then_some(from);
            for (at, found) in self.neighbours(from) {
                if seen.contains(&at) {
                    continue;
                }
                seen.push(at);
                self.emit(DistancingAction::Probe { person, via, at, found })?;
                match found {
                    Seat::Person => return Ok(false),
                    Seat::Table if via.is_none() => queue.push_back(at),
                    _ => {}
                }
            }
        }
        Ok(true)
    }

    fn measure(&mut self, person: Cell, others: &[Cell]) -> Result<bool, S::Full> {
        for &other in others {
            self.emit(DistancingAction::Measure { person, other })?;
            match person.distance(other) {
                1 => return Ok(false),
                2 => {}
                _ => continue,
            }
            for at in between(person, other) {
                let found = self.room.get(at).unwrap_or(Seat::Partition);
                self.emit(DistancingAction::Between { person, other, at, found })?;
                if found != Seat::Partition {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
