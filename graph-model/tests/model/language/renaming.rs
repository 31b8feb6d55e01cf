//! Code that follows a rename.

use wits_model::machine::State;
use wits_model::rules::{RuleNode, RuleNodeKind};
use wits_model::*;

use super::{desk, errors, site, typed};
use wits_sketch::Sketch;

/// The edit that gives anything with a name another.
pub fn rename(project: &Project, id: Id, name: &str) -> Edit {
    let name = name.to_owned();
    if let Some(graph) = project.graphs.get(id) {
        return Edit::PutGraph(Graph { name, ..graph.clone() });
    }
    match project.graph_of(id).map(|graph| (graph.id, &graph.body)) {
        Some((graph, Body::Machine(it))) => {
            return Edit::put(graph, State { name, ..it.states.get(id).unwrap().clone() });
        }
        Some((graph, Body::Rules(it))) => {
            return Edit::put(graph, RuleNode { kind: RuleNodeKind::Fact(name), ..it.nodes.get(id).unwrap().clone() });
        }
        _ => {}
    }
    let changed = project.vocabulary.iter().cloned().find_map(|mut entry| {
        *match &mut entry.kind {
            _ if entry.id == id => &mut entry.name,
            EntryKind::Choice(options) => &mut options.iter_mut().find(|it| it.id == id)?.name,
            EntryKind::List(List { fields, .. }) | EntryKind::Action(Action { parameters: fields, .. }) => {
                &mut fields.iter_mut().find(|it| it.id == id)?.name
            }
            _ => return None,
        } = name.clone();
        Some(entry)
    });
    Edit::PutEntry(changed.unwrap())
}

fn column(sketch: &Sketch, position: usize) -> Id {
    sketch.project.vocabulary.get(sketch.id("piles")).unwrap().kind.fields()[position].id
}

#[test]
fn a_rename_rewrites_the_name_and_nothing_else() {
    for (slot, code, old, new, expected) in [
        (Slot::Condition, "seen  ||seen # seen", "seen", "看见", "看见  ||看见 # seen"),
        (Slot::Condition, "seen", "seen", "and", "`and`"),
        (Slot::Condition, "seen", "seen", "a `b`", "`a ``b```"),
        (Slot::Condition, "not`seen`and dead", "seen", "saw", "not saw and dead"),
        (Slot::Condition, "in(Two Words)", "Two Words", "One", "in(One)"),
        (Slot::Events, "done.state.`Two Words`", "Two Words", "a.b", "done.state.`a.b`"),
        (Slot::Events, "go.left, hit", "go.left", "turn.left", "turn.left, hit"),
        (Slot::Entry, "say(\"say\")", "say", "end", "`end`(\"say\")"),
        (Slot::Entry, "raise go.left(gap: gap)", "gap", "far", "raise go.left(far: far)"),
        (Slot::Activity, "run Find Cover", "Find Cover", "Hide (2)", "run `Hide (2)`"),
        // Code with an error in it follows too.
        (Slot::Condition, "seen and (", "seen", "saw", "saw and ("),
        (Slot::Condition, "mni(gap, 1) > oops + gap", "gap", "far", "mni(far, 1) > oops + far"),
        (Slot::Condition, "in(Two Words) and", "Two Words", "One", "in(One) and"),
        (Slot::Events, "hit, go.left,", "go.left", "turn", "hit, turn,"),
        (Slot::Events, "go, go.left,", "go", "turn", "turn, go.left,"),
        (Slot::Activity, "run Find Cover(", "Find Cover", "Hide", "run Hide("),
    ] {
        let (sketch, site) = typed(slot, code);
        let renamed = sketch.edited([rename(&sketch.project, sketch.id(old), new)]);
        assert_eq!(renamed.project.code(site).unwrap(), expected);
    }
}

#[test]
fn two_names_can_change_places() {
    let (sketch, site) = typed(Slot::Condition, "seen and not heard");
    let swap = [("seen", "heard"), ("heard", "seen")].map(|(old, new)| rename(&sketch.project, sketch.id(old), new));
    assert_eq!(sketch.edited(swap).project.code(site).unwrap(), "heard and not seen");
}

#[test]
fn a_name_that_is_empty_taken_or_on_two_lines_is_refused() {
    let sketch = desk();
    let renamed = |name| sketch.project.edited([rename(&sketch.project, sketch.id("seen"), name)]);
    for (name, reason) in [(" ", "empty"), ("heard", "taken"), ("safe", "taken"), ("a\nb", "one line")] {
        assert!(renamed(name).unwrap_err().to_string().contains(reason), "{name}");
    }
    assert!(renamed("noise").is_ok(), "events and values do not clash");
}

#[test]
fn a_name_that_would_hide_another_in_some_code_is_refused() {
    let sketch = typed(Slot::Condition, "any(piles where amount > gap) and gap > 1").0;
    let is_refused = |edit| matches!(sketch.project.edited([edit]), Err(EditError::Refused(_)));
    assert!(is_refused(rename(&sketch.project, column(&sketch, 2), "gap")));
    assert!(is_refused(rename(&sketch.project, sketch.id("gap"), "distance")));
    assert!(!is_refused(rename(&sketch.project, column(&sketch, 2), "health")));
    let mut piles = sketch.project.vocabulary.get(sketch.id("piles")).unwrap().clone();
    let EntryKind::List(list) = &mut piles.kind else { panic!("piles is a list") };
    list.fields.push(Field::new("gap", Type::Number));
    assert!(is_refused(Edit::PutEntry(piles)));
}

#[test]
fn a_name_that_would_change_who_hears_an_event_is_refused() {
    let sketch = typed(Slot::Events, "go").0;
    let renamed = |old, new| sketch.project.edited([rename(&sketch.project, sketch.id(old), new)]);
    for (old, new) in [("go.left", "left"), ("noise", "go.loud"), ("go", "walk")] {
        assert!(renamed(old, new).unwrap_err().to_string().contains("which events are waited for in Here's reaction"));
    }
    assert!(renamed("go.left", "go.west").is_ok());
}

/// What all code resolves to, without the places and spellings that a rename does change.
fn meanings(project: &Project) -> Vec<String> {
    let analysis = Analysis::of(project);
    let meaning = |site| {
        let events = analysis.events(site).map(|events| &events.ids);
        let text = format!("{:?}", (analysis.expression(site), analysis.steps(site), events, analysis.named(site)));
        let without = |text: &str, from: &str, to: char| -> String {
            let mut parts = text.split(from);
            parts.next().into_iter().chain(parts.map(|part| part.split_once(to).unwrap().1)).collect()
        };
        without(&without(&text, "span: ", '}'), "patterns: ", ']')
    };
    project.codes().map(|(site, _)| meaning(site)).collect()
}

#[test]
fn no_run_of_renames_changes_what_code_means() {
    const NAMES: &str = "gap|amount|range|rain|weather|seen|hit|Here|and|If|end|run|live|time|in|min|count|ready|most|s|ms|x|\
        later|done|state|yes|no|none|otherwise|wait|2|2 s|1e5|a b| a|a  b|a.1|`|``a|#|\"|(|a)|*|-|=|守卫|é|e\u{301}|🙂|\u{301}|_";
    let activity = "tries += gap*2 # gap\nhold move_to(point: live home)\nif hurt and safe\nsay(\"gap\")\n\
        else if rain==weather\nraise go.left(gap: alarm)\nend\nsend hit after gap as later\ncancel later\ncancel noise\n\
        start(slam, gap)\nwait for hit,noise at most remaining(slam)\nwait gap\nlook_around\nrun Find Cover";
    let condition =
        "any(piles where amount>gap) and best(piles by lowest distance).thing!=enemy or in(Two Words) or gap<1";
    let (mut made, mut refused) = (0, 0);
    for seed in 0..16 {
        Id::seed(seed);
        let sketch = desk().tree("Pick", &["q = weather", "X = do", "q > X: sun, rain", "q > X: snow"]);
        let codes =
            [(Slot::Activity, activity), (Slot::Condition, condition), (Slot::Events, "done.state.`Two Words`")];
        let sketch =
            sketch.edited(codes.map(|(slot, code)| Edit::SetCode { site: site(&sketch, slot), code: code.into() }));
        assert_eq!(errors(&sketch), []);
        let named: Vec<Id> = Analysis::of(&sketch.project).uses().iter().map(|found| found.target).collect();
        let (expected, mut project) = (meanings(&sketch.project), sketch.project);
        for _ in 0..25 {
            let name = fastrand::choice(NAMES.split('|').collect::<Vec<_>>()).unwrap();
            match project.edited([rename(&project, *fastrand::choice(&named).unwrap(), name)]) {
                Ok(renamed) => (project, made) = (renamed, made + 1),
                Err(_) => refused += 1,
            }
            assert!(meanings(&project) == expected, "seed {seed}, {name}: {:#?}", meanings(&project));
        }
    }
    assert!(made > 3 * refused && refused > 0, "{made} renames were made and {refused} refused");
}
