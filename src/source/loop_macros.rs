//! C++ macros such as `FOR(i, n)`, which no grammar can know to be loops.

use std::ops::Range;

use tree_sitter::Node;

const PLAIN_LOOP: &str = "for(;;)";

/// One use of a loop macro.
pub struct LoopMacro {
    pub span: Range<usize>,
    /// The name of the counter, if the macro declares its first argument as one.
    pub counter: Option<String>,
}

/// The source with a plain loop of the same length for each use of these macros, and those uses.
pub fn as_plain_loops<'t>(
    source: &str,
    leaves: &[Node],
    definitions: impl Iterator<Item = Node<'t>>,
) -> (String, Vec<LoopMacro>) {
    let text = |node: Node| source.get(node.byte_range()).unwrap_or_default();
    let mut plain = source.to_owned();
    let mut uses = Vec::new();
    for definition in definitions {
        let field = |name| definition.child_by_field_name(name).map_or("", text);
        let counter = format!("int {}", first_argument(field("parameters")));
        let declares_counter = field("value").split(['(', '=']).any(|it| it.trim() == counter);
        let is_use = |leaf: &&Node| {
            leaf.start_byte() >= definition.end_byte() && text(**leaf) == field("name")
        };
        for name in leaves.iter().filter(is_use) {
            let Some(arguments) = bracketed(&plain[name.end_byte()..]) else { continue };
            let span = name.start_byte()..name.end_byte() + arguments.len();
            if span.len() >= PLAIN_LOOP.len() && !arguments.contains('\n') {
                let counter = declares_counter.then(|| first_argument(arguments).to_owned());
                plain.replace_range(span.clone(), &format!("{PLAIN_LOOP:0$}", span.len()));
                uses.push(LoopMacro { span, counter });
            }
        }
    }
    (plain, uses)
}

fn first_argument(list: &str) -> &str {
    list.split(['(', ',', ')']).nth(1).unwrap_or_default().trim()
}

/// The start of a text, up to the end of the brackets that it opens with.
fn bracketed(text: &str) -> Option<&str> {
    if !text.trim_start_matches(' ').starts_with('(') {
        return None;
    }
    let mut open = 0;
    let closes = |character| {
        open += i32::from(character == '(') - i32::from(character == ')');
        open == 0 && character == ')'
    };
    Some(&text[..=text.find(closes)?])
}
