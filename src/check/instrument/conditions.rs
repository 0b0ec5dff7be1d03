//! Logs each test of a condition as it is made, and the values that it compares or looks up.
//!
//! `and` and `or` stay outside the probes, so the order of evaluation is kept, and Java still knows
//! which variables are assigned on which branch.

use tree_sitter::Node;

use super::expressions::{
    NAMES, as_call, as_definition, is_literal, operator_of, without_brackets,
};
use super::tables::{ConditionSite, NameOnLine, OperandRole, TestOutcomes, TestSite};
use super::writer::ProbeWriter;
use crate::check::languages::functions::FUNCTIONS;
use crate::source::Language;
use crate::source::tree::{Syntax, children, descendants, first_line};

const COMPARISONS: [&str; 8] = ["==", "!=", "===", "!==", "<", "<=", ">", ">="];

pub fn probe(writer: &mut ProbeWriter, node: Node) {
    if let Some(condition) = condition_of(writer.syntax, node).map(without_brackets)
        && can_be_probed(condition)
    {
        let counts = node.kind() == "for_statement";
        writer.tables.conditions.push(ConditionSite { quotation: writer.quote(condition), counts });
        probe_tests(writer, condition, TestOutcomes { if_true: Some(true), if_false: Some(false) });
    }
    if let Some(lookup) = as_lookup(writer.syntax, node) {
        probe_lookup(writer, &lookup);
    }
    if let Some([name, value]) = as_definition(node)
        && may_be_flag(writer, without_brackets(value))
    {
        let name = writer.syntax.text(name).into();
        writer.tables.flags.push(NameOnLine { name, line: Some(first_line(node)) });
    }
}

fn may_be_flag(writer: &ProbeWriter, value: Node) -> bool {
    const QUANTIFIERS: [&str; 7] =
        ["any", "all", "some", "every", "anyMatch", "allMatch", "noneMatch"];
    let may_give_verdict = as_call(writer.syntax, value).is_some_and(|call| {
        writer.tables.parameters.contains_key(call.name) || QUANTIFIERS.contains(&call.name)
    });
    is_literal(value)
        || may_give_verdict
        || is_boolean(writer.syntax, value)
        || matches!(value.kind(), "conditional_expression" | "ternary_expression")
}

/// The condition that a node branches on, or the boolean that it gives back.
fn condition_of<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<Node<'t>> {
    let if_boolean = |value: Option<Node<'t>>| value.filter(|it| is_boolean(syntax, *it));
    match node.kind() {
        "if_statement" if syntax.text(node).starts_with("if constexpr") => None,
        "conditional_expression" if syntax.language == Language::Python => {
            children(node).get(1).copied()
        }
        "if_statement"
        | "elif_clause"
        | "while_statement"
        | "do_statement"
        | "for_statement"
        | "conditional_expression"
        | "ternary_expression" => node.child_by_field_name("condition"),
        "if_clause" => children(node).pop(),
        "return_statement" => if_boolean(children(node).pop()),
        "generator_expression" | "list_comprehension" => {
            if_boolean(node.child_by_field_name("body"))
        }
        // A function's node stands for the expression that is its whole body.
        _ if node.parent().is_some_and(|it| {
            FUNCTIONS.contains(&it.kind()) && it.child_by_field_name("body") == Some(node)
        }) =>
        {
            if_boolean(Some(node))
        }
        _ => None,
    }
}

fn can_be_probed(condition: Node) -> bool {
    let declares = |node: Node| {
        matches!(node.kind(), "condition_clause" | "declaration" | "empty_statement")
            // A Java pattern's variable would no longer be in scope.
            || node.kind() == "instanceof_expression" && children(node).len() > 2
    };
    !is_literal(condition) && !descendants(condition).any(declares)
}

fn is_boolean(syntax: &Syntax, node: Node) -> bool {
    let node = without_brackets(node);
    let operator = operator_of(syntax, node);
    let is_quantifier =
        || as_call(syntax, node).is_some_and(|it| ["all", "any"].contains(&it.name));
    match Logic::of(syntax, node) {
        // A comparator such as `a.x - b.x || a.y - b.y` gives a number.
        Some(Logic::Or(sides)) => {
            sides.iter().all(|it| operator_of(syntax, without_brackets(*it)) != "-")
        }
        Some(_) => true,
        None => {
            node.kind() == "comparison_operator"
                || COMPARISONS.contains(&operator)
                || as_lookup(syntax, node).is_some_and(|it| it.result_if_found.is_some())
                || is_quantifier()
        }
    }
}

enum Logic<'t> {
    And([Node<'t>; 2]),
    Or([Node<'t>; 2]),
    Not(Node<'t>),
}

impl<'t> Logic<'t> {
    fn of(syntax: &Syntax, node: Node<'t>) -> Option<Self> {
        match (operator_of(syntax, node), &children(node)[..]) {
            ("and" | "&&", &[left, right]) => Some(Self::And([left, right])),
            ("or" | "||", &[left, right]) => Some(Self::Or([left, right])),
            ("not" | "!", &[inner]) => Some(Self::Not(without_brackets(inner))),
            _ => None,
        }
    }
}

fn probe_tests(writer: &mut ProbeWriter, node: Node, outcomes: TestOutcomes) {
    let node = without_brackets(node);
    let TestOutcomes { if_true, if_false } = outcomes;
    match Logic::of(writer.syntax, node) {
        Some(Logic::And([left, right])) => {
            probe_tests(writer, left, TestOutcomes { if_true: None, if_false });
            probe_tests(writer, right, outcomes);
        }
        Some(Logic::Or([left, right])) => {
            probe_tests(writer, left, TestOutcomes { if_true, if_false: None });
            probe_tests(writer, right, outcomes);
        }
        Some(Logic::Not(inner)) if Logic::of(writer.syntax, inner).is_some() => {
            probe_tests(writer, inner, TestOutcomes { if_true: if_false, if_false: if_true })
        }
        // A plain `not` is read as a part of its test.
        Some(Logic::Not(inner)) => probe_test(writer, node, inner, outcomes),
        None => probe_test(writer, node, node, outcomes),
    }
}

/// `inner` is the test without its `not`, if it has one.
fn probe_test(writer: &mut ProbeWriter, test: Node, inner: Node, outcomes: TestOutcomes) {
    let syntax = writer.syntax;
    let cast = if syntax.language == Language::Cpp { "(bool)" } else { "" };
    let number = writer.tables.tests.len();
    writer.wrap(test, format!(" {}({number}, {cast}(", writer.probe("test")), "))");

    let lookup = as_lookup(syntax, inner);
    let mut operands = Vec::new();
    if lookup.is_none() {
        for operand in compared_in(syntax, inner).into_iter().filter(|it| !is_constant(*it)) {
            let number = writer.add_operand(operand, OperandRole::Compared);
            writer.wrap_operand(operand, number);
            operands.push(number);
        }
    }
    let condition = writer.tables.conditions.len() - 1;
    writer.tables.tests.push(TestSite {
        condition,
        quotation: writer.quote(test),
        line: first_line(test),
        is_first: writer.tables.tests.last().is_none_or(|last| last.condition != condition),
        outcomes,
        result_if_found: lookup.and_then(|it| it.result_if_found).map(|it| it == (test == inner)),
        iterates: descendants(test)
            .any(|it| it.kind() == "for_in_clause" || FUNCTIONS.contains(&it.kind())),
        operands,
    });
}

/// Whether the source already shows the value, as in `(".", "*")`.
fn is_constant(node: Node) -> bool {
    match node.kind() {
        "tuple" | "list" | "set" => children(node).into_iter().all(is_constant),
        _ => is_literal(node),
    }
}

/// The expressions whose values explain a test's result.
fn compared_in<'t>(syntax: &Syntax<'t>, test: Node<'t>) -> Vec<Node<'t>> {
    if test.kind() == "comparison_operator" || COMPARISONS.contains(&operator_of(syntax, test)) {
        return children(test).into_iter().map(without_brackets).collect();
    }
    match as_call(syntax, test) {
        Some(call) if call.name == "equals" && call.arguments.len() == 1 => {
            call.receiver.into_iter().chain(call.arguments).collect()
        }
        Some(_) => Vec::new(),
        None => vec![test],
    }
}

/// A search for one item in a named collection.
pub struct LookupExpression<'t> {
    pub collection: Node<'t>,
    item: Node<'t>,
    /// `None` if the result is not a truth, as with `indexOf`.
    result_if_found: Option<bool>,
}

pub fn as_lookup<'t>(syntax: &Syntax<'t>, node: Node<'t>) -> Option<LookupExpression<'t>> {
    let lookup = if let Some(call) = as_call(syntax, node) {
        let result_if_found = match (syntax.language, call.name) {
            (Language::JavaScript, "has" | "includes")
            | (Language::Java, "contains" | "containsKey")
            | (Language::Cpp, "count" | "contains") => Some(true),
            (Language::JavaScript | Language::Java, "indexOf") | (Language::Cpp, "find") => None,
            _ => return None,
        };
        let [item] = call.arguments[..] else { return None };
        LookupExpression { collection: call.receiver?, item, result_if_found }
    } else {
        let operator = match node.kind() {
            "comparison_operator" => syntax.field_text(node, "operators"),
            _ => operator_of(syntax, node),
        };
        let [item, collection] = children(node)[..] else { return None };
        let result_if_found = operator.ends_with("in").then_some(operator == "in")?;
        LookupExpression { collection, item, result_if_found: Some(result_if_found) }
    };
    let is_plain = !matches!(lookup.item.kind(), "null_literal" | "spread_element");
    (is_plain && NAMES.contains(&lookup.collection.kind())).then_some(lookup)
}

fn probe_lookup(writer: &mut ProbeWriter, lookup: &LookupExpression) {
    let collection = writer.syntax.text(lookup.collection);
    let has_braces = lookup.item.kind() == "initializer_list";
    let pieces = if has_braces { children(lookup.item) } else { vec![lookup.item] };
    if pieces.iter().any(|piece| piece.kind() == "initializer_list") {
        return;
    }
    let first = writer.tables.operands.len();
    let braces = has_braces.then_some(first..first + pieces.len());
    for piece in pieces {
        let role = OperandRole::Sought { collection: collection.into(), braces: braces.clone() };
        let number = writer.add_operand(piece, role);
        writer.wrap_operand(piece, number);
    }
    writer.followed.insert(lookup.collection.id());
}
