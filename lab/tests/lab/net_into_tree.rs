//! Turning a net into a tree.

use wits_lab::net::{Likeness, Seat};
use wits_model::tree::Decides;
use wits_model::{Analysis, Body, Edit, EntryKind, Id, Project, Variable};

use crate::nets::{net, ring, trained};
use crate::nets_again::{again, guard};
use crate::rig::{answers, examples, leaves_run, problems, tree};
use crate::worked::{arena, weather};

fn last(project: &Project) -> Id {
    project.graphs.ordered().pop().unwrap().id
}

fn turned(project: &Project, depth: Option<usize>, seat: Seat) -> (Likeness, Project) {
    let likeness = Likeness::of(project, last(project), depth).unwrap();
    let edits = likeness.seated(project, seat).unwrap().edits;
    (likeness, project.edited(edits).unwrap())
}

#[test]
fn the_arena_net_reads_as_its_rules_and_the_tree_takes_its_place() {
    let before = trained(&arena());
    let (likeness, after) = turned(&before, None, Seat::Instead);
    assert_eq!(likeness.agreement_text(), "100% of all 16 cases");
    assert_eq!(
        likeness.outline()[..4],
        ["dead is yes: spawn", "dead is no", "  low_health is yes", "    enemy is yes: retreat"]
    );
    assert_eq!((leaves_run(&after, &examples(&arena())), problems(&after)), (answers(&examples(&arena())), vec![]));
    assert_eq!((&after.brains, tree(&after).nodes.len()), (&before.brains, 6 + 5));
    assert!(net(&before).layers()[2].iter().all(|output| tree(&after).nodes.contains(output.id)));
    assert_eq!(turned(&before, Some(1), Seat::Instead).0.agreement_text(), "68.7% of all 16 cases");
}

#[test]
fn the_inputs_of_one_choice_become_one_question() {
    let before = trained(&weather());
    let (likeness, after) = turned(&before, Some(9), Seat::Instead);
    assert_eq!(likeness.agreement_text(), "100% of all 36 cases");
    assert!(likeness.outline().iter().any(|line| line.trim().starts_with("outlook is overcast")));
    assert_eq!((leaves_run(&after, &examples(&weather())), problems(&after)), (answers(&examples(&weather())), vec![]));
}

#[test]
fn the_share_that_is_told_is_the_share_on_which_the_exports_agree() {
    let (before, cases) = (trained(&ring(1000, 0.0, 1)), examples(&ring(3000, 0.0, 2)));
    let by_net = leaves_run(&before, &cases);
    let [shallow, usual] = [Some(2), None].map(|depth| {
        let (likeness, after) = turned(&before, depth, Seat::Instead);
        let share = leaves_run(&after, &cases).iter().zip(&by_net).filter(|(a, b)| a == b).count() as f64 / 3000.0;
        assert!((likeness.agreement.accuracy() - share).abs() < 0.025, "{share} {:?}", likeness.agreement);
        assert!(!likeness.is_exhaustive && likeness.tree.questions() <= 15);
        let bounds = likeness.outline().into_iter().filter_map(|it| Some(it.split_once("east < ")?.1.to_owned()));
        assert!(Vec::from_iter(bounds.map(|it| it.contains('.'))).iter().all(|has_decimals| !has_decimals));
        share
    });
    assert!(shallow < 0.8 && usual > 0.92, "{shallow} {usual}");
}

#[test]
fn a_tree_beside_the_net_has_its_parameters_and_decides_when_it_does() {
    let mut sketch = guard(&["health < nerve"]).local("nerve", EntryKind::Parameter(Variable::number(40.0)));
    sketch.project.graphs.rewrite(|graph| {
        let Body::Net(net) = &mut graph.body else { return };
        net.decides = Decides::Every("2 s".into());
    });
    let (before, _) = again(&sketch.project, &examples("health,act\n39,hide\n40,fight\n")).unwrap();
    let (likeness, after) = turned(&before, None, Seat::Beside);
    assert_eq!(likeness.outline(), ["health < nerve is yes: Take cover", "health < nerve is no: Fight"]);
    assert_eq!((after.name_of(last(&after)), &tree(&after).decides), ("Guard as a tree".into(), &net(&before).decides));
    assert!(!Analysis::of(&after).has_errors(), "{:?}", problems(&after));
    assert_eq!(after.edited([Edit::Remove(vec![last(&after)])]).unwrap(), before);
}

#[test]
fn a_net_that_is_untrained_or_broken_is_refused() {
    let reason = |project: &Project| Likeness::of(project, last(project), None).unwrap_err().to_string();
    assert!(reason(&guard(&["seen"]).project).contains("Train it first"));
    let project = trained(&arena());
    let spawn = project.vocabulary.iter().find(|it| it.name == "spawn").unwrap().id;
    assert!(reason(&project.edited([Edit::Remove(vec![spawn])]).unwrap()).contains("has an error. Mend it first"));
}
