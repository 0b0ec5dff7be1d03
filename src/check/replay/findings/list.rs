//! The marks and the omissions that are found for one run.

use crate::locale::Msg;

const MOST_MARKS: usize = 3;
const MOST_OMISSIONS: usize = 2;

pub struct MarkedOperation {
    pub index: usize,
    pub why: Msg,
}

#[derive(Default)]
pub struct Findings {
    pub marks: Vec<MarkedOperation>,
    pub omissions: Vec<Msg>,
}

impl Findings {
    pub fn mark(&mut self, index: usize, why: Msg) {
        if self.marks.len() < MOST_MARKS && !self.is_marked(index) {
            self.marks.push(MarkedOperation { index, why });
            self.marks.sort_by_key(|mark| mark.index);
        }
    }

    pub fn omit(&mut self, say: Msg) {
        if self.omissions.len() < MOST_OMISSIONS && !self.omissions.contains(&say) {
            self.omissions.push(say);
        }
    }

    pub fn is_marked(&self, index: usize) -> bool {
        self.marks.iter().any(|mark| mark.index == index)
    }
}
