//! The film that `record`'s options describe: one case, and perhaps a card before it.

use std::time::Duration;

use indicatif::FormattedDuration;

use crate::cli::args::RecordArgs;
use crate::cli::select::{Selected, check_options};
use crate::cli::terminal::Terminal;
use crate::film::{
    Content, Film, Length, OpenStepSpan, Scene, SceneStyle, SolvedCase, StepsScene, Timing,
    TitleCard,
};
use crate::locale::text::strip_controls;
use crate::locale::{Audience, Lang, msg};
use crate::playback::Tempo;
use crate::problem::Problem;
use crate::puzzles::{Run, SharedReplayer};
use crate::style::{Format, Layout};
use crate::system::interrupt::StopReason;

/// A clip that comes out longer than this gets a warning.
const LONG_CLIP_SECS: f64 = 180.0;
/// The most that a title card takes of `--duration`.
const CARD_SHARE: f64 = 0.15;

pub fn film_of(
    args: &RecordArgs,
    format: Format,
    selected: Selected,
    yours: Option<&SharedReplayer>,
    terminal: Terminal,
) -> Result<Film, StopReason> {
    check_options(args.source.select, args.compare, std::iter::once(selected.case.puzzle()))?;
    let options = args.source.yours.options(args.source.select, args.compare)?;
    let solved_case =
        SolvedCase::solve(selected.case, selected.origin, options, args.compare, yours)?;
    let lineup = solved_case.lineup();
    let asked = args.step.map(OpenStepSpan::at).or(args.steps).unwrap_or_default();
    let span = asked.resolve(lineup.lead().last_step()).map_err(Problem::error)?;
    terminal.report_all(&lineup.runs().iter().flat_map(Run::warnings).collect::<Vec<_>>());
    // A student's replay needs the full layout, which shows its source.
    let shows_source = matches!(lineup.runs(), [run] if run.replay.is_some());
    let usual_layout = if shows_source {
        Layout::Full
    } else {
        format.default_layout(args.size.unwrap_or(format.default_size()))
    };
    let style = SceneStyle {
        lang: terminal.lang,
        theme: terminal.asked_theme.unwrap_or_default(),
        layout: args.layout.unwrap_or(usual_layout),
        motion: args.motion.unwrap_or_default(),
    };

    let mut scenes = Vec::new();
    if let Some(title) = &args.title {
        let secs = args
            .duration
            .map_or(TitleCard::USUAL_SECS, |secs| TitleCard::USUAL_SECS.min(secs * CARD_SHARE));
        scenes.push(Scene::new(
            Content::TitleCard(card(title, &solved_case, style.lang)),
            style,
            secs,
        ));
    }
    let card_secs = scenes.first().map_or(0.0, |card| card.secs);
    let length = args
        .duration
        .map_or(Length::AtSpeed(args.speed.unwrap_or(1.0)), |secs| Length::Secs(secs - card_secs));
    let tempo =
        Tempo { pace: args.pace.unwrap_or_default(), lang: style.lang, motion: style.motion };
    let timing = Timing::of_clip(&lineup, span, tempo, length);
    if format != Format::Png
        && let Some(warning) = warning(&timing, length)
    {
        terminal.report(&warning);
    }
    let secs = timing.secs;
    let steps_scene = StepsScene::new(solved_case.into(), timing, args.view);
    scenes.push(Scene::new(Content::Steps(Box::new(steps_scene)), style, secs));
    let mut film = Film::new(scenes, Audience::Student);
    film.audio.has_effects = args.sound;
    Ok(film)
}

/// The title card. The puzzle's name goes under the title, unless the title contains it.
fn card(title: &str, solved_case: &SolvedCase, lang: Lang) -> TitleCard {
    let title =
        if title.is_empty() { lang.say(&solved_case.name()) } else { strip_controls(title) };
    let puzzle = lang.say(&solved_case.case.puzzle().title());
    let is_said = title.to_lowercase().contains(&puzzle.to_lowercase());
    TitleCard { title, text: if is_said { String::new() } else { puzzle } }
}

fn warning(timing: &Timing, length: Length) -> Option<Problem> {
    match length {
        Length::Secs(_) if timing.is_rushed() => {
            let events = timing.schedule.highlights_by(timing.span.range().to);
            let secs = format!("{:.2}", timing.schedule.highlight_secs());
            Some(
                Problem::warning(msg!("clip-rushed", events = events, secs = secs))
                    .with_hint(msg!("mend-rushed")),
            )
        }
        Length::AtSpeed(_) if timing.secs > LONG_CLIP_SECS => {
            let length = FormattedDuration(Duration::from_secs_f64(timing.secs)).to_string();
            Some(Problem::warning(msg!("clip-long", length = length)).with_hint(msg!("mend-long")))
        }
        Length::Secs(_) | Length::AtSpeed(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_not_repeated_under_itself() {
        let example = crate::input::examples::find("shisen").unwrap().load();
        let case = example.found[0].case.clone().unwrap();
        let solved_case =
            SolvedCase::solve(case, example.origin, Default::default(), None, None).unwrap();
        let texts =
            ["", "Shisen-Sho in a minute"].map(|title| card(title, &solved_case, Lang::En).text);
        assert_eq!(texts, ["Shisen-Sho", ""]);
    }
}
