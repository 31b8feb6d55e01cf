//! What is offered as code is typed.

use wits_model::language::{Highlight, complete, highlight};
use wits_model::{EntryKind, Slot, Variable};

use super::{desk, site};

/// The code after each suggestion, with the cursor at `|`.
fn completed(slot: Slot, code: &str) -> Vec<String> {
    let sketch = desk().entry("odd name", EntryKind::Sense(Variable::Flag(false)));
    let (cursor, code) = (code.find('|').unwrap(), code.replace('|', ""));
    let completion = complete(&sketch.project, site(&sketch, slot), &code, cursor);
    let (before, after) = (&code[..completion.replace.start], &code[completion.replace.end..]);
    completion.suggestions.iter().map(|suggestion| format!("{before}{}{after}", suggestion.insert)).collect()
}

#[test]
fn the_first_suggestion_fits_its_place() {
    for (slot, code, expected) in [
        (Slot::Condition, "seen and HEAL|", "seen and health"),
        (Slot::Condition, "heal|ing < 3", "health < 3"),
        (Slot::Condition, "seen |", "seen and "),
        (Slot::Condition, "weather == r|", "weather == rain"),
        (Slot::Condition, "ready(|", "ready(slam"),
        (Slot::Condition, "count(|)", "count(piles)"),
        (Slot::Condition, "any(piles where am|", "any(piles where amount"),
        (Slot::Condition, "best(piles).th|", "best(piles).thing"),
        (Slot::Condition, "od|", "`odd name`"),
        (Slot::Condition, "`odd| nam` or seen", "`odd name` or seen"),
        (Slot::Condition, "in(Two W|)", "in(`Two Words`)"),
        (Slot::Condition, "on hit, no|", "on hit, noise"),
        (Slot::Condition, "on hit if se|", "on hit if seen"),
        (Slot::Events, "hit, go.l|", "hit, go.left"),
        (Slot::Events, "done.state.Tw|", "done.state.`Two Words`"),
        (Slot::Entry, "tries = 1\nsa|", "tries = 1\nsay("),
        (Slot::Entry, "raise go.|", "raise go.left"),
        (Slot::Activity, "run Find C|", "run Find Cover"),
        (Slot::Activity, "wait for hit or n|", "wait for hit or noise"),
        (Slot::Activity, "move_to(liv|", "move_to(live "),
    ] {
        assert_eq!(completed(slot, code).first().map(String::as_str), Some(expected), "{code}");
    }
}

#[test]
fn nothing_is_suggested_that_cannot_stand_there() {
    for (slot, code) in [
        (Slot::Entry, "move_|"),
        (Slot::Entry, "say(\"se|"),
        (Slot::Entry, "# se|"),
        (Slot::Condition, "gap > 1|"),
        (Slot::Activity, "run Mai|"),
    ] {
        assert_eq!(completed(slot, code), [""; 0], "{code}");
    }
}

#[test]
fn each_token_gets_its_colour() {
    use Highlight::*;
    let code = "if `if` > 2 s say(\"hi\" # end";
    let colours: Vec<Highlight> = highlight(code).into_iter().map(|(_, colour)| colour).collect();
    assert_eq!(colours, [Keyword, Name, Sign, Number, Number, Call, Sign, Text, Note]);
}
