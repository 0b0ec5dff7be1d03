//! Syntax highlighting: tells keywords, names, literals and comments apart by their node kinds.

use tree_sitter::Node;

use super::tokens::{HighlightedSource, TokenClass, TokenSpan};
use super::tree::{Syntax, descendants};
use crate::locale::text::strip_controls;

pub fn highlight(file_name: &str, syntax: &Syntax) -> HighlightedSource {
    let is_in_macro =
        |node: &Node| syntax.loop_macros.iter().any(|it| it.span.contains(&node.start_byte()));
    let mut tokens: Vec<TokenSpan> = Vec::new();
    for node in descendants(syntax.root()).filter(|node| !is_in_macro(node)) {
        let is_within_last = tokens.last().is_some_and(|last| node.start_byte() < last.span.end);
        if !is_within_last && let Some(class) = class_of(node) {
            tokens.push(TokenSpan { span: node.byte_range(), class });
        }
    }
    HighlightedSource { name: strip_controls(file_name), text: syntax.source.into(), tokens }
}

fn class_of(node: Node) -> Option<TokenClass> {
    let kind = node.kind();
    let is_word = kind.trim_start_matches('#').chars().all(char::is_alphabetic);
    match kind {
        _ if !node.is_named() => is_word.then_some(TokenClass::Keyword),
        "comment" | "line_comment" | "block_comment" => Some(TokenClass::Comment),
        "string"
        | "template_string"
        | "regex"
        | "system_lib_string"
        | "integer"
        | "float"
        | "number"
        | "true"
        | "false"
        | "none"
        | "null"
        | "undefined"
        | "character_literal"
        | "char_literal"
        | "number_literal"
        | "string_literal"
        | "null_literal"
        | "decimal_integer_literal" => Some(TokenClass::Literal),
        "primitive_type" | "boolean_type" | "void_type" | "this" => Some(TokenClass::Keyword),
        "type_identifier" => Some(TokenClass::Name),
        _ => {
            let is_called = kind.ends_with("identifier")
                && node.next_sibling().is_some_and(|next| {
                    matches!(
                        next.kind(),
                        "argument_list"
                            | "arguments"
                            | "formal_parameters"
                            | "parameter_list"
                            | "parameters"
                    )
                });
            is_called.then_some(TokenClass::Name)
        }
    }
}
