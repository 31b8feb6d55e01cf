//! Whatever is typed, nothing panics and every span can be cut out of the text.

use wits_model::language::{complete, highlight};
use wits_model::machine::Arrow;
use wits_model::tree::Answer;
use wits_model::{Analysis, Edit, Id, Order, Slot};

use super::renaming::rename;
use super::{desk, site};

const PIECES: &str = "seen|gap|home|weather|rain|piles|amount|slam|tries|hurt|go|left|go.left|say|move_to|Two Words|\
    Find Cover|done.state.|if |else|end|wait |for |until |at most |run |hold |live |raise |send |after |as |cancel |\
    start(|in(|happened(|best(|any(|ready(|min(|where |by lowest |on |to |not | and | or |(|)|(|)|,|.|:|?|*|-|+|=|==|<|\
    +=|!|1|2.5|1e|1e99| s|\"|“|\\|'|`|`|#|\n|\r\n| | |\t|\u{a0}|\u{2028}|≤|守|🙂|\u{301}|\0";

const SOUND: &[&str] = &[
    "if any(piles where amount > gap) and not in(Two Words)\ntries += min(gap, 2 s)\nelse\nsay(\"a\")\nend",
    "send go.left(gap: 1) after 2 s as x\nwait for go, done.state.`Two Words` at most 1\nrun Find Cover",
    "best(piles where distance < 3 by lowest amount).thing != none or weather == rain or home.x > 1",
];

/// Either loose pieces, or sound code with a few pieces dropped into it.
pub fn text() -> String {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let (mut text, most) = if fastrand::bool() { ("", 9) } else { (*fastrand::choice(SOUND).unwrap(), 3) };
    let mut result = String::new();
    for _ in 0..fastrand::usize(..most) {
        let (kept, rest) = text.split_at(fastrand::usize(..=text.len()));
        result.extend([kept, fastrand::choice(&pieces).unwrap()]);
        text = rest;
    }
    result + text
}

#[test]
fn any_text_can_be_checked_coloured_completed_and_renamed_in() {
    Id::seed(1);
    let sketch = desk();
    let sites = [Slot::Formula, Slot::Condition, Slot::Events, Slot::Entry, Slot::Activity].map(|it| site(&sketch, it));
    for _ in 0..600 {
        let code = text();
        let is_cut = |span: &std::ops::Range<usize>| code.get(span.clone()).is_some();
        let project = sketch.edited(sites.map(|site| Edit::SetCode { site, code: code.clone() })).project;
        let analysis = Analysis::of(&project);
        assert!(analysis.uses().iter().all(|found| is_cut(&found.span)), "{code:?}");
        for problem in analysis.problems() {
            assert!(problem.code.iter().all(|(_, span)| is_cut(span)), "{code:?}: {problem:?}");
        }

        let spans: Vec<_> = highlight(&code).into_iter().map(|(span, _)| span).collect();
        assert!(spans.iter().all(is_cut) && spans.windows(2).all(|pair| pair[0].end <= pair[1].start), "{code:?}");
        let completion = complete(&project, fastrand::choice(sites).unwrap(), &code, fastrand::usize(..code.len() + 2));
        assert!(is_cut(&completion.replace), "{code:?}");

        let named = analysis.uses().iter().filter(|found| sites.contains(&found.site)).collect::<Vec<_>>();
        // These two cannot be renamed apart while a pattern matches both.
        let family = [sketch.id("go"), sketch.id("go.left")];
        if let Some(found) = fastrand::choice(named).filter(|found| !family.contains(&found.target)) {
            let renamed = project.edited([rename(&project, found.target, "новое")]).unwrap();
            assert!(renamed.code(found.site).unwrap().contains("новое"), "{code:?}");
        }
    }
}

#[test]
fn any_text_can_be_typed_as_a_label() {
    Id::seed(2);
    for _ in 0..3000 {
        let (label, mut arrow) = (text(), Arrow::new(Order::default(), None, Vec::new()));
        arrow.set_label(&label);
        assert!(!arrow.label().is_empty() && !Answer::Yes.retyped(&label).label().is_empty(), "{label:?}");
    }
}
