//! The sorts of task, in a designer's words.

use wits_model::behaviour::{Needs, Takes, Task, TaskKind};
use wits_model::{Activity, Code};

/// A new one of each sort, with a few words on what it does.
pub fn all() -> [(TaskKind, &'static str); 15] {
    [
        (TaskKind::Sequence { reactive: false }, "each in turn, until one fails"),
        (TaskKind::Selector { reactive: false }, "the first that works"),
        (TaskKind::Condition(Code::new()), "done if it holds"),
        (TaskKind::Action(Activity::default()), "runs an activity"),
        (TaskKind::Sequence { reactive: true }, "keeps checking earlier ones"),
        (TaskKind::Selector { reactive: true }, "an earlier one can cut in"),
        (TaskKind::Random, "one, drawn by weight"),
        (TaskKind::Parallel { needs: Needs::All }, "all at once"),
        (TaskKind::Invert, "swaps done and failed"),
        (TaskKind::Repeat("3".into()), "again, while it works"),
        (TaskKind::Retry("3".into()), "again, while it fails"),
        (TaskKind::Timeout("5 s".into()), "gives up after a time"),
        (TaskKind::Cooldown("5 s".into()), "rests between tries"),
        (TaskKind::Force { fails: false }, "even if its child fails"),
        (TaskKind::Force { fails: true }, "even if its child is done"),
    ]
}

/// What is typed as its card reads, such as `timeout 5 s` or `Retry 3 times`.
pub fn decorator(text: &str) -> Option<TaskKind> {
    let (word, amount) = text.split_once(' ')?;
    let amount = amount.trim().trim_end_matches(" times");
    let amount = Some(amount).filter(|it| it.starts_with(char::is_alphanumeric))?;
    let sorts = [TaskKind::Repeat, TaskKind::Retry, TaskKind::Timeout, TaskKind::Cooldown];
    let mut kinds = sorts.into_iter().map(|sort: fn(Code) -> TaskKind| sort(amount.to_owned()));
    kinds.find(|kind| kind.noun().eq_ignore_ascii_case(word))
}

pub fn meaning(kind: &TaskKind) -> &'static str {
    match kind {
        TaskKind::Sequence { reactive: false } => {
            "Runs its children in turn. It fails as soon as one does, and is done when all are."
        }
        TaskKind::Sequence { reactive: true } => {
            "Starts from its first child at every tick, so a condition that stops holding stops what comes after it."
        }
        TaskKind::Selector { reactive: false } => {
            "Tries its children in turn. It is done as soon as one is, and fails when all have."
        }
        TaskKind::Selector { reactive: true } => {
            "Starts from its first child at every tick, so an earlier child takes over as soon as it can run."
        }
        TaskKind::Random => "Draws one child by the weight of its stem, and ends as that child does.",
        TaskKind::Parallel { .. } => "Runs all its children at once. When it ends, those still running are stopped.",
        TaskKind::Condition(_) => "Done at once if it holds, and failed at once if not.",
        TaskKind::Action(_) => "Runs its activity, and ends as that does.",
        TaskKind::Invert => "Done when its child fails, and failed when its child is done.",
        TaskKind::Repeat(_) => "Runs its child again each time that it is done. It fails if its child does.",
        TaskKind::Retry(_) => "Runs its child again each time that it fails. It is done once its child is.",
        TaskKind::Timeout(_) => "Stops its child and fails, if the child takes longer than this.",
        TaskKind::Cooldown(_) => "For this long after its child has ended or been stopped, it fails without trying.",
        TaskKind::Force { fails: false } => "Done when its child ends, whichever way.",
        TaskKind::Force { fails: true } => "Failed when its child ends, whichever way.",
    }
}

/// The task as another sort, with its count or its time if that still means something. Or why it cannot be.
pub fn converted(task: &Task, children: usize, kind: TaskKind) -> Result<Task, String> {
    let refusal = |way_out: &str| Err(format!("{} cannot become that yet. {way_out}", task.title()));
    let kind = match (kind, &task.kind) {
        (kind, now) if kind.noun() == now.noun() => now.clone(),
        (kind, _) if kind.takes() == Takes::None && children > 0 => return refusal("Delete the stems under it first."),
        (kind, _) if kind.takes() == Takes::One && children > 1 => return refusal("Leave it only one child first."),
        (TaskKind::Repeat(_), TaskKind::Retry(times)) => TaskKind::Repeat(times.clone()),
        (TaskKind::Retry(_), TaskKind::Repeat(times)) => TaskKind::Retry(times.clone()),
        (TaskKind::Timeout(_), TaskKind::Cooldown(time)) => TaskKind::Timeout(time.clone()),
        (TaskKind::Cooldown(_), TaskKind::Timeout(time)) => TaskKind::Cooldown(time.clone()),
        (kind, _) => kind,
    };
    Ok(Task { kind, ..task.clone() })
}
