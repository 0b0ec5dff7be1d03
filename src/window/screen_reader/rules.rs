//! The rules page in words. Each picture is given as its note, and whether the rules allow it.

use accesskit::Role;
use bevy::prelude::Rect;

use super::tree::TreeBuilder;
use crate::locale::{Msg, msg};
use crate::model::teach::Teach;
use crate::model::{Rule, Tone};

pub fn describe<P: Teach>(builder: &mut TreeBuilder, rule: Rule, area: Rect) {
    let rules = P::rules(rule);
    let mut lines = vec![rules.task.clone()];
    for topic in rules.topics {
        lines.push(topic.title);
        lines.extend(topic.illustrations.into_iter().map(|picture| match picture.tone {
            Tone::Good => msg!("reader-allowed", note = picture.note),
            Tone::Bad => msg!("reader-forbidden", note = picture.note),
            _ => picture.note,
        }));
    }
    lines.push(rules.notation_title);
    lines.extend(rules.notation.into_iter().map(|it| Msg::text(it.symbol).then(it.meaning)));
    for remark in rules.remarks {
        lines.extend([remark.title, Msg::text(remark.code).then(remark.text)]);
    }
    let lines: Vec<_> = lines.iter().map(|line| builder.say(line).trim().to_owned()).collect();

    let title = builder.say(&P::title());
    let mut page = builder.node(Role::Document, &title, area);
    page.set_description(builder.say(&rules.task));
    let page = builder.add_group(("rules", &title), page, |it| it.add_lines("rule", area, lines));
    builder.focus(page);
}
