//! Paints the film in place of the stages, and one timeline for all its scenes.

use bevy::prelude::*;

use super::Preview;
use crate::film::{Film, LoadedFilm};
use crate::locale::msg;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::Screen;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::panels::timeline::{SPEED_WIDTH, Track};
use crate::scene::theme::{OUTLINE, text_size};
use crate::window::action::Action;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::transport::{paint_buttons, play_and_step_hints};
use crate::window::ui::widgets::Ui;

/// The film's timeline track. A five-digit step count reserves the room that its clock needs.
pub fn film_track(panel: Rect) -> Rect {
    Track::in_window(panel, 99_999).area
}

pub fn paint_picture(mut canvas: ResMut<Canvas>, panels: Res<Panels>, preview: ResMut<Preview>) {
    let Preview { loaded_film, film_painter, transport, .. } = preview.into_inner();
    let palette = canvas.palette;
    canvas.cover(panels.screen, 0.0, palette.background);
    let Some(LoadedFilm { film, size, .. }) = loaded_film else { return };

    let size = uvec2(size.width, size.height).as_vec2();
    let room = panels.body.padded(OUTLINE, OUTLINE);
    let scale_factor = (room.size() * panels.pixels_per_unit / size).min_element();
    let screen = Screen { pixels: (size * scale_factor).as_uvec2().max(UVec2::ONE), scale_factor };
    if film_painter.screen() != screen {
        film_painter.resize(screen);
    }
    let corner = (room.center() * panels.pixels_per_unit - screen.pixels.as_vec2() / 2.0).round();
    let quads = film_painter.paint(film, film.frame_at(transport.secs));
    canvas.quads.extend(quads.iter().map(|quad| quad.moved(corner.as_ivec2())));
    let picture = Rect::from_corners(
        corner / panels.pixels_per_unit,
        (corner + screen.pixels.as_vec2()) / panels.pixels_per_unit,
    );
    canvas.outline(picture.inflate(OUTLINE), OUTLINE, OUTLINE, palette.line);
}

pub fn paint_transport(mut ui: Ui, preview: Res<Preview>) {
    let (Some(mut panel), Some(hints)) = (ui.panels.timeline, ui.panels.hints) else {
        return;
    };
    let palette = ui.canvas.palette;
    let track = film_track(panel);
    let transport = &preview.transport;
    let toggle = paint_buttons(&mut ui, panel, transport.playing, transport.speed);
    ui.backdrop(ui.panels.body, toggle);
    if let Some(loaded_film) = &preview.loaded_film {
        paint_scenes(&mut ui.canvas, track, &loaded_film.film, transport.secs);
    }
    let style = TextStyle::mono(text_size::BODY, palette.text).right();
    ui.canvas.text(
        track.center().with_x(panel.take_right(SPEED_WIDTH + 14.0).min.x),
        &preview.clock(" / "),
        style,
    );

    let [previous_scene, next_scene] = [Heading::Backwards, Heading::Forwards]
        .map(|heading| Action::Play(PlaybackCommand::Chapter(heading)));
    let film_hints = [
        KeyHint::of_group([previous_scene, next_scene], msg!("hint-scene")),
        KeyHint::of(Action::ToggleMute),
        KeyHint::new(Action::Dismiss, msg!("hint-close-film")).on_click(Action::CloseFilm),
    ];
    ui.hints(hints.padded(12.0, 0.0), play_and_step_hints(toggle).into_iter().chain(film_hints));
}

fn paint_scenes(canvas: &mut Canvas, track: Rect, film: &Film, secs: f64) {
    /// The least width of a bar. Scenes that would be narrower share one.
    const LEAST_BAR: f32 = 14.0;
    let palette = canvas.palette;
    let x = |secs: f64| track.min.x + track.width() * (secs / film.secs().max(1e-6)) as f32;
    let mut start = track.min.x;
    let mut free_from = f32::MIN;
    for (index, scene) in film.scenes().iter().enumerate() {
        let end = x(film.start_of(index + 1));
        if let Some(name) = &scene.chapter
            && x(film.start_of(index)) >= free_from
        {
            let next = (index + 1..film.scenes().len())
                .find(|later| film.scenes()[*later].chapter.is_some());
            let left = x(film.start_of(index));
            let style = TextStyle::regular(text_size::SMALL, palette.dim);
            let name = name.lines().next().unwrap_or_default();
            let width = canvas.measure(name, style);
            // A name that does not fit its chapter is left out, unless it is the last.
            if next.is_none_or(|next| left + width < x(film.start_of(next)))
                && left + width < track.max.x + 200.0
            {
                free_from = left + canvas.text(vec2(left, track.min.y - 20.0), name, style) + 12.0;
            }
        }
        if end - start < LEAST_BAR && index + 1 < film.scenes().len() {
            continue;
        }
        let bar = Rect::new(start, track.min.y, (end - 4.0).max(start), track.max.y);
        canvas.fill(bar, track.height() / 2.0, palette.line);
        if x(secs) > start {
            canvas.fill(
                Rect { max: bar.max.with_x(x(secs).min(bar.max.x)), ..bar },
                track.height() / 2.0,
                palette.probe,
            );
        }
        start = end;
    }
    canvas.disc(track.center().with_x(x(secs)), 15.0, palette.background);
    canvas.disc(track.center().with_x(x(secs)), 11.0, palette.text);
}
