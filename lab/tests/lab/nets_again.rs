//! Training a net that is in a project already.

use wits_lab::net::{Options, Shape, Training};
use wits_lab::{Examples, LabError, Progress};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Activity, Body, Edit, Order, Project, Range};
use wits_sketch::Sketch;

use crate::nets::{inputs, net, trained};
use crate::rig::{answers, examples, leaves_run};
use crate::teaching::Class;
use crate::worked::arena;

/// With no weights. An output is its name and its activity, and a number's range is 0 to 100.
pub fn drawn(inputs: &[&str], hidden: usize, outputs: &[(&str, &str)]) -> Body {
    let inputs =
        inputs.iter().map(|it| NeuronKind::Input { code: (*it).into(), range: Range { min: 0.0, max: 100.0 } });
    let output =
        |(name, code): &(&str, &str)| NeuronKind::Output { name: (*name).into(), activity: Activity::new(*code) };
    let kinds = inputs.chain(vec![NeuronKind::Hidden { layer: 0 }; hidden]).chain(outputs.iter().map(output));
    let neurons = kinds.enumerate().map(|(place, kind)| Neuron::new(Order::nth(place), kind)).collect();
    Body::Net(Net { neurons, ..Net::default() })
}

pub fn guard(inputs: &[&str]) -> Sketch {
    let sketch = Sketch::new().lasting(&["hide", "fight"]).formula("hurt", "health < alarm * 3");
    sketch.graph("Guard", drawn(inputs, 6, &[("Take cover", "hide()"), ("Fight", "fight()")]))
}

/// The last graph.
pub fn again(project: &Project, examples: &Examples) -> Result<(Project, Vec<String>), LabError> {
    let training = Training { examples, options: &Options::default(), progress: &Progress::default() };
    let (_, addition) = training.within(project, Some(project.graphs.ordered().pop().unwrap().id), |_| ())?;
    Ok((project.edited(addition.edits)?, addition.remarks))
}

#[test]
fn only_the_weights_change() {
    let before = trained(&arena());
    let other = examples(&arena().replace("chase", "X").replace("wander", "chase").replace('X', "wander"));
    let (after, remarks) = again(&before, &other).unwrap();
    assert_eq!((leaves_run(&after, &other), remarks), (answers(&other), vec![]));
    let bare = |project: &Project| {
        let mut project = project.clone();
        project.graphs.rewrite(|graph| {
            let Body::Net(net) = &mut graph.body else { return };
            net.neurons.rewrite(|it| (it.bias, it.weights) = Default::default());
        });
        project
    };
    assert_eq!(bare(&after), bare(&before));
}

#[test]
fn inputs_are_worked_out_from_the_columns_that_they_read() {
    let project = guard(&["hurt", "weather == snow or seen", "max(gap - 10, 0)"]).project;
    let mut table = "Gap,health,Seen,weather,act\n".to_owned();
    for case in 0..48 {
        let (gap, health, seen) = ([5, 90][case % 2], [10, 29, 30, 80][case / 2 % 4], case / 8 % 2 == 1);
        let weather = ["snow", "sun", "rain"][case / 16];
        let hides = (health < 30) != (weather == "snow" || seen) && gap < 50;
        table += &format!("{gap},{health},{seen},{weather},{}\n", if hides { "Take cover" } else { "Fight" });
    }
    let (after, remarks) = again(&project, &examples(&table)).unwrap();
    assert_eq!((leaves_run(&after, &examples(&table)), remarks), (answers(&examples(&table)), vec![]));
    // An answer may name the action, and a column may have another spelling of an option.
    let respelled = table.replace("Take cover", "HIDE").replace("snow", "Snow");
    assert_eq!(again(&project, &examples(&respelled)).unwrap().0, after);
}

#[test]
fn a_formula_may_have_a_column_and_what_is_passed_over_is_told() {
    let table = "hurt,gap,mood,act\nyes,900,glad,Fight\nno,2000,sad,Fight\n";
    let (_, remarks) = again(&guard(&["hurt", "gap"]).project, &examples(table)).unwrap();
    let expected = [
        "gap is often far outside its input's range, 0 to 100. Widen that range.",
        "No input of Guard reads mood, so nothing is learned from that.",
        "No example has Take cover, so the net learns never to choose it.",
    ];
    assert_eq!(remarks, expected);
}

#[test]
fn an_empty_net_takes_its_neurons_from_the_table() {
    let sketch = Sketch::new().graph("Blank", Body::Net(Net::default()));
    let table = examples("seen,health,act\nyes,10,flee\nyes,90,fight\nno,10,roam\nno,90,roam\n");
    let (after, _) = again(&sketch.project, &table).unwrap();
    assert_eq!(
        (after.graphs.len(), &after.brains, inputs(&after)),
        (1, &sketch.project.brains, vec!["seen", "health"])
    );
    assert_eq!(leaves_run(&after, &table), answers(&table));
}

#[test]
fn a_table_that_does_not_fit_is_refused_with_its_place_and_cause() {
    let cases = [
        (
            "health",
            "helth,act\n5,Fight\n",
            "The net reads health, and no column of that name is learned from. Is helth",
        ),
        ("hurt", "gap,act\n5,Fight\n", "hurt reads health, and no column"),
        (
            "health",
            "health,act\n5,Fight\n6,Fihgt\n",
            "Row 3: act is \"Fihgt\", and Guard has no such output. Did you mean Fight?",
        ),
        ("seen", "seen,act\n5,Fight\n", "The column seen holds numbers, but the project's seen is a flag."),
        (
            "weather == sun",
            "weather,act\nsun,Fight\nfog,Fight\n",
            "Row 3: weather is \"fog\", which is no option of Sky.",
        ),
        ("length(home)", "gap,act\n5,Fight\n", "reads home, and examples hold only flags, numbers and choices"),
        ("gap + random(0, 1)", "gap,act\n5,Fight\n", "depends on more than examples can hold"),
        ("time", "gap,act\n5,Fight\n", "depends on more than examples can hold"),
        ("helth", "gap,act\n5,Fight\n", "Input 1 of Guard is empty or has an error"),
    ];
    for (input, table, cause) in cases {
        let reason = again(&guard(&[input]).project, &examples(table)).unwrap_err().to_string();
        assert!(reason.contains(cause), "{reason}");
    }
    let table = examples("gap,act\n5,Fight\n");
    assert!(again(&guard(&[]).project, &table).unwrap_err().to_string().contains("at least one input"));
    let machine = wits_sketch::machine(&["Idle"]).project;
    assert!(again(&machine, &table).unwrap_err().to_string().contains("is a state machine, and not a neural net"));
}

#[test]
fn a_run_trains_the_outputs_that_the_net_has() {
    let mut class = Class::sample("arena-bot", 0, 1);
    let examples = class.play(14_400).examples();
    let outputs = [("Hit", "attack()"), ("Roam", "wander()"), ("Follow", "chase()"), ("Rise", "spawn()")];
    let mut graph = wits_model::Graph::new("Pupil", class.project.graphs.next_order(), wits_model::GraphKind::Net);
    graph.body = drawn(&["enemy", "sound", "not dead"], 6, &outputs);
    let brain = wits_model::Brain::new("Pupil", class.project.brains.next_order(), graph.id);
    let project = class.project.edited([Edit::PutGraph(graph), Edit::PutBrain(brain)]).unwrap();
    let (after, remarks) = again(&project, &examples).unwrap();
    assert!(remarks[0].starts_with("Left out, since Pupil has no output for it: Retreat, in "), "{remarks:?}");
    assert_eq!(Shape::of(net(&after)), Shape::of(net(&project)));
    let own = |answer: &str| outputs.iter().find(|(_, code)| code.starts_with(&answer.to_lowercase())).map(|it| it.0);
    let pairs = answers(&examples).into_iter().zip(leaves_run(&after, &examples));
    let agreed: Vec<bool> = pairs.filter_map(|(answer, chosen)| Some(own(&answer)? == chosen)).collect();
    assert!(agreed.len() > 10 && agreed.iter().all(|it| *it), "{agreed:?}");
}
