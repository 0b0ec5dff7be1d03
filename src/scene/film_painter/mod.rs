//! Paints the frames of a film, for the recorder and the preview alike.
//!
//! It has a world of its own, with the same systems as the window's and no renderer.

mod blend;
mod cards;
mod code;
mod overlays;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::camera::{SceneView, Zoom};
use super::canvas::{Canvas, Quad};
use super::cases::{CaseEntry, Cases};
use super::layout::{CodeLayout, Screen, is_wide};
use super::lessons::paint_rules;
use super::loader::Loader;
use super::panels::caption::{CaptionBox, OutgoingCaption};
use super::playing::PlaybackState;
use super::settings::{CaptionPlacement, Settings};
use super::system_sets::SceneSystems;
use super::{GridstepPlugin, begin_picture, paint_plugin};
use crate::film::{Content, Film, Frame, Scene, SceneStyle, SolvedCase, StepsScene};
use crate::puzzles::Lineup;

/// The least width and height, in layout units, that a title card or a page of rules needs.
const WIDE_CARD_MIN_SIZE: Vec2 = vec2(1400.0, 800.0);
const TALL_CARD_MIN_SIZE: Vec2 = vec2(1000.0, 1250.0);

pub struct FilmPainter {
    world: World,
    caption_placement: CaptionPlacement,
    /// The runs that are on the stages.
    staged: Option<Lineup>,
    outgoing: Option<OutgoingPicture>,
}

/// The last picture of a scene, kept while the next scene fades in.
struct OutgoingPicture {
    scene: usize,
    quads: Vec<Quad>,
}

impl FilmPainter {
    /// A film painter serves one film.
    pub fn new(screen: Screen) -> Self {
        let mut app = App::new();
        app.add_plugins((GridstepPlugin::new([]), paint_plugin)).insert_resource(screen);
        // Frames are counted, so the playhead must not follow the clock.
        app.configure_sets(Update, SceneSystems::Advance.run_if(|| false));
        // The systems are too short to be worth handing to other threads.
        app.edit_schedule(Update, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
        Self {
            world: std::mem::take(app.world_mut()),
            caption_placement: default(),
            staged: None,
            outgoing: None,
        }
    }

    pub fn with_captions(self, caption_placement: CaptionPlacement) -> Self {
        Self { caption_placement, ..self }
    }

    pub fn screen(&self) -> Screen {
        *self.world.resource()
    }

    #[cfg(test)]
    pub fn world(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn resize(&mut self, screen: Screen) {
        self.world.insert_resource(screen);
        self.outgoing = None;
    }

    /// Paints one frame of a film. The first quad is the background.
    pub fn paint(&mut self, film: &Film, frame: Frame) -> Vec<Quad> {
        let is_fading_in = frame.scene > 0 && frame.fade < 1.0;
        if !is_fading_in {
            return self.paint_scene(film, frame);
        }
        let before = frame.scene - 1;
        let outgoing = match self.outgoing.take() {
            Some(OutgoingPicture { scene, quads }) if scene == before => quads,
            _ => self.paint_scene(film, film.last_frame_of(before)),
        };
        let quads = blend::fade_between(&outgoing, &self.paint_scene(film, frame), frame.fade);
        self.outgoing = Some(OutgoingPicture { scene: before, quads: outgoing });
        quads
    }

    fn paint_scene(&mut self, film: &Film, frame: Frame) -> Vec<Quad> {
        let scene = &film.scenes()[frame.scene];
        match &scene.content {
            Content::TitleCard(card) => {
                let (mut canvas, screen) = self.blank_canvas(scene.style);
                cards::paint_card(&mut canvas, screen, card);
            }
            Content::RulesPage(puzzle) => {
                let (mut canvas, screen) = self.blank_canvas(scene.style);
                paint_rules(&mut canvas, cards::safe_area(screen), *puzzle);
            }
            Content::Code { .. } => self.paint_code_alone(film, frame),
            Content::Steps(steps_scene) => {
                self.paint_steps(film, frame, steps_scene);
                overlays::paint_all_marks(&mut self.world, film, frame);
                overlays::paint_pointer(&mut self.world, scene, frame);
                self.world.resource_scope(|world, mut canvas: Mut<Canvas>| {
                    overlays::paint_panels(&mut canvas, world.resource(), film, frame);
                });
            }
        }
        if frame.shows_keys
            && let Some(keys) = &scene.keys
        {
            cards::paint_keys(&mut self.world.resource_mut(), keys);
        }
        std::mem::take(&mut self.world.resource_mut::<Canvas>().quads)
    }

    /// Clears the canvas to its background, and returns it with the screen's area in layout units.
    fn blank_canvas(&mut self, style: SceneStyle) -> (Mut<'_, Canvas>, Rect) {
        let pixels = self.screen().pixels;
        let min_size = if is_wide(Rect::from_corners(Vec2::ZERO, pixels.as_vec2())) {
            WIDE_CARD_MIN_SIZE
        } else {
            TALL_CARD_MIN_SIZE
        };
        let pixels_per_unit = (pixels.as_vec2() / min_size).min_element();
        let screen = Rect::from_corners(Vec2::ZERO, pixels.as_vec2() / pixels_per_unit);
        let mut canvas = self.world.resource_mut::<Canvas>();
        canvas.begin(pixels, pixels_per_unit, style.theme.into(), style.lang);
        canvas.min_text_size = 0.0;
        let background = canvas.palette.background;
        canvas.fill(screen, 0.0, background);
        (canvas, screen)
    }

    fn paint_code_alone(&mut self, film: &Film, frame: Frame) {
        let settings = self.settings_for(film, frame.scene);
        let screen = self.screen();
        let CodeLayout { panels, caption } = CodeLayout::new(screen, &settings);
        let canvas = &mut *self.world.resource_mut::<Canvas>();
        begin_picture(canvas, screen, &panels, &settings);
        overlays::paint_panels(canvas, &panels, film, frame);
        if let Some(caption_box) = CaptionBox::new(caption, &settings) {
            overlays::paint_code_caption(canvas, &caption_box, film, frame);
        }
    }

    fn paint_steps(&mut self, film: &Film, frame: Frame, steps_scene: &StepsScene) {
        let lineup = steps_scene.lineup();
        self.load_stages(steps_scene, &lineup, self.settings_for(film, frame.scene));
        let before = film.scene_before(frame.scene).and_then(Scene::steps_scene);
        let moving_from = before.filter(|_| frame.camera < 1.0).unwrap_or(steps_scene);
        self.world.insert_resource(Zoom::Framing {
            before: view_of(moving_from),
            now: view_of(steps_scene),
            progress: EaseFunction::SmoothStep.sample_clamped(frame.camera),
        });
        self.world.remove_resource::<OutgoingCaption>();
        if let Some(before) = before.filter(|_| frame.handover < 1.0)
            && let Some(narration) = steps_scene.caption_replaced(before)
        {
            self.world.insert_resource(OutgoingCaption { narration, progress: frame.handover });
        }
        let mut playback = self.world.resource_mut::<PlaybackState>();
        playback.use_clip_schedule(steps_scene.timing.schedule.clone());
        playback.freeze_at(frame.playhead);
        self.update();
    }

    fn settings_for(&self, film: &Film, scene: usize) -> Settings {
        let scene = &film.scenes()[scene];
        let SceneStyle { lang, theme, layout, motion } = scene.style;
        Settings {
            lang,
            theme,
            layout,
            motion,
            caption_placement: self.caption_placement,
            audience: film.audience,
            staging: scene.staging(),
            ..default()
        }
    }

    fn load_stages(&mut self, steps_scene: &StepsScene, lineup: &Lineup, settings: Settings) {
        let SolvedCase { case, origin, options, comparison, .. } = &*steps_scene.solved_case;
        let settings = Settings { options: *options, comparison: *comparison, ..settings };
        self.world.insert_resource(settings.clone());
        if !self.staged.as_ref().is_some_and(|staged| staged.is_same_as(lineup)) {
            let entry = CaseEntry::new(case.clone(), origin.clone());
            self.world.insert_resource(Loader::with_lineup(&entry, &settings, lineup.clone()));
            self.world.insert_resource(Cases { entries: vec![entry], index: 0 });
            self.staged = Some(lineup.clone());
            self.update();
        }
    }

    fn update(&mut self) {
        self.world.run_schedule(Update);
        self.world.clear_trackers();
    }
}

fn view_of(scene: &StepsScene) -> SceneView {
    SceneView { area: scene.area().map(Rect::from), marked: scene.marked_area.map(Rect::from) }
}
