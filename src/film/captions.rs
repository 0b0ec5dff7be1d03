//! All that a film says, in order and with its times, for subtitles, slides and a web page.

use std::ops::Range;

use super::scene::{Content, Scene, StepsScene};
use super::timeline::{Film, Frame};
use super::timing::TimedCue;
use crate::locale::Msg;
use crate::model::cue::Cue;
use crate::puzzles::Lineup;

pub(crate) struct Caption {
    pub scene: usize,
    /// When it shows, counted from the start of the film.
    pub secs: Range<f64>,
    /// Empty where nothing is said, as on a title card. A comparison has a line for each side.
    pub text: String,
    /// The last step that it speaks of.
    pub step: usize,
}

/// What is said from some time of a scene on.
#[derive(Default)]
struct Said {
    start_secs: f64,
    sentences: Vec<Msg>,
    step: usize,
}

impl Film {
    /// The captions cover the film without a gap. None reaches across two scenes.
    pub fn captions(&self) -> Vec<Caption> {
        let mut captions: Vec<Caption> = Vec::new();
        for (index, scene) in self.scenes().iter().enumerate() {
            for Said { start_secs, sentences, step } in said_in(scene) {
                let text = scene.style.lang.say_to(self.audience, &Msg::join(sentences, "\n"));
                let text = text.trim().to_owned();
                let start = self.start_of(index) + start_secs;
                match captions.last_mut().filter(|earlier| earlier.scene == index) {
                    Some(earlier) if earlier.text == text => {
                        earlier.step = step;
                        continue;
                    }
                    Some(earlier) => earlier.secs.end = start,
                    None => {}
                }
                captions.push(Caption {
                    scene: index,
                    secs: start..self.start_of(index + 1),
                    text,
                    step,
                });
            }
        }
        captions
    }

    /// A clean picture for each caption, as the film shows it last, and one for each title card.
    pub fn slides(&self) -> Vec<Frame> {
        /// Keeps a slide within its caption's time.
        const EARLIER_SECS: f64 = 1e-6;
        let mut captions = self.captions();
        captions.dedup_by(|later, earlier| {
            let only_opens_scene = later.secs.end < self.start_of(later.scene + 1);
            only_opens_scene && later.text == earlier.text && later.step == earlier.step
        });
        let slide = |Caption { scene, secs, step, .. }: &Caption| Frame {
            scene: *scene,
            secs: (secs.end - self.start_of(*scene) - EARLIER_SECS).max(0.0),
            ..Frame::still(*step)
        };
        captions.iter().map(slide).collect()
    }
}

fn said_in(scene: &Scene) -> Vec<Said> {
    match &scene.content {
        Content::TitleCard(_) | Content::RulesPage(_) => vec![Said::default()],
        Content::Code { caption } => {
            vec![Said { sentences: vec![Msg::text(caption)], ..Said::default() }]
        }
        Content::Steps(steps_scene) => said_of_steps(steps_scene),
    }
}

fn said_of_steps(steps_scene: &StepsScene) -> Vec<Said> {
    let lineup = steps_scene.lineup();
    let said = |TimedCue { cue, secs }| Said {
        start_secs: secs.start,
        sentences: sentences(&lineup, cue),
        step: match cue {
            Cue::Step(step) => step,
            Cue::Range(steps) => steps.to,
        },
    };
    steps_scene.timing.cues().into_iter().map(said).collect()
}

fn sentences(lineup: &Lineup, cue: Cue) -> Vec<Msg> {
    if cue == Cue::Step(lineup.lead().last_step())
        && let Some(finding) = lineup.finding()
    {
        return vec![finding];
    }
    let sides = lineup.runs().iter().enumerate();
    let mut sentences: Vec<_> =
        sides.map(|(slot, run)| run.narrate_cue(lineup.cue_of(slot, cue)).say).collect();
    sentences.dedup();
    sentences
}
