//! The nodes that BehaviorTree.CPP has itself.

use wits_model::behaviour::{Needs, Takes, TaskKind};
use wits_model::{Activity, Code};

use super::blackboard::Wanted;
use super::draft::{Draft, What, not};
use super::files::Element;
use super::reader::{Reader, Spot};
use crate::ImportError;
use crate::script::{Reason, Script};

pub(super) const SEQUENCE: TaskKind = TaskKind::Sequence { reactive: false };
pub(super) const SELECTOR: TaskKind = TaskKind::Selector { reactive: false };

impl<'a> Reader<'a> {
    /// None for any other node.
    pub(super) fn built_in(&mut self, element: Element<'a>, spot: Spot) -> Result<Option<Draft>, ImportError> {
        let (id, origin) = (element.id(), element.origin());
        let leaf = |what| Draft::new(&origin, what, Vec::new());
        let draft = match id {
            "Sequence" | "AsyncSequence" => self.parent(element, SEQUENCE, spot)?,
            "SequenceWithMemory" | "SequenceStar" => (self.parent(element, SEQUENCE, spot)?).losing(
                "a sequence that has failed starts again from its first child, and not from the one that failed",
            ),
            "Fallback" | "AsyncFallback" | "FallbackStar" => self.parent(element, SELECTOR, spot)?,
            "ReactiveSequence" => self.parent(element, TaskKind::Sequence { reactive: true }, spot)?,
            "ReactiveFallback" => self.parent(element, TaskKind::Selector { reactive: true }, spot)?,
            "Parallel" => self.parallel(element, spot)?,
            "ParallelAll" => (self.parent(element, TaskKind::Parallel { needs: Needs::All }, spot)?)
                .losing("a parallel fails as soon as one child does, and does not wait for the others"),
            "IfThenElse" | "WhileDoElse" => self.either(element, id == "WhileDoElse", spot)?,
            "Switch2" | "Switch3" | "Switch4" | "Switch5" | "Switch6" => self.switch(element, spot)?,
            "Inverter" => self.parent(element, TaskKind::Invert, spot)?,
            "ForceSuccess" | "ForceFailure" => {
                self.parent(element, TaskKind::Force { fails: id == "ForceFailure" }, spot)?
            }
            "KeepRunningUntilFailure" => self.parent(element, TaskKind::Repeat(Code::new()), spot)?,
            "Repeat" => self.decorator(element, What::Counted, TaskKind::Repeat, "num_cycles", spot)?,
            "RetryUntilSuccessful" | "RetryUntilSuccesful" => {
                self.decorator(element, What::Counted, TaskKind::Retry, "num_attempts", spot)?
            }
            // There, a limit of 0 is no limit.
            "Timeout" if element.attribute("msec") == Some("0") => self.only_child(element, SEQUENCE, spot)?,
            "Timeout" => self.decorator(element, What::Timed, TaskKind::Timeout, "msec", spot)?,
            "Delay" => {
                let mut sequence = self.only_child(element, SEQUENCE, spot)?;
                sequence.children.insert(0, leaf(What::Timed(wait, self.number(element, "delay_msec", spot)?)));
                sequence
            }
            "Precondition" => self.precondition(element, spot)?,
            _ if !element.children().is_empty() => return Ok(None),
            "Sleep" => leaf(What::Timed(wait, self.number(element, "msec", spot)?)),
            "AlwaysSuccess" | "AlwaysFailure" => leaf(What::Test(Script::Flag(id == "AlwaysSuccess"))),
            "Script" => self.steps(element, required(element, "code")?, spot),
            "ScriptCondition" => self.test(element, required(element, "code")?, spot, What::Test),
            "SetBlackboard" => {
                let key = self.blackboard.lookup(spot.scope, required(element, "output_key")?.trim_matches(['{', '}']));
                let value =
                    self.blackboard.port(spot.scope, "value", element.node.attribute("value").unwrap_or_default());
                steps_or_loss(element, self.blackboard.set(key, value).map(|one| vec![one]))
            }
            _ => return Ok(None),
        };
        Ok(Some(draft))
    }

    pub(super) fn steps(&mut self, element: Element, code: &str, spot: Spot) -> Draft {
        steps_or_loss(element, self.blackboard.assignments(spot.scope, code))
    }

    pub(super) fn test(&mut self, element: Element, code: &str, spot: Spot, what: impl Fn(Script) -> What) -> Draft {
        let draft = |test| Draft::new(&element.origin(), what(test), Vec::new());
        match self.blackboard.expression(spot.scope, code) {
            Ok(test) => draft(test),
            Err(reason) => draft(Script::Flag(false)).losing(format!("{reason}, so it counts as false")),
        }
    }

    fn parent(&mut self, element: Element<'a>, kind: TaskKind, spot: Spot) -> Result<Draft, ImportError> {
        match kind.takes() {
            Takes::One => self.only_child(element, kind, spot),
            _ => Ok(Draft::new(&element.origin(), What::Task(kind.clone()), self.children(element, &kind, spot)?)),
        }
    }

    fn only_child(&mut self, element: Element<'a>, kind: TaskKind, spot: Spot) -> Result<Draft, ImportError> {
        if let [_, second, ..] = element.children()[..] {
            return Err(second.error(format!("This {} takes one child, and here is a second.", element.id())));
        }
        Ok(Draft::new(&element.origin(), What::Task(kind.clone()), self.children(element, &kind, spot)?))
    }

    fn decorator(
        &mut self,
        element: Element<'a>,
        what: fn(fn(Code) -> TaskKind, Script) -> What,
        kind: fn(Code) -> TaskKind,
        port: &str,
        spot: Spot,
    ) -> Result<Draft, ImportError> {
        let what = what(kind, self.number(element, port, spot)?);
        Ok(Draft { what, ..self.parent(element, kind(Code::new()), spot)? })
    }

    fn number(&mut self, element: Element, port: &str, spot: Spot) -> Result<Script, ImportError> {
        let written = required(element, port)?;
        let number = self.blackboard.port(spot.scope, port, written);
        self.blackboard.note(&number, Wanted::Number);
        match number {
            Script::Number(_) | Script::Name(_) => Ok(number),
            _ => {
                Err(element.error(format!("{port} needs a number, or a key in braces, and \"{written}\" is neither.")))
            }
        }
    }

    fn parallel(&mut self, element: Element<'a>, spot: Spot) -> Result<Draft, ImportError> {
        let children = element.children().len() as i64;
        // Below zero, a count goes back from all the children.
        let count = |ports: &[&str], usual: i64| {
            let count =
                ports.iter().find_map(|port| element.attribute(port)).map_or(Some(usual), |it| it.parse().ok())?;
            Some(if count < 0 { count.saturating_add(children + 1) } else { count })
        };
        let successes = count(&["success_count", "success_threshold", "threshold"], -1);
        let failures = count(
            &["failure_count", "failure_threshold"],
            if element.attribute("threshold").is_some() { -1 } else { 1 },
        );
        let needs = match successes {
            Some(1) if children > 1 => Needs::Any,
            Some(count) if (1..children).contains(&count) => Needs::AtLeast(count as u32),
            _ => Needs::All,
        };
        let draft = self.parent(element, TaskKind::Parallel { needs }, spot)?;
        Ok(match successes.zip(failures).filter(|(successes, _)| (1..=children).contains(successes)) {
            None => draft.losing("its counts are not numbers that its children could meet, so it needs them all"),
            Some((successes, failures)) if failures <= children - successes => {
                draft.losing("a parallel fails only once too few of its children can be done")
            }
            Some(_) => draft,
        })
    }

    fn either(&mut self, element: Element<'a>, reactive: bool, spot: Spot) -> Result<Draft, ImportError> {
        let mut children = self.children(element, &TaskKind::Sequence { reactive }, spot)?.into_iter();
        let (Some(test), Some(then), otherwise, None) =
            (children.next(), children.next(), children.next(), children.next())
        else {
            return Err(element.error(format!("This {} takes two or three children.", element.id())));
        };
        let opposite = test.test().map(|script| test.beside(What::Test(not(script))));
        let first = Draft::over(TaskKind::Sequence { reactive }, vec![test, then]);
        let Some(otherwise) = otherwise else { return Ok(first) };
        let whole =
            |second| Draft::new(&element.origin(), What::Task(TaskKind::Selector { reactive }), vec![first, second]);
        Ok(match opposite {
            Some(opposite) => whole(Draft::over(TaskKind::Sequence { reactive }, vec![opposite, otherwise])),
            None => whole(otherwise)
                .losing("its first child is no plain condition, so its third also runs when its second fails"),
        })
    }

    fn switch(&mut self, element: Element<'a>, spot: Spot) -> Result<Draft, ImportError> {
        let variable = self.blackboard.port(spot.scope, "variable", required(element, "variable")?);
        let mut whole = self.parent(element, TaskKind::Selector { reactive: true }, spot)?;
        let Some(last) = whole.children.pop() else { return Ok(whole) };
        let guarded = |test, child: Draft| {
            Draft::over(TaskKind::Sequence { reactive: true }, vec![child.beside(What::Test(test)), child])
        };
        let mut none_fits: Option<Script> = None;
        for (position, child) in std::mem::take(&mut whole.children).into_iter().enumerate() {
            let port = format!("case_{}", position + 1);
            let sides = [variable.clone(), self.blackboard.port(spot.scope, &port, required(element, &port)?)];
            let [fits, differs] = ["==", "!="].map(|operator| Script::Binary(operator, Box::new(sides.clone())));
            self.blackboard.note(&fits, Wanted::Any);
            none_fits =
                Some(none_fits.map_or(differs.clone(), |so_far| Script::Binary("&&", Box::new([so_far, differs]))));
            whole.children.push(guarded(fits, child));
        }
        whole.children.push(guarded(none_fits.unwrap_or(Script::Flag(true)), last));
        Ok(whole)
    }

    fn precondition(&mut self, element: Element<'a>, spot: Spot) -> Result<Draft, ImportError> {
        let (code, otherwise) = (required(element, "if")?, element.attribute("else").unwrap_or("FAILURE"));
        let (kind, what): (_, fn(Script) -> What) = match otherwise {
            "RUNNING" => (SEQUENCE, What::WaitUntil),
            "SUCCESS" => (SELECTOR, |test| What::Test(not(&test))),
            "SKIPPED" if !spot.is_in_selector => (SELECTOR, |test| What::Test(not(&test))),
            _ => (SEQUENCE, What::Test),
        };
        let test = self.test(element, code, spot, what);
        let mut whole = self.only_child(element, kind, spot)?;
        whole.children.insert(0, test);
        Ok(whole)
    }
}

fn wait(time: Code) -> TaskKind {
    TaskKind::Action(Activity::new(format!("wait {time}")))
}

fn required<'a>(element: Element<'a>, port: &str) -> Result<&'a str, ImportError> {
    element.attribute(port).ok_or_else(|| element.error(format!("This {} needs its {port}.", element.id())))
}

fn steps_or_loss(element: Element, steps: Result<Vec<(String, Script)>, Reason>) -> Draft {
    let draft = |steps| Draft::new(&element.origin(), What::Assignments(steps), Vec::new());
    steps.map_or_else(|reason| draft(Vec::new()).losing(reason), draft)
}
