//! What expressions mean, and what is said of wrong ones.

use wits_model::language::{Expression, Term};
use wits_model::{Analysis, Site, Slot, Type};

use super::{desk, errors, refuses, typed};

fn resolved(code: &str) -> Expression {
    let (sketch, site) = typed(Slot::Formula, code);
    Analysis::of(&sketch.project).expression(site).cloned().unwrap_or_else(|| panic!("{code}: {:?}", errors(&sketch)))
}

/// Operators in brackets before their operands, and names as written.
fn shape(code: &str, expression: &Expression) -> String {
    match &expression.term {
        Term::Apply(operator, operands) => {
            let operands: Vec<String> = operands.iter().map(|operand| shape(code, operand)).collect();
            format!("({operator:?} {})", operands.join(" "))
        }
        Term::Number(number) => number.to_string(),
        _ => code[expression.span.clone()].to_owned(),
    }
}

#[test]
fn operators_bind_as_in_arithmetic_and_units_are_worked_out() {
    for (code, expected) in [
        ("1 + 2 * 3", "(Add 1 (Multiply 2 3))"),
        ("(1 + 2) × 3", "(Multiply (Add 1 2) 3)"),
        ("8 - 2 − 1", "(Subtract (Subtract 8 2) 1)"),
        ("8 / 2 % 3", "(Remainder (Divide 8 2) 3)"),
        ("-gap * -2", "(Multiply (Negate gap) -2)"),
        ("seen or heard and not dead", "(Any seen (All heard (Not dead)))"),
        ("seen || heard && !dead", "(Any seen (All heard (Not dead)))"),
        ("not gap < 3", "(Not (Less gap 3))"),
        ("gap + 1 ≥ 2 and gap = 3", "(All (AtLeast (Add gap 1) 2) (Equal gap 3))"),
        ("250 ms + 2s + 3 m + 90 deg", "(Add (Add (Add 0.25 2) 3) 90)"),
        (".5 + 1e3", "(Add 0.5 1000)"),
        ("-home.x", "(Negate (X home))"),
        ("rain == weather", "(Equal rain weather)"),
        ("`seen`? # a note", "`seen`"),
    ] {
        assert_eq!(shape(code, &resolved(code)), expected);
    }
}

#[test]
fn expressions_have_the_types_of_their_parts() {
    for (code, ty) in [
        ("2 * home - home / 2", Type::Point),
        ("angle(direction(home, point(1, 2, 3)), flat(home))", Type::Number),
        ("best(piles where amount > 0 by lowest distance).thing", Type::Entity),
        ("count(piles) + remaining(slam) + time + dt + time_in_state", Type::Number),
        ("in(Two Words) and ready(slam) and safe and weather == \"snow\" and enemy != none", Type::Flag),
    ] {
        assert_eq!(resolved(code).ty, ty, "{code}");
    }
}

#[test]
fn an_error_marks_its_characters_and_says_what_to_do() {
    for (code, marked, message) in [
        ("helth < 3", "helth", "Did you mean health?"),
        ("health", "health", "Compare it with something"),
        ("enemy", "enemy", "enemy != none"),
        ("seen and", "and", "Expected a value after this."),
        ("(seen", "seen", "a closing bracket"),
        ("seen)", ")", "closes nothing"),
        ("1 < gap < 3", "<", "Join two comparisons"),
        ("weather == hail", "hail", "not an option of Sky"),
        ("weather == 1", "1", "an option of Sky"),
        ("home + 1 == home", "home + 1", "Points can be added to points"),
        ("home.w > 0", "w", "x, y and z"),
        ("min(1) > 0", "min(1)", "min(a, b)"),
        ("mni(1, 2) > 0", "mni", "Did you mean min?"),
        ("slam", "slam", "ready(slam)"),
        ("ready(gap)", "gap", "needs a timer"),
        ("piles", "piles", "count(piles)"),
        ("best(piles) > 1", "best(piles)", "which column"),
        ("amount > 1", "amount", "no value called amount"),
        ("in(Nowhere)", "Nowhere", "no state"),
        ("happened(hit)", "happened(hit)", "trees and rules"),
        ("say\u{a0}(1)", "say", "gives no value"),
        ("gap > 1e99", "1e99", "too large"),
        ("`seen", "`seen", "closing `"),
        ("seen @", "@", "no meaning"),
    ] {
        refuses(Slot::Condition, code, marked, message);
    }
}

#[test]
fn the_fixes_for_an_unknown_name_mend_it() {
    for (slot, code, fix) in [
        (Slot::Condition, "helth < 3", "Use health"),
        (Slot::Condition, "not`sen`", "Use seen"),
        (Slot::Condition, "stamina < 3", "Create the sense stamina"),
        (Slot::Condition, "weather == hail", "Add the option hail"),
        (Slot::Condition, "ready(dash)", "Create the timer dash"),
        (Slot::Events, "door.open", "Create the event door.open"),
        (Slot::Entry, "spot = home", "Create the memory spot"),
        (Slot::Entry, "if seen\ntries = 1", "Add \"end\""),
        (Slot::Activity, "throw(live home, 2, 3)", "Create the action throw"),
    ] {
        assert_eq!(errors(&typed(slot, code).0.fixed(fix)), [], "{code}");
    }
}

#[test]
fn formulas_read_each_other_in_any_order_but_not_in_a_ring() {
    assert_eq!(errors(&desk().formula("a", "b + 1").formula("b", "c * 2").formula("c", "gap")), []);
    let ring = errors(&desk().formula("a", "b + 1").formula("b", "a * 2").formula("c", "a"));
    let mut messages: Vec<&str> = ring.iter().map(|error| error.message.as_str()).collect();
    messages.sort();
    let itself = "This formula depends on itself.";
    assert_eq!(messages, [itself, itself, "a is a formula with an error in it. Mend that first."]);
}

#[test]
fn a_formula_may_be_called_like_an_option_or_a_column() {
    let sketch = desk()
        .formula("wet", "rain or weather == snow")
        .formula("rain", "weather == rain")
        .formula("snow", "wet and not rain")
        .formula("amount", "best(piles where amount > 0).amount")
        .formula("rich", "amount > 9");
    assert_eq!(errors(&sketch), []);
    assert_eq!(Analysis::of(&sketch.project).expression(Site::formula(sketch.id("snow"))).unwrap().ty, Type::Flag);
}

#[test]
fn depth_is_limited_with_an_error_and_not_a_crash() {
    let nested = |open: &str, close: &str, n| format!("{}gap{}", open.repeat(n), close.repeat(n));
    assert_eq!(resolved(&nested("abs(", ")", 64)).ty, Type::Number);
    assert_eq!(resolved(&nested("", " + 1", 150)).ty, Type::Number);
    assert_eq!(resolved(&format!("seen{}", " or seen".repeat(5000))).ty, Type::Flag);
    for (open, close) in
        [("(", ")"), ("abs(", ")"), ("-", ""), ("not ", ""), ("", " + 1"), ("", ".x"), ("count(piles where ", ")")]
    {
        let errors = errors(&typed(Slot::Formula, &nested(open, close, 20_000)).0);
        assert!(matches!(&errors[..], [error] if error.message.contains("at most")), "{open}{close}");
    }
}
