//! Reads a scene's `marks`, and checks that each is on the board and will be seen.

use super::fields::{ScriptField, ScriptTable};
use super::limits;
use super::mark::{Mark, MarkShape};
use super::scene::StepsScene;
use crate::locale::msg;
use crate::model::Tone;
use crate::model::place::{Place, PlaceRange};
use crate::model::view::Coordinates;
use crate::problem::Problem;
use crate::puzzles::Run;

const SHAPES: [(&str, MarkShape); 3] =
    [("ring", MarkShape::Ring), ("path", MarkShape::Path), ("spot", MarkShape::Spot)];
const KEYS: [&str; 9] =
    ["ring", "path", "spot", "label", "tone", "after", "step", "secs", "until_step"];

pub struct MarkReader<'r> {
    pub scene: &'r StepsScene,
    pub run: &'r Run,
    /// The scene's length, if the script gives it.
    pub secs: Option<f64>,
    pub warnings: &'r mut Vec<Problem>,
}

impl MarkReader<'_> {
    pub fn read_all(&mut self, field: &ScriptField) -> Result<Vec<Mark>, Problem> {
        let items = field.items().ok_or_else(|| field.refuse_value(msg!("wanted-marks")))?;
        let mut marks = Vec::new();
        let mut places = 0;
        for item in &items {
            let mark = self.read(item)?;
            places += mark.places.len();
            if marks.len() == limits::MARKS || places > limits::MARKED_PLACES {
                let cause =
                    msg!("film-limit-marks", marks = limits::MARKS, places = limits::MARKED_PLACES);
                return Err(item.refuse(cause));
            }
            marks.push(mark);
        }
        Ok(marks)
    }

    fn read(&mut self, field: &ScriptField) -> Result<Mark, Problem> {
        let table = field.table().ok_or_else(|| field.refuse_value(msg!("wanted-marks")))?;
        table.allow_only(&KEYS)?;
        let mut shapes = SHAPES.iter().filter_map(|(key, shape)| Some((table.get(key)?, *shape)));
        let (Some((places_field, shape)), None) = (shapes.next(), shapes.next()) else {
            return Err(field.refuse(msg!("mark-needs-one-shape")));
        };
        let timing = &self.scene.timing;
        let step = table.read("step", |it| it.step_of(timing.span))?.unwrap_or(timing.span.from);
        let after = table.read("after", |it| it.number(0.0..=limits::SECS))?.unwrap_or(0.0);
        let start = timing.secs_reaching(step) + after;
        if let Some(secs) = self.secs.filter(|secs| start >= *secs) {
            let cause =
                msg!("mark-too-late", start = format!("{start:.1}"), secs = secs.to_string());
            return Err(table.get("after").unwrap_or(field).refuse(cause));
        }

        let places = self.read_places(places_field, timing.playhead_at(start).step)?;
        if shape == MarkShape::Path && places.windows(2).all(|pair| pair[0] == pair[1]) {
            return Err(places_field.refuse(msg!("mark-path-too-short")));
        }
        let lang = timing.schedule.tempo().lang;
        Ok(Mark {
            shape,
            places,
            tone: table.read("tone", ScriptField::choice)?.unwrap_or(Tone::Neutral),
            label: table.read("label", |it| it.localized_text(lang))?.filter(|it| !it.is_empty()),
            secs: start..self.read_end(&table, start)?,
        })
    }

    fn read_end(&self, table: &ScriptTable, start: f64) -> Result<f64, Problem> {
        let timing = &self.scene.timing;
        let secs =
            table.read("secs", |it| it.number(limits::SHORTEST_SCENE_SECS..=limits::SECS))?;
        let until = table.read("until_step", |field| {
            let end = timing.secs_reaching(field.step_of(timing.span)?);
            if end > start { Ok(end) } else { Err(field.refuse(msg!("mark-ends-too-soon"))) }
        })?;
        Ok(secs.map_or(f64::INFINITY, |secs| start + secs).min(until.unwrap_or(f64::INFINITY)))
    }

    /// Reads one place, or a list of them.
    fn read_places(&mut self, field: &ScriptField, step: usize) -> Result<Vec<Place>, Problem> {
        let list =
            field.items().filter(|items| items.first().is_some_and(|it| it.items().is_some()));
        let range = self.run.place_range(step);
        list.unwrap_or(vec![field.clone()]).iter().map(|it| self.read_place(it, range)).collect()
    }

    fn read_place(&mut self, field: &ScriptField, range: PlaceRange) -> Result<Place, Problem> {
        let coordinates = self.run.case.puzzle().coordinates();
        let numbers = field.numbers().filter(|all| all.iter().all(|it| it.fract() == 0.0));
        let numbers: Vec<_> = numbers.into_iter().flatten().map(|it| it as i32).collect();
        let place = Place::new(coordinates, &numbers).ok_or_else(|| {
            field.refuse(match coordinates {
                Coordinates::Cells => msg!("mark-needs-cell"),
                Coordinates::Points => msg!("mark-needs-point"),
            })
        })?;
        if !range.contains(place) {
            let [first, last] = [range.first, range.last].map(|pair| format!("{pair:?}"));
            let cause =
                msg!("mark-off-board", place = place.to_string(), first = first, last = last);
            return Err(field.refuse(cause));
        }
        if self.scene.area().is_some_and(|view| view.union(place.area()) != view) {
            self.warnings.push(field.warn(msg!("mark-out-of-view", place = place.to_string())));
        }
        Ok(place)
    }
}
