//! A source file as tree-sitter reads it.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use super::language::Language;
use super::loop_macros::{LoopMacro, as_plain_loops};

pub struct Syntax<'s> {
    pub source: &'s str,
    pub language: Language,
    /// The uses of loop macros. The tree has a plain `for` in the place of each.
    pub loop_macros: Vec<LoopMacro>,
    tree: Tree,
}

impl<'s> Syntax<'s> {
    /// Parsing never fails: what cannot be read becomes an error node in the tree.
    pub fn parse(source: &'s str, language: Language) -> Self {
        let tree = tree_of(source, language);
        let mut syntax = Self { source, language, loop_macros: Vec::new(), tree };
        if language == Language::Cpp {
            let macros = syntax.all(&["preproc_function_def"]).filter(|it| syntax.is_loop(*it));
            let (plain, loop_macros) = as_plain_loops(source, &syntax.leaves(), macros);
            if !loop_macros.is_empty() {
                syntax.tree = tree_of(&plain, language);
                syntax.loop_macros = loop_macros;
            }
        }
        syntax
    }

    /// Parses the source in the language that finds the fewest faults in it.
    pub fn parse_as_likeliest(source: &'s str) -> Self {
        let parsed = Language::ALL.into_iter().map(|language| Self::parse(source, language));
        parsed.min_by_key(Self::fault_count).expect("there are four languages")
    }

    fn is_loop(&self, definition: Node) -> bool {
        let body = self.field_text(definition, "value").trim();
        body.starts_with("for") && body.ends_with(')')
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// How many pieces of the source could not be read, or are missing from it.
    pub fn fault_count(&self) -> usize {
        descendants(self.root()).filter(|node| node.is_error() || node.is_missing()).count()
    }

    pub fn text(&self, node: Node) -> &'s str {
        self.source.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a node's field, or an empty string if it has none.
    pub fn field_text(&self, node: Node, field: &str) -> &'s str {
        node.child_by_field_name(field).map_or("", |child| self.text(child))
    }

    /// Every node of these kinds, in order.
    pub fn all<'t>(&'t self, kinds: &'t [&str]) -> impl Iterator<Item = Node<'t>> {
        descendants(self.root()).filter(|node| kinds.contains(&node.kind()))
    }

    pub fn leaves(&self) -> Vec<Node<'_>> {
        descendants(self.root()).filter(|node| node.child_count() == 0).collect()
    }

    /// Whether a name is used within a node, outside its comments and strings.
    pub fn mentions(&self, node: Node, name: &str) -> bool {
        descendants(node).any(|it| it.kind().contains("identifier") && self.text(it) == name)
    }
}

fn tree_of(source: &str, language: Language) -> Tree {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars suit this tree-sitter");
    parser.parse(source, None).expect("a parser with a grammar always gives a tree")
}

/// The node and all within it, parents first. It does not recurse, so deep nesting cannot overflow
/// the stack.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        let first = waiting.len();
        waiting.extend(next.children(&mut next.walk()));
        waiting[first..].reverse();
        Some(next)
    })
}

/// A node's children without punctuation, keywords and comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// A node's ancestors, from its parent outwards.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// A node's bytes without a comment at its end, which a statement with no semicolon takes in.
pub fn span_without_comment<'t>(node: Node<'t>) -> Range<usize> {
    let last_child = |node: &Node<'t>| {
        let is_code = |child: &Node| !child.is_extra() && !child.byte_range().is_empty();
        node.children(&mut node.walk()).filter(is_code).last()
    };
    let mut last = node;
    // The text of a string may go on after its last child.
    while !last.kind().contains("string")
        && let Some(child) = last_child(&last)
    {
        last = child;
    }
    node.start_byte()..last.end_byte()
}

/// The line on which a node starts, counted from 1.
pub fn first_line(node: Node) -> usize {
    node.start_position().row + 1
}

pub fn last_line(node: Node) -> usize {
    node.end_position().row + 1
}

/// Turns part of a source to spaces, so that lines and columns stay as they were.
pub fn blank(source: &mut String, range: Range<usize>) {
    let spaces: String =
        source[range.clone()].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' }).collect();
    source.replace_range(range, &spaces);
}
