use wits_exporters::{Names, export};
use wits_importers::table::Grid;
use wits_lab::tree::{Learned, Options};
use wits_lab::{Examples, Reading, SenseKind};
use wits_model::tree::{Tree, TreeNodeKind};
use wits_model::{Analysis, Body, Id, Project};
use wits_runtime::{Output, Program, Type, Value};

/// With the last column as the target.
#[track_caller]
pub fn examples(table: &str) -> Examples {
    let grid = Grid::pasted(table).unwrap();
    Examples::of(&grid, &Reading { target: grid.headings().len() - 1, ..Reading::default() }).unwrap()
}

pub fn learn(examples: &Examples) -> Learned {
    Learned::of(examples, Options::default()).unwrap()
}

pub fn problems(project: &Project) -> Vec<String> {
    Analysis::of(project).problems().iter().map(|problem| problem.message.clone()).collect()
}

/// The last graph, as `question(answer: …, answer: …)`.
pub fn outline(project: &Project) -> String {
    fn below(tree: &Tree, node: Id) -> String {
        match &tree.nodes.get(node).unwrap().kind {
            TreeNodeKind::Leaf { name, .. } => name.clone(),
            TreeNodeKind::Question(code) => {
                let forks = tree.forks();
                let branches = forks[&node].iter().map(|it| format!("{}: {}", it.answer.label(), below(tree, it.to)));
                format!("{code}({})", branches.collect::<Vec<_>>().join(", "))
            }
            TreeNodeKind::Chance => "chance".to_owned(),
        }
    }
    below(tree(project), tree(project).root().unwrap())
}

pub fn tree(project: &Project) -> &Tree {
    let Body::Tree(tree) = &project.graphs.ordered().pop().unwrap().body else { panic!("not a tree") };
    tree
}

/// The leaf that the exported project picks for each row.
pub fn leaves_run(project: &Project, examples: &Examples) -> Vec<String> {
    let program = Program::load(&export(project, Names::Keep).unwrap()).unwrap();
    let (mut agent, mut output) = (program.brains().last().unwrap().agent(0), Output::new());
    agent.start(&mut output);
    let leaf = |row: usize| {
        for sense in examples.senses() {
            let (key, cell) = (program.value(&sense.name).unwrap(), sense.cells[row]);
            let value = match (&sense.kind, program.value_type(key)) {
                (SenseKind::Choice { options }, Type::Choice(choice)) => {
                    let is_it = |id| program.name(id) == Some(&options[cell as usize]);
                    Value::Choice(program.options(choice).position(is_it).unwrap() as u32)
                }
                (SenseKind::Flag, _) => Value::Flag(cell == 1.0),
                _ => Value::Number(cell),
            };
            agent.set(key, value).unwrap();
        }
        agent.tick(0.1, &mut output);
        assert_eq!(agent.running().count(), 1);
        program.name(agent.view().leaves[0]).unwrap().to_owned()
    };
    (0..examples.rows()).map(leaf).collect()
}

pub fn answers(examples: &Examples) -> Vec<String> {
    examples.target().answers.iter().map(|answer| examples.target().values[*answer as usize].clone()).collect()
}

/// The project, which must have no problems and get every row right.
#[track_caller]
pub fn learned_perfectly(table: &str) -> Project {
    let examples = examples(table);
    let project = learn(&examples).project(&examples).unwrap();
    assert_eq!(problems(&project), [""; 0], "{table}");
    assert_eq!(leaves_run(&project, &examples), answers(&examples), "{table}");
    project
}
