//! The scripts that any node can have before and after it, as tasks around it.

use wits_model::behaviour::TaskKind;

use super::built_in::{SELECTOR, SEQUENCE};
use super::draft::{Draft, What, not};
use super::files::Element;
use super::reader::{Reader, Spot};

impl Reader<'_> {
    pub(super) fn guarded(&mut self, mut draft: Draft, element: Element, spot: Spot) -> Draft {
        if element.attribute("_onHalted").is_some() {
            draft = draft.losing("nothing can run as a task is abandoned, which its _onHalted asks for");
        }
        for code in ["_onFailure", "_post"].into_iter().filter_map(|name| element.attribute(name)) {
            let after = Draft::over(TaskKind::Force { fails: true }, vec![self.steps(element, code, spot)]);
            draft = Draft::over(SELECTOR, vec![draft, after]);
        }
        for code in ["_onSuccess", "_post"].into_iter().filter_map(|name| element.attribute(name)) {
            draft = Draft::over(SEQUENCE, vec![draft, self.steps(element, code, spot)]);
        }
        // A node that is skipped gives whichever answer lets its parent go on to the next.
        let skip_fails = spot.is_in_selector;
        // Each with whether it stops the node when true, and whether the node then fails. The last is tried first.
        let stops = [
            ("_while", false, skip_fails),
            ("_skipIf", true, skip_fails),
            ("_successIf", true, false),
            ("_failureIf", true, true),
        ];
        for (name, stops_when, fails) in stops {
            let Some(code) = element.attribute(name) else { continue };
            let reactive = name == "_while";
            let kind = if fails { TaskKind::Sequence { reactive } } else { TaskKind::Selector { reactive } };
            let test =
                self.test(element, code, spot, |test| What::Test(if stops_when == fails { not(&test) } else { test }));
            draft = Draft::over(kind, vec![test, draft]);
        }
        draft
    }
}
