//! The files that were opened or saved last.

use std::path::Path;

use bevy::prelude::*;

use crate::input::CaseSource;

/// The recent files, with the latest first.
#[derive(Resource, Default)]
pub struct RecentFiles(pub Vec<CaseSource>);

impl RecentFiles {
    pub const MOST: usize = 20;

    pub fn touch(&mut self, source: CaseSource) {
        self.forget(&source.path);
        self.0.insert(0, source);
        self.0.truncate(Self::MOST);
    }

    pub fn forget(&mut self, path: &Path) {
        self.0.retain(|source| source.path != path);
    }

    pub fn find(&self, path: &Path) -> Option<&CaseSource> {
        self.0.iter().find(|source| source.path == path)
    }
}
