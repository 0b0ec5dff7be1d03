//! At the last step of a case with a wrong answer, shows it beside the right one, as pictures.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::teach::{Illustration, Teach};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::painter::BoardPainter;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::theme::{PANEL_RADIUS, radius, text_size};

const GAP: f32 = 16.0;

/// The pictures of the right answer and of the student's wrong one.
#[derive(Component)]
pub struct AnswerPictures<P: Teach> {
    right: Illustration<P::Figure>,
    wrong: Illustration<P::Figure>,
}

pub fn attach_answer_pictures<P: Teach>(
    mut commands: Commands,
    stages: Query<(Entity, &Stage), Added<Stage>>,
) {
    for (entity, Stage { run, .. }) in &stages {
        if let Some(trace) = run.typed::<P>()
            && let Some(got) = &run.case.got
            && let Some([right, wrong]) = P::contrast(&trace, got)
        {
            commands.entity(entity).insert(AnswerPictures::<P> { right, wrong });
        }
    }
}

pub fn paint_answer_pictures<P: BoardPainter>(
    mut canvas: ResMut<Canvas>,
    stages: Query<(&Stage, &Viewport, &StagePlayhead, &AnswerPictures<P>)>,
) {
    for (Stage { run, .. }, viewport, playhead, AnswerPictures { right, wrong }) in &stages {
        let Some(banner) = viewport.dispute else { continue };
        let Some(got) = &run.case.got else { continue };
        if playhead.step != run.last_step() || !viewport.shows_answer() {
            continue;
        }
        let whole = Rect { min: banner.min, max: viewport.card.max };
        canvas.faded(playhead.progress_between(0.0, 0.5), |canvas| {
            canvas.cover(whole, PANEL_RADIUS, canvas.palette.panel)
        });

        let mut area = whole.padded(GAP, GAP);
        let half = (area.size() - GAP) / 2.0;
        let [first, second] = if area.width() >= area.height() {
            [area.take_left(half.x), area.take_right(half.x)]
        } else {
            [area.take_top(half.y), area.take_bottom(half.y)]
        };
        canvas.faded(playhead.progress_between(0.4, 1.0), |canvas| {
            paint_answer::<P>(canvas, first, &msg!("label-answer"), &run.answer_text, right);
            paint_answer::<P>(
                canvas,
                second,
                &msg!("label-yours"),
                &canvas.say(&got.brief()),
                wrong,
            );
        });
    }
}

fn paint_answer<P: BoardPainter>(
    canvas: &mut Canvas,
    card: Rect,
    name: &Msg,
    value: &str,
    illustration: &Illustration<P::Figure>,
) {
    let palette = canvas.palette;
    let color = canvas.palette.tone(illustration.tone);
    canvas.fill(card, radius::BOX, palette.inset());
    let mut inside = card.padded(18.0, 10.0);
    let mut title = inside.take_top(42.0);
    canvas.badge(title.take_left(38.0).left_middle() + Vec2::X * 14.0, 14.0, illustration.tone);
    canvas.label(title, &canvas.say(name), TextStyle::bold(24.0, palette.text));
    canvas.label(inside.take_top(32.0), value, TextStyle::mono(text_size::BODY, color));
    let style = TextStyle::regular(text_size::MESSAGE, palette.text).centred();
    canvas.paragraph(inside.take_bottom(78.0), &canvas.say(&illustration.note), style);
    canvas.clipped(inside, |canvas| {
        P::paint_figure(canvas, inside.padded(8.0, 12.0), &illustration.figure)
    });
}
