//! `wits teach`

use std::path::PathBuf;

use serde_json::{Value, json};
use wits_debugger::{Opened, Recording};
use wits_exporters::table::{self, Separator};
use wits_lab::net::Training;
use wits_lab::teach::{Habit, Habits, Lesson, Stay, Study, Teacher};
use wits_lab::tree::{Options, Report};
use wits_lab::{Addition, Contradiction, Examples, HoldOut, Progress};
use wits_model::testing::{Act, Bookmark};
use wits_model::{Brain, Edit, Id, Order, Project};

use crate::failure::Failure;
use crate::input::pick;
use crate::learning;
use crate::output::print::{self, warn};

/// Learns a tree, a net or a Markov machine from what one agent did in a recorded run
#[derive(clap::Args)]
pub struct Args {
    /// A .witsrun recording
    recording: PathBuf,
    /// The .wits project to write, or a .csv or .tsv table of the examples
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Whom to learn from [default: the first who was taken over, or else the one who was watched, or else the first]
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    /// What to learn [default: tree]
    #[arg(long, value_name = "KIND")]
    kind: Option<Kind>,
    /// The senses to learn from, with commas between them [default: every flag, number and choice]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    senses: Vec<String>,
    /// Whose choices count [default: hand, if any were made so]
    #[arg(long, value_name = "WHO")]
    from: Option<From>,
    /// Of the answers to one situation, keep only the last
    #[arg(long)]
    latest: bool,
    /// The most questions on the way to a leaf [default: no limit]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Drop the questions that seem to fit only chance
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    net: learning::net::Args,
    /// Decides which examples are held out, and a net's first weights
    #[arg(long, value_name = "N", default_value_t = HoldOut::default().seed)]
    seed: u64,
    /// Have the agent run what was learned, in the project that is written
    #[arg(long)]
    give: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    Tree,
    Net,
    Markov,
}

impl Args {
    fn kind(&self) -> Kind {
        self.kind.unwrap_or(if self.net.net.is_some() { Kind::Net } else { Kind::Tree })
    }

    fn hold_out(&self) -> HoldOut {
        HoldOut { seed: self.seed, ..HoldOut::default() }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum From {
    Hand,
    Brain,
    Both,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (file, separator) = (&args.recording, separator(&args)?);
    let read = wits_project::open_recording(file)?;
    let Opened { mut recording, project, checksums, bookmark } =
        Opened::of(read).map_err(|cause| Failure::in_file(file, cause))?;
    recording.finish();
    if let Some(strayed) = recording.strays_from(&checksums) {
        return Err(Failure::in_file(file, strayed));
    }
    let agent = agent(&args, &recording, &bookmark)?;
    let lesson = Lesson::of(recording.replay(agent), &project, agent);
    let study = study(&args, &lesson)?;
    // The same recording always gives the same project.
    Id::seed(Id::derived(format!("{agent} {checksums:?} {}", project.listed().count()).as_bytes()).to_bits());

    let (addition, mut json, text) = if args.kind() == Kind::Markov {
        let habits = lesson.habits(study.teacher).map_err(|error| Failure::in_file(file, error))?;
        warn(file, &habits.remarks);
        (habits.added_to(&project), markov_json(&habits), markov_text(&habits))
    } else {
        let examples = lesson.examples(&study).map_err(|error| Failure::in_file(file, error))?;
        warn(file, examples.remarks.iter().cloned().chain(examples.blind_spots()));
        if let Some(separator) = separator {
            wits_project::write(&args.output, &table::file(examples.table(), separator))?;
            print::message(format_args!("Wrote {}.", args.output.display()));
            let rows = examples.rows();
            let json = json!({"agent": lesson.name, "rows": rows, "warnings": examples.remarks});
            return if args.json { print::result(json) } else { print::result(print::counted(rows, "example")) };
        }
        if args.kind() == Kind::Net { net(&args, &project, &examples)? } else { tree(&args, &project, &examples)? }
    };
    let graph = addition.graph;
    let taught = taught(&args, &project, addition, (&recording, &lesson))?;
    wits_project::save(&args.output, &taught)?;
    print::message(format_args!("Wrote {}.", args.output.display()));
    let brain = taught.name_of(graph);
    (json["agent"], json["brain"]) = (json!(lesson.name), json!(brain));
    if args.json { print::result(json) } else { print::result(format_args!("Brain: {brain}\n{text}")) }
}

/// Of the table to write. None for a project.
fn separator(args: &Args) -> Result<Option<Separator>, Failure> {
    let refuse = |message: &str| Err(Failure::usage(&args.output, message));
    let separator = match pick::extension(&args.output).as_str() {
        wits_project::EXTENSION => None,
        "csv" => Some(Separator::Comma),
        "tsv" => Some(Separator::Tab),
        _ => return refuse("End its name in .wits for a project, or in .csv or .tsv for the examples."),
    };
    let shapes_a_tree = args.prune || args.depth.is_some();
    args.net.vet(&args.output, args.kind() == Kind::Net, shapes_a_tree)?;
    match (args.kind(), separator) {
        (Kind::Net, Some(_)) => refuse("A net is written as a project. End its name in .wits."),
        (Kind::Markov, Some(_)) => refuse("A Markov machine is written as a project. End its name in .wits."),
        (Kind::Markov, None) if shapes_a_tree || args.latest || !args.senses.is_empty() => {
            refuse("A Markov machine heeds no senses. Leave out --senses, --latest, --depth and --prune.")
        }
        (Kind::Tree, Some(_)) if shapes_a_tree || args.give => {
            refuse("A table holds only the examples. Leave out --depth, --prune and --give.")
        }
        _ => Ok(separator),
    }
}

fn agent(args: &Args, recording: &Recording, bookmark: &Bookmark) -> Result<Id, Failure> {
    let start = recording.world_at(0);
    let order = |agent: Id| start.stage().body(agent).map(|body| body.card.order);
    let seized =
        recording.moves().iter().find_map(|it| if let Act::Seize { agent } = it.act { Some(agent) } else { None });
    let mut agents: Vec<_> = recording.journal.diaries().filter(|(id, _)| *id != wits_model::scene::PLAYER).collect();
    agents
        .sort_by_key(|(id, _)| (Some(*id) != seized, Some(*id) != bookmark.watched, order(*id).is_none(), order(*id)));
    if agents.is_empty() {
        return Err(Failure::in_file(
            &args.recording,
            "No agent did anything in it. Play for longer, and save it again.",
        ));
    }
    pick::named(&args.recording, "agent", args.agent.as_deref(), agents.iter().map(|(id, it)| (it.name.as_str(), *id)))
}

fn study(args: &Args, lesson: &Lesson) -> Result<Study, Failure> {
    let names: Vec<&str> = lesson.senses().map(|(_, sense)| sense.name.as_str()).collect();
    let wanted: Vec<&str> = args.senses.iter().map(|name| name.trim()).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(name)) {
        return Err(Failure::usage(&args.recording, pick::unknown("flag, number or choice sense", unknown, &names)));
    }
    let unwanted = lesson.senses().filter(|(_, sense)| !wanted.is_empty() && !wanted.contains(&sense.name.as_str()));
    let teacher = match args.from {
        Some(From::Hand) => Teacher::Hand,
        Some(From::Brain) => Teacher::Brain,
        Some(From::Both) => Teacher::Both,
        None => lesson.usual_teacher(),
    };
    Ok(Study { teacher, left_out: unwanted.map(|(id, _)| id).collect(), latest_wins: args.latest })
}

fn tree(args: &Args, project: &Project, examples: &Examples) -> Result<(Addition, Value, String), Failure> {
    let file = &args.recording;
    let report = Report::of(examples, Options { depth: args.depth, prune: args.prune }, args.hold_out());
    let report = report.map_err(|error| Failure::in_file(file, error))?;
    let addition = report.tree.added_to(project, examples).map_err(|error| Failure::in_file(file, error))?;
    warn(file, explained(examples, &report.contradictions));
    Ok((addition, learning::tree::json(examples, &report), learning::tree::text(examples, &report)))
}

fn net(args: &Args, project: &Project, examples: &Examples) -> Result<(Addition, Value, String), Failure> {
    let (file, options) = (&args.recording, &args.net.options(args.hold_out()));
    let training = Training { examples, options, progress: &Progress::default() };
    let trained = training.within(project, args.net.again(file, project)?, |_| ());
    let (report, addition) = trained.map_err(|error| Failure::in_file(file, error))?;
    warn(file, addition.remarks.iter().cloned().chain(explained(examples, &report.contradictions)));
    let json = learning::net::json(examples, &report, &addition.remarks);
    Ok((addition, json, learning::net::text(&report)))
}

fn explained(examples: &Examples, contradictions: &[Contradiction]) -> impl Iterator<Item = String> {
    let shown = contradictions.iter().take(learning::CONTRADICTIONS_SHOWN);
    shown.map(|it| format!("One situation has several answers. {}", examples.explain(it)))
}

/// The run's project with the new brain first, so that other commands pick it.
fn taught(args: &Args, project: &Project, addition: Addition, run: (&Recording, &Lesson)) -> Result<Project, Failure> {
    let (file, (recording, lesson)) = (&args.recording, run);
    let first = Order::between(None, project.brains.ordered().first().map(|brain| brain.order));
    let edits = addition.edits.into_iter().map(|edit| match edit {
        Edit::PutBrain(brain) => Edit::PutBrain(Brain { order: first.unwrap_or(brain.order), ..brain }),
        edit => edit,
    });
    let project = project.edited(edits).map_err(|error| Failure::in_file(file, error))?;
    if !args.give {
        return Ok(project);
    }
    let scene = project.scenes.get(recording.take().venue.id());
    let Some((scene, agent)) = scene.and_then(|scene| Some((scene, scene.agents.get(lesson.agent)?))) else {
        let message =
            format!("{} is not placed in a scene, so it cannot be given a brain. Leave out --give.", lesson.name);
        return Err(Failure::usage(file, message));
    };
    project.edited(scene.run_graph(&project, agent, addition.graph)).map_err(|error| Failure::in_file(file, error))
}

fn markov_json(habits: &Habits) -> Value {
    let state = |habit: &Habit| {
        let next = habit.next.iter().map(|(next, count)| (habits.habits[*next].name.clone(), json!(count)));
        let (seconds, may_end) = match habit.stay {
            Stay::UntilItEnds => (None, true),
            Stay::For { least, most, may_end } => (Some([least, most]), may_end),
        };
        let next: serde_json::Map<_, _> = next.collect();
        json!({"name": habit.name, "times": habit.times, "seconds": seconds, "until_it_ends": may_end, "next": next})
    };
    json!({"states": habits.habits.iter().map(state).collect::<Vec<_>>(), "warnings": habits.remarks})
}

fn markov_text(habits: &Habits) -> String {
    let line = |habit: &Habit| {
        let times = print::counted(habit.times, "time");
        format!("{}: {times}, {}. Then {}", habit.name, habit.stay.words(), habits.sequel(habit))
    };
    habits.habits.iter().map(line).collect::<Vec<_>>().join("\n")
}
