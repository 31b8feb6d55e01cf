//! What steps mean, and what is said of wrong ones.

use wits_model::language::{Operator, Pending, Step, StepKind, Term, Wait, step_templates};
use wits_model::{Analysis, Edit, Entry, EntryKind, Order, Slot, Variable};

use super::{desk, errors, refuses, site, typed};

fn steps(code: &str) -> Vec<StepKind> {
    let (sketch, site) = typed(Slot::Activity, code);
    assert_eq!(errors(&sketch), []);
    Analysis::of(&sketch.project).steps(site).iter().map(|step| step.kind.clone()).collect()
}

#[test]
fn each_form_of_line_is_read() {
    use StepKind::*;
    let is_sum = |term: &Term| matches!(term, Term::Apply(Operator::Add, _));
    assert!(matches!(&steps("tries += 2")[..], [Set { value, .. }] if is_sum(&value.term)));
    assert!(matches!(&steps(" # why\r\n\r\nfail # now\r\n")[..], [Note(note), Fail] if note == "why"));
    assert!(matches!(&steps("move_to(point: live home)")[..], [Do(call)] if call.arguments[0].live));
    assert!(matches!(
        steps("hold look_around()\nlook_around\nstart(slam, 8 s)")[..],
        [Hold(_), Do(_), StartTimer { .. }]
    ));
    assert!(matches!(&steps("raise go.left(2)")[..], [Raise { values, .. }] if values.len() == 1));
    assert!(matches!(
        steps("send go after 2 s as later\ncancel later\ncancel go")[..],
        [Send { delay: Some(_), tag: Some(_), .. }, Cancel(Pending::Tag(_)), Cancel(Pending::Event(_))]
    ));
    assert!(matches!(
        steps("wait for 2 s\nwait until seen at most 3 s\nwait forever\nrun Find Cover")[..],
        [
            Wait { until: self::Wait::Time(_), timeout: None },
            Wait { until: self::Wait::Condition(_), timeout: Some(_) },
            Wait { until: self::Wait::Forever, .. },
            Run { .. }
        ]
    ));
    let text = Term::Text("a \"b\" # c\n".to_owned());
    assert!(matches!(&steps(r#"say("a \"b\" # c\n")"#)[..], [Do(call)] if call.arguments[0].value.term == text));
}

#[test]
fn ifs_gather_their_arms_and_nest() {
    let found = steps("if seen\nif dead\nfail\nend\nelse if heard\nelse\nfail\nfail\nend\nfail");
    let [StepKind::If { arms, otherwise }, StepKind::Fail] = &found[..] else { panic!("{found:?}") };
    assert_eq!([Step::flatten(&arms[0].1).len(), arms[1].1.len(), otherwise.len()], [2, 0, 2]);
}

#[test]
fn a_pattern_matches_an_event_and_those_under_it() {
    for (code, expected) in [
        ("go", &["go", "go.left"][..]),
        ("go.*", &["go", "go.left"]),
        ("go.left or hit", &["go.left", "hit"]),
        ("done.state.`Two Words`", &["Two Words"]),
    ] {
        let (sketch, site) = typed(Slot::Events, code);
        let mut expected: Vec<_> = expected.iter().map(|name| sketch.id(name)).collect();
        expected.sort();
        assert_eq!(Analysis::of(&sketch.project).events(site).unwrap().ids, expected, "{code}");
    }
}

#[test]
fn a_wrong_step_marks_its_characters_and_says_what_to_do() {
    for (code, marked, message) in [
        ("health = 1", "health", "is a sense, and this needs a memory"),
        ("tries = seen", "seen", "needs a number"),
        ("move_to(home)", "move_to", "belongs in an activity"),
        ("wait 1 s", "wait 1 s", "belongs in an activity"),
        ("say()", "say", "needs its text"),
        ("say(gap)", "gap", "quotation marks"),
        ("say(\"a\", 2)", "2", "does not take this"),
        ("say(\"a\", text: \"b\")", "\"b\"", "given twice"),
        ("say(live \"a\")", "\"a\"", "Only the arguments of a lasting action"),
        ("hold say(\"a\")", "say", "cannot be held"),
        ("say('a')", "'", "double quotation marks"),
        ("tries = 1\nend", "end", "no open \"if\""),
        ("if seen\nelse\nelse\nend", "else", "no open \"if\""),
        ("if seen and\nend", "and", "Expected a value"),
    ] {
        refuses(Slot::Entry, code, marked, message);
    }
    refuses(Slot::Entry, &"if seen\n".repeat(5000), "if seen", "at most 64 levels");
    refuses(Slot::Activity, "run Main", "Main", "cannot run itself");
}

#[test]
fn a_graphs_parameters_are_given_by_name_or_place_and_seen_only_inside_it() {
    let with = |code| {
        let sketch = typed(Slot::Activity, code).0;
        let reach = Entry::new("reach", Order::nth(99), EntryKind::Parameter(Variable::number(1.0)));
        errors(&sketch.edited([Edit::PutEntry(Entry { owner: Some(sketch.id("Find Cover")), ..reach })])).len()
    };
    assert_eq!(["run Find Cover", "run Find Cover(2)", "run Find Cover(reach: gap)"].map(with), [0; 3]);
    assert_eq!(["run Find Cover(seen)", "run Find Cover(1, 2)", "wait reach"].map(with), [1; 3]);
}

#[test]
fn every_template_is_valid_where_it_is_offered() {
    let sketch = desk().entry("wait", EntryKind::Memory(Variable::Entity)).entry("é è", EntryKind::Timer);
    for slot in [Slot::Entry, Slot::Activity] {
        let site = site(&sketch, slot);
        let templates = step_templates(&sketch.project, site);
        assert!(templates.len() > 15);
        for template in templates {
            assert_eq!(errors(&sketch.edited([Edit::SetCode { site, code: template.code }])), [], "{}", template.label);
        }
    }
}
