//! Finds the problems that a draft would have, by analysing the project as it would be.

use std::ops::Range;

use wits_model::{Analysis, Edit, Form, Problem, Project, Severity, Site, Slot};

use crate::Cx;

/// What a field's text stands for.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub site: Site,
    /// Present when the text is a line made of several pieces of code.
    pub line: Option<&'a dyn Fn(&str) -> Edit>,
}

#[derive(Clone, Default)]
pub struct Checked {
    /// The text and the revision that were checked.
    of: Option<(String, u64)>,
    /// Each with the bytes of the text that it is about.
    problems: Vec<(Range<usize>, Problem)>,
}

impl Subject<'_> {
    pub fn edit(&self, text: &str) -> Edit {
        self.line.map_or_else(|| Edit::SetCode { site: self.site, code: text.to_owned() }, |edit| edit(text))
    }

    /// Where in the text the code of this site begins, if the field shows it.
    fn offset_of(&self, site: Site, text: &str, project: &Project) -> Option<usize> {
        if self.line.is_none() {
            return (site == self.site).then_some(0);
        }
        let in_line = site.item == self.site.item && site.slot.form() != Form::Steps && site.slot != Slot::Cooldown;
        in_line.then(|| text.rfind(project.code(site)?.as_str()).or(Some(text.len())))?
    }

    fn problems(&self, text: &str, project: &Project, analysis: &Analysis) -> Vec<(Range<usize>, Problem)> {
        let placed = |problem: &Problem| {
            let offset = self.offset_of(problem.site()?, text, project)?;
            let span = &problem.code.as_ref()?.1;
            Some((offset + span.start..offset + span.end, problem.clone()))
        };
        analysis.problems().iter().filter_map(placed).collect()
    }
}

impl Checked {
    pub fn refresh(&mut self, subject: &Subject, text: &str, stored: &str, cx: &mut Cx) {
        if self.of.as_ref().is_some_and(|(checked, revision)| checked == text && *revision == cx.revision) {
            return;
        }
        self.of = Some((text.to_owned(), cx.revision));
        self.problems = if text == stored {
            subject.problems(text, cx.project, cx.analysis)
        } else if let Ok(project) = cx.project.edited([subject.edit(text)]) {
            let analysis = Analysis::of(&project);
            let problems = subject.problems(text, &project, &analysis);
            cx.foresee(project, analysis);
            problems
        } else {
            Vec::new()
        };
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().map(|(_, problem)| problem)
    }

    /// The bytes to underline.
    pub fn marks(&self) -> Vec<(Range<usize>, Severity)> {
        self.problems.iter().map(|(bytes, problem)| (bytes.clone(), problem.severity)).collect()
    }
}
