//! The tree of nodes that a screen reader reads, and what its requests mean.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{ActionData, ActionRequest, Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::prelude::{Rect, Resource};

use crate::locale::Msg;
use crate::playback::PlaybackCommand;
use crate::scene::canvas::Canvas;
use crate::window::action::Action;

/// What a node does when it is used.
#[derive(Clone, Copy)]
pub enum NodeUse {
    Click(Action),
    /// A slider whose value is a step.
    SeekStep,
    /// A slider whose value is a percentage of the film.
    SeekFilm,
}

/// The latest frame, in words. The resource exists only once a screen reader has asked for it.
#[derive(Resource, Default)]
pub struct AccessTree {
    nodes: HashMap<NodeId, Node>,
    /// The window's own children, in reading order.
    top: Vec<NodeId>,
    focus: Option<NodeId>,
    uses: HashMap<NodeId, NodeUse>,
}

impl AccessTree {
    /// The whole tree, under a window with this id and title.
    pub fn update(&self, root: NodeId, title: &str) -> TreeUpdate {
        let mut window = Node::new(Role::Window);
        window.set_label(title);
        window.set_children(self.top.clone());
        let nodes = self.nodes.iter().map(|(id, node)| (*id, node.clone()));
        TreeUpdate {
            nodes: nodes.chain([(root, window)]).collect(),
            tree: Some(Tree::new(root)),
            tree_id: TreeId::ROOT,
            focus: self.focus.unwrap_or(root),
        }
    }

    pub fn action_for(&self, request: &ActionRequest) -> Option<Action> {
        use accesskit::Action::{Click, Decrement, Increment, SetValue};
        let value = match request.data {
            Some(ActionData::NumericValue(value)) if value.is_finite() => Some(value),
            _ => None,
        };
        Some(match (*self.uses.get(&request.target_node)?, request.action) {
            (NodeUse::Click(action), Click) => action,
            (NodeUse::Click(_), _) => return None,
            (_, Increment) => Action::Play(PlaybackCommand::Step(1)),
            (_, Decrement) => Action::Play(PlaybackCommand::Step(-1)),
            (NodeUse::SeekStep, SetValue) => Action::Play(PlaybackCommand::Seek(value? as usize)),
            (NodeUse::SeekFilm, SetValue) => {
                Action::SeekFilm((value? as f32 / 100.0).clamp(0.0, 1.0))
            }
            _ => return None,
        })
    }
}

pub struct TreeBuilder<'a> {
    canvas: &'a Canvas,
    pixels_per_unit: f32,
    tree: AccessTree,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(canvas: &'a Canvas, pixels_per_unit: f32) -> Self {
        Self { canvas, pixels_per_unit, tree: AccessTree::default() }
    }

    pub fn say(&self, message: &Msg) -> String {
        self.canvas.say(message)
    }

    /// The lines of text that were painted where `is_wanted` says, in the order of painting.
    pub fn painted_text(&self, is_wanted: impl Fn(Rect) -> bool) -> Vec<&'a str> {
        let labels = self.canvas.labels.iter().filter(|(area, _)| is_wanted(*area));
        labels.map(|(_, text)| text.trim()).filter(|text| !text.is_empty()).collect()
    }

    /// A node that is not in the tree yet.
    pub fn node(&self, role: Role, name: impl Into<String>, area: Rect) -> Node {
        let mut node = Node::new(role);
        // AccessKit takes plain text from the value, and every other name from the label.
        if role == Role::Label {
            node.set_value(name.into());
        } else {
            node.set_label(name.into());
        }
        let [min, max] = [area.min, area.max].map(|it| (it * self.pixels_per_unit).as_dvec2());
        node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
        node
    }

    /// Adds a node to the window. Its `key` tells it from the others, and must last from frame to
    /// frame, or the reader would take it for a new node. Returns `None` if that key is taken.
    pub fn add(&mut self, key: impl Hash, node: Node) -> Option<NodeId> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let id = NodeId(hasher.finish());
        if self.tree.nodes.contains_key(&id) {
            return None;
        }
        self.tree.nodes.insert(id, node);
        self.tree.top.push(id);
        Some(id)
    }

    /// Adds a node whose children are the nodes that `fill` adds.
    pub fn add_group(
        &mut self,
        key: impl Hash,
        node: Node,
        fill: impl FnOnce(&mut Self),
    ) -> Option<NodeId> {
        let id = self.add(key, node)?;
        let first = self.tree.top.len();
        fill(self);
        let children = self.tree.top.split_off(first);
        self.tree.nodes.get_mut(&id)?.set_children(children);
        Some(id)
    }

    /// Adds lines of plain text, to be read one by one.
    pub fn add_lines(
        &mut self,
        key: &str,
        area: Rect,
        lines: impl IntoIterator<Item: Into<String>>,
    ) {
        for (index, line) in lines.into_iter().enumerate() {
            self.add((key, index), self.node(Role::Label, line, area));
        }
    }

    pub fn set_use(&mut self, id: Option<NodeId>, node_use: NodeUse) {
        use accesskit::Action::{Click, Decrement, Increment, SetValue};
        let Some((id, node)) = id.and_then(|id| Some((id, self.tree.nodes.get_mut(&id)?))) else {
            return;
        };
        let requests = match node_use {
            NodeUse::Click(_) => &[Click][..],
            NodeUse::SeekStep | NodeUse::SeekFilm => &[Increment, Decrement, SetValue],
        };
        requests.iter().for_each(|request| node.add_action(*request));
        self.tree.uses.insert(id, node_use);
    }

    /// Gives a node the focus, unless a later call takes it away.
    pub fn focus(&mut self, id: Option<NodeId>) {
        self.tree.focus = id.or(self.tree.focus);
    }

    pub fn focused_role(&self) -> Option<Role> {
        Some(self.tree.nodes.get(&self.tree.focus?)?.role())
    }

    pub fn finish(mut self) -> AccessTree {
        // Only a node that can take the focus is reported to have it.
        if let Some(node) = self.tree.focus.and_then(|id| self.tree.nodes.get_mut(&id)) {
            node.add_action(accesskit::Action::Focus);
        }
        self.tree
    }
}
