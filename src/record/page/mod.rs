//! Writes one self-contained web page: the video, its captions as text, and its chapters.

mod stops;

use std::error::Error;
use std::io::{BufWriter, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use html_escape::encode_quoted_attribute as escape;

use self::stops::{PageStop, stops_of};
use super::container::Container;
use crate::film::{Content, Film, FilmChapter, SceneStyle, StepsScene};
use crate::locale::text::format_duration;
use crate::locale::{Lang, Msg, msg};
use crate::scene::theme::Palette;
use crate::style::{Size, Theme, flag_value};

/// A case with more chapters than this lists only some, evenly spaced.
const MOST_CHAPTERS: usize = 24;

pub fn write(
    file: &mut impl Write,
    film: &Film,
    size: Size,
    fps: u32,
    video: Container,
) -> Result<(), Box<dyn Error>> {
    let mut file = BufWriter::new(file);
    file.write_all(markup(film, size, fps)?.as_bytes())?;
    // The video comes last, so that the words show while a large page is still arriving.
    file.write_all(br#"<script id="clip" type="application/octet-stream">"#)?;
    let mut encoder = EncoderWriter::new(file, &STANDARD);
    video.write_to(&mut encoder)?;
    let mut file = encoder.finish()?;
    let script = include_str!("../../../assets/page/page.js");
    write!(file, "</script>\n<script>\n{script}</script>\n</body>\n</html>\n")?;
    Ok(file.flush()?)
}

/// All of the page before the video. Every text from a user is escaped, and none is in a script.
fn markup(film: &Film, size: Size, fps: u32) -> serde_json::Result<String> {
    let SceneStyle { lang, theme, .. } = film.scenes()[0].style;
    let say = |message: Msg| escape(&lang.say(&message)).into_owned();
    let stops = stops_of(film, fps);
    let title = title_of(film, lang);
    let mut chapters = film.chapters(&title);
    if chapters.len() < 2
        && let Some(scene) = film.only_steps_scene()
    {
        chapters = chapters_of_case(scene, &stops, fps, lang);
    }
    let chapters = chapters.iter().map(|it| list_item(it.start_secs, &it.name, lang));
    let captions = film.captions().into_iter().map(|caption| {
        list_item(caption.secs.start, &caption.text, film.scenes()[caption.scene].style.lang)
    });
    let timing = serde_json::json!({
        "fps": fps,
        "frames": film.frame_count(fps),
        "stops": stops,
        "hasSound": !film.audio.is_silent(),
        "showsSteps": film.only_steps_scene().is_some(),
    });
    Ok(format!(
        include_str!("../../../assets/page/page.html"),
        lang = lang.code(),
        title = escape(&title),
        colors = css_colors(theme),
        style = include_str!("../../../assets/page/page.css"),
        width = size.width,
        height = size.height,
        chapters = chapters.collect::<String>(),
        captions = captions.collect::<String>(),
        timing = serde_json::to_string(&timing)?,
        play = say(msg!("page-play")),
        pause = say(msg!("page-pause")),
        previous = say(msg!("page-previous")),
        next = say(msg!("page-next")),
        mute = say(msg!("page-mute")),
        step = say(msg!("page-step")),
        timeline = say(msg!("page-timeline")),
        chapters_name = say(msg!("page-chapters")),
        transcript = say(msg!("page-transcript")),
        cannot_play = say(msg!("page-cannot-play")),
    ))
}

/// The first title card's title, or else the first heading or case's name.
fn title_of(film: &Film, lang: Lang) -> String {
    let scenes = film.scenes();
    let card = scenes.iter().find_map(|scene| match &scene.content {
        Content::TitleCard(card) => Some(card.title.clone()),
        _ => None,
    });
    let case =
        || Some(lang.say(&scenes.iter().find_map(|it| it.steps_scene())?.solved_case.name()));
    card.or(scenes[0].heading.clone()).or_else(case).unwrap_or("gridstep".into())
}

/// The rooms, matches or commands of a case, each at the stop of its first step.
fn chapters_of_case(
    scene: &StepsScene,
    stops: &[PageStop],
    fps: u32,
    lang: Lang,
) -> Vec<FilmChapter> {
    let lineup = scene.lineup();
    let run = lineup.lead();
    let mut firsts = Vec::new();
    for stop in stops {
        let Some(step) = stop.step else { continue };
        if let Some(chapter) = run.outline().chapters_by(step).checked_sub(1) {
            firsts.push((chapter, step, stop.frame));
        }
    }
    firsts.dedup_by_key(|(chapter, ..)| *chapter);
    let stride = firsts.len().div_ceil(MOST_CHAPTERS).max(1);
    let named = |(chapter, step, frame): (usize, usize, u64)| {
        let name = lang.say(run.chapter_names(chapter, step).first()?);
        Some(FilmChapter { start_secs: frame as f64 / f64::from(fps), name })
    };
    firsts.into_iter().step_by(stride).filter_map(named).collect()
}

/// A button that goes to a time. One without words is hidden, and only ends the caption before it.
fn list_item(secs: f64, text: &str, lang: Lang) -> String {
    format!(
        "<li data-secs=\"{secs:.4}\"{hidden}><button><time>{time}</time> \
         <span lang=\"{lang}\" dir=\"auto\">{text}</span></button></li>\n",
        hidden = if text.is_empty() { " hidden" } else { "" },
        time = format_duration(secs),
        lang = lang.code(),
        text = escape(text),
    )
}

fn css_colors(theme: Theme) -> String {
    let Palette { background, panel, line, text, dim, focus, on_accent, .. } = theme.into();
    let colors = [
        ("background", background),
        ("panel", panel),
        ("line", line),
        ("text", text),
        ("dim", dim),
        ("focus", focus),
        ("on-accent", on_accent),
    ];
    let variables = colors.map(|(name, color)| format!("--{name}: {};", color.to_hex()));
    format!("color-scheme: {}; {}", flag_value(theme), variables.join(" "))
}
