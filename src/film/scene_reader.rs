//! Reads each `[[scene]]` table of a script into a `Scene`.

use std::path::Path;
use std::sync::Arc;

use super::case_cache::CaseCache;
use super::code_reader::CodeReader;
use super::fields::{ScriptField, ScriptTable};
use super::limits;
use super::mark_reader::MarkReader;
use super::pointer::PointerTrack;
use super::say;
use super::scene::{Content, Scene, SceneStyle, StepsScene, TitleCard};
use super::scene_keys::SceneKind;
use super::span::OpenStepSpan;
use super::staging::Hidden;
use super::timing::Length;
use super::timing_request::{HoldsTooLong, TimingRequest};
use crate::locale::{Msg, msg};
use crate::model::view::{Area, Coordinates, View};
use crate::playback::{Pace, Playback, Tempo};
use crate::problem::Problem;
use crate::puzzles::SharedReplayer;

/// Time to look at a title card or at code, on top of the time to read it.
const CARD_GLANCE_SECS: f64 = 1.2;

pub struct SceneReader<'a> {
    case_cache: CaseCache<'a>,
    code_reader: CodeReader<'a>,
    /// The film's style and pace, and what it hides, which each scene may override.
    style: SceneStyle,
    pace: Pace,
    hidden: Hidden,
    pub warnings: Vec<Problem>,
}

impl<'a> SceneReader<'a> {
    /// Paths in the script are relative to `folder`.
    pub fn new(
        folder: &'a Path,
        yours: Option<&'a SharedReplayer>,
        style: SceneStyle,
        pace: Pace,
        hidden: Hidden,
    ) -> Self {
        Self {
            case_cache: CaseCache::new(folder, yours),
            code_reader: CodeReader::new(folder),
            style,
            pace,
            hidden,
            warnings: Vec::new(),
        }
    }

    /// `secs` takes the place of the scene's own length.
    pub fn read(
        &mut self,
        field: &ScriptField<'a>,
        before: Option<&Scene>,
        secs: Option<f64>,
    ) -> Result<Scene, Problem> {
        let table = field.table().ok_or_else(|| field.refuse_value(msg!("wanted-scenes")))?;
        let kind = SceneKind::of(&table)?;
        let style = SceneStyle {
            lang: table.read("lang", ScriptField::choice)?.unwrap_or(self.style.lang),
            theme: table.read("theme", ScriptField::choice)?.unwrap_or(self.style.theme),
            layout: table.read("layout", ScriptField::choice)?.unwrap_or(self.style.layout),
            motion: table.read("motion", ScriptField::choice)?.unwrap_or(self.style.motion),
        };
        let tempo = Tempo {
            pace: table.read("pace", ScriptField::choice)?.unwrap_or(self.pace),
            lang: style.lang,
            motion: style.motion,
        };
        let text_of = |key| table.read(key, |field| field.localized_text(style.lang));
        let secs = secs
            .or(table
                .read("secs", |field| field.number(limits::SHORTEST_SCENE_SECS..=limits::SECS))?);

        let listing = self.code_reader.listing(&table)?;
        let (content, natural_secs) = if let Some(title) = text_of("title")? {
            let card = TitleCard { title, text: text_of("text")?.unwrap_or_default() };
            let secs = CARD_GLANCE_SECS
                + tempo.reading_secs(&Msg::Text(format!("{}{}", card.title, card.text)));
            (Content::TitleCard(card), secs)
        } else if let Some(puzzle) = table.read("rules", ScriptField::choice)? {
            // The length comes with the acts, which take the place of the page.
            (Content::RulesPage(puzzle), 0.0)
        } else if let Some(listing) = listing.as_ref().filter(|_| kind == SceneKind::Code) {
            let caption = table.read("say", |field| say::read_one_text(field, style.lang))?;
            let caption = caption.unwrap_or_default();
            let reading_secs = tempo.reading_secs(&Msg::Text(caption.clone()));
            (Content::Code { caption }, CARD_GLANCE_SECS + reading_secs + listing.reading_secs())
        } else {
            let steps_scene = self.read_steps_scene(
                field,
                &table,
                tempo,
                secs,
                before.and_then(Scene::steps_scene),
            )?;
            let secs = steps_scene.timing.secs.max(steps_scene.secs_for_marks());
            (Content::Steps(Box::new(steps_scene)), secs)
        };
        let chapter = text_of("chapter")?.or(text_of("title")?).filter(|name| !name.is_empty());
        Ok(Scene {
            content,
            style,
            secs: secs.unwrap_or(natural_secs),
            chapter,
            listing,
            keys: text_of("keys")?,
            heading: text_of("heading")?,
            hidden: table.read("hide", ScriptField::hidden)?.unwrap_or(self.hidden),
        })
    }

    fn read_steps_scene(
        &mut self,
        field: &ScriptField<'a>,
        table: &ScriptTable<'a>,
        tempo: Tempo,
        secs: Option<f64>,
        before: Option<&StepsScene>,
    ) -> Result<StepsScene, Problem> {
        let solved_case = self.case_cache.solved_case(field, table)?;
        let field_of = |key| table.get(key).unwrap_or(field);
        let asked: OpenStepSpan =
            table.read("steps", |field| field.parsed(msg!("wanted-steps")))?.unwrap_or_default();
        let span = asked
            .resolve(solved_case.lineup().lead().last_step())
            .map_err(|cause| field_of("steps").refuse(cause))?;
        let written =
            table.read("say", |it| say::read_say(it, span, tempo.lang))?.unwrap_or_default();
        let captions = Arc::new(say::author_captions(&written));
        let holds = table
            .read("hold", |field| field.by_steps(span, |it| it.number(0.0..=limits::SECS)))?
            .unwrap_or_default();
        // A hold on a range of steps applies to the last of them.
        let holds = holds.into_iter().map(|(steps, secs)| (*steps.end(), secs)).collect();
        let length = match (secs, table.read("speed", |field| field.number(Playback::SPEEDS))?) {
            (Some(_), Some(_)) => {
                return Err(field_of("speed").refuse_key(msg!("film-speed-and-secs")));
            }
            (Some(secs), None) => Length::Secs(secs),
            (None, speed) => Length::AtSpeed(speed.unwrap_or(1.0)),
        };
        let continues_previous = before.is_some_and(|it| {
            Arc::ptr_eq(&it.solved_case, &solved_case) && it.timing.span.to == span.from
        });
        let lineup = solved_case.lineup().with_captions(&captions);
        let timing_request = TimingRequest { span, tempo, length, holds, continues_previous };
        let mut timing =
            timing_request.timing(&lineup).map_err(|HoldsTooLong { holds_secs }| {
                field_of("secs")
                    .refuse(msg!("film-holds-too-long", secs = format!("{holds_secs:.1}")))
            })?;
        if let Some(secs) = secs
            && !span.is_backwards()
        {
            // What the steps leave of the scene is one long hold.
            timing.secs = timing.secs.max(secs);
        }
        let view = table.read("view", read_view)?.flatten();
        let pointer = table.read("pointer", PointerTrack::read)?.unwrap_or_default();
        let mut scene =
            StepsScene { captions, pointer, ..StepsScene::new(solved_case, timing, view) };
        if let Some(marks) = table.get("marks") {
            self.add_marks(marks, &mut scene, secs)?;
        }
        say::cover_opening(&mut scene, before);
        self.warnings.extend(say::unseen_captions(&written, &scene));
        Ok(scene)
    }

    /// A scene with no `secs` of its own then lasts until the marks have been seen.
    fn add_marks(
        &mut self,
        field: &ScriptField,
        scene: &mut StepsScene,
        secs: Option<f64>,
    ) -> Result<(), Problem> {
        let lineup = scene.lineup();
        let run = lineup.lead();
        scene.marks =
            MarkReader { scene, run, secs, warnings: &mut self.warnings }.read_all(field)?;
        if secs.is_none() && !scene.timing.span.is_backwards() {
            scene.timing.secs = scene.timing.secs.max(scene.secs_for_marks());
        }
        let crops_board =
            matches!(run.case.puzzle().coordinates(), Coordinates::Points) || !run.shots.is_empty();
        let places = scene.marks.iter().flat_map(|mark| &mark.places);
        scene.marked_area = places.map(|it| it.area()).reduce(Area::union).filter(|_| crops_board);
        Ok(())
    }
}

fn read_view(field: &ScriptField) -> Result<Option<View>, Problem> {
    if field.string().is_ok_and(|word| word == "fit") {
        return Ok(None);
    }
    let corners = field.numbers().and_then(|numbers| <[f64; 4]>::try_from(numbers).ok());
    let view = corners.and_then(|corners| View::new(corners.map(|number| number as f32)));
    view.map(Some).ok_or_else(|| field.refuse_value(msg!("wanted-view")))
}
