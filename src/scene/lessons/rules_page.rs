//! A puzzle's rules, on a page that takes the place of the stages.

use bevy::prelude::*;

use super::signs::{paint_sign, sign_width};
use crate::locale::{Msg, msg};
use crate::model::teach::{Illustration, Remark, RuleTopic, Rules};
use crate::model::{PuzzleKind, Rule};
use crate::puzzles::for_kind;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice, is_wide};
use crate::scene::painter::BoardPainter;
use crate::scene::theme::{PANEL_RADIUS, radius, text_size};
use crate::scene::{Cases, Settings};

const GAP: f32 = 16.0;
const COLUMN_GAP: f32 = 48.0;
const HEADING_HEIGHT: f32 = 54.0;

/// Exists while the rules page is open.
#[derive(Resource)]
pub struct RulesPage;

pub fn paint_rules_page<P: BoardPainter>(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    cases: Res<Cases>,
    settings: Res<Settings>,
) {
    let background = canvas.palette.background;
    canvas.cover(panels.body.inflate(2.0), 0.0, background);
    let rule = cases.entry().map(|entry| settings.variant_for(entry).rule);
    paint_page::<P>(&mut canvas, panels.body, rule.unwrap_or_default());
}

/// Paints the judge's rules.
pub fn paint_rules(canvas: &mut Canvas, area: Rect, puzzle: PuzzleKind) {
    for_kind!(puzzle, P => paint_page::<P>(canvas, area, Rule::default()));
}

fn paint_page<P: BoardPainter>(canvas: &mut Canvas, area: Rect, rule: Rule) {
    let palette = canvas.palette;
    let rules = P::rules(rule);
    canvas.fill(area, PANEL_RADIUS, palette.panel);
    let mut page = area.padded(44.0, 22.0);
    page.take_bottom(10.0);

    let mut title = page.take_top(62.0);
    let width = canvas.label(title, &canvas.say(&P::title()), TextStyle::bold(40.0, palette.text));
    title.take_left(width + 28.0);
    title.take_top(12.0);
    let source = canvas.say(&msg!("rules-source", problem = rules.problem.to_string()));
    canvas.label(title, &source, TextStyle::regular(text_size::LABEL, palette.dim));
    let task = canvas.say(&rules.task);
    let style = TextStyle::regular(24.0, palette.text);
    let height = canvas.paragraph_height(&task, style, page.width());
    canvas.paragraph(page.take_top(height + 12.0), &task, style);

    let sections = PageSections::of(page, &rules);
    for (area, topic) in sections.topics.into_iter().zip(&rules.topics) {
        paint_topic::<P>(canvas, area, topic);
    }
    paint_notation::<P>(canvas, sections.notation, &rules);
    for (area, remark) in sections.remarks.into_iter().zip(&rules.remarks) {
        paint_remark(canvas, area, remark);
    }
}

struct PageSections {
    topics: Vec<Rect>,
    notation: Rect,
    remarks: Vec<Rect>,
}

impl PageSections {
    /// A wide page has the topics in one row and the rest in another. A tall one stacks them.
    fn of<P: BoardPainter>(mut page: Rect, rules: &Rules<P>) -> Self {
        let remark_shares = vec![1.0; rules.remarks.len()];
        if is_wide(page) {
            let bottom = page.take_bottom((page.height() * 0.36).min(220.0));
            page.take_bottom(GAP);
            let pictures = rules.topics.iter().map(|topic| topic.illustrations.len() as f32);
            let notation_share = if rules.remarks.len() > 1 { 1.5 } else { 1.0 };
            let mut remarks = columns(bottom, &[vec![notation_share], remark_shares].concat());
            let notation = remarks.remove(0);
            return Self {
                topics: columns(page, &pictures.collect::<Vec<_>>()),
                notation,
                remarks,
            };
        }
        let height = page.height();
        let mut row = |share: f32| page.take_top(height * share).padded(0.0, 3.0);
        let topics = rules.topics.iter().map(|_| row(0.64 / rules.topics.len() as f32)).collect();
        Self { topics, notation: row(0.16), remarks: columns(row(0.2), &remark_shares) }
    }
}

fn columns(mut row: Rect, shares: &[f32]) -> Vec<Rect> {
    let unit = (row.width() - COLUMN_GAP * (shares.len() - 1) as f32) / shares.iter().sum::<f32>();
    row.max.x += COLUMN_GAP;
    shares
        .iter()
        .map(|share| row.take_left(unit * share + COLUMN_GAP).take_left(unit * share))
        .collect()
}

/// Returns the area that is left below the heading.
fn paint_heading(canvas: &mut Canvas, mut area: Rect, title: &Msg) -> Rect {
    let row = area.take_top(HEADING_HEIGHT.min(area.height() * 0.3));
    canvas.label(row, &canvas.say(title), TextStyle::bold(26.0, canvas.palette.text));
    area
}

fn cards(mut row: Rect, count: usize) -> Vec<Rect> {
    let width = (row.width() + GAP) / count as f32;
    row.max.x += GAP;
    (0..count).map(|_| row.take_left(width).take_left(width - GAP)).collect()
}

fn paint_card(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, radius::BOX, canvas.palette.inset());
}

fn paint_topic<P: BoardPainter>(canvas: &mut Canvas, area: Rect, topic: &RuleTopic<P::Figure>) {
    let row = paint_heading(canvas, area, &topic.title);
    let cards = cards(row, topic.illustrations.len());
    for (card, illustration) in cards.into_iter().zip(&topic.illustrations) {
        paint_card(canvas, card);
        paint_illustration::<P>(canvas, card, illustration);
    }
}

fn paint_illustration<P: BoardPainter>(
    canvas: &mut Canvas,
    card: Rect,
    illustration: &Illustration<P::Figure>,
) {
    const BADGE_RADIUS: f32 = 15.0;
    let mut inside = card.padded(12.0, 10.0);
    let style = TextStyle::regular(text_size::BODY, canvas.palette.text).centred();
    // A low card has more room beside its picture than above it.
    let is_low = card.height() < card.width() * 1.1;
    canvas.paragraph(
        inside.take_bottom(if is_low { 32.0 } else { 58.0 }),
        &canvas.say(&illustration.note),
        style,
    );
    canvas.badge(
        vec2(inside.max.x - BADGE_RADIUS, inside.min.y + BADGE_RADIUS + 2.0),
        BADGE_RADIUS,
        illustration.tone,
    );
    if is_low {
        inside = inside.padded(BADGE_RADIUS * 2.0, 0.0);
    } else {
        inside.take_top(BADGE_RADIUS * 2.0 + 4.0);
    }
    P::paint_figure(canvas, inside.padded(4.0, 4.0), &illustration.figure);
}

fn paint_notation<P: BoardPainter>(canvas: &mut Canvas, area: Rect, rules: &Rules<P>) {
    let row = paint_heading(canvas, area, &rules.notation_title);
    for (card, sign) in cards(row, rules.notation.len()).into_iter().zip(&rules.notation) {
        paint_card(canvas, card);
        let mut inside = card.padded(8.0, card.height() * 0.1);
        let style = TextStyle::regular(text_size::LABEL, canvas.palette.text).centred();
        canvas.label(inside.take_bottom(inside.height() * 0.36), &canvas.say(&sign.meaning), style);
        let size = text_size::FIGURE.min(inside.height() * 0.7);
        let width = sign_width(canvas, sign, inside.height(), size);
        inside.take_left((inside.width() - width) / 2.0);
        paint_sign::<P>(canvas, &mut inside, sign, size);
    }
}

fn paint_remark(canvas: &mut Canvas, area: Rect, remark: &Remark) {
    let mut area = paint_heading(canvas, area, &remark.title);
    if !remark.code.is_empty() {
        canvas.label(
            area.take_top(area.height() * 0.38),
            remark.code,
            TextStyle::mono(32.0, canvas.palette.focus),
        );
    }
    let text = canvas.say(&remark.text);
    let style = TextStyle::regular(text_size::MESSAGE, canvas.palette.text);
    let height = canvas.paragraph_height(&text, style, area.width());
    canvas.paragraph(area.take_top(height + 8.0), &text, style);
}
