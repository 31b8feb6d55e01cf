//! Test results, in the XML that build servers read.

use crate::xml::Element;

pub struct Suite {
    pub name: String,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub name: String,
    pub result: Result,
}

pub enum Result {
    Passed,
    /// With what was expected and what happened. The first line sums it up.
    Failed(String),
    /// It could not be run.
    Broken(String),
}

pub fn write(suites: &[Suite]) -> String {
    let all: Vec<&Case> = suites.iter().flat_map(|suite| &suite.cases).collect();
    let suites = suites.iter().map(|suite| {
        let cases: Vec<&Case> = suite.cases.iter().collect();
        counted(Element::new("testsuite").with("name", &suite.name), &cases)
            .holding(cases.iter().map(|it| case(suite, it)))
    });
    counted(Element::new("testsuites"), &all).holding(suites).document()
}

fn counted(element: Element, cases: &[&Case]) -> Element {
    let count = |is_meant: fn(&Result) -> bool| cases.iter().filter(|case| is_meant(&case.result)).count().to_string();
    (element.with("tests", cases.len().to_string()))
        .with("failures", count(|result| matches!(result, Result::Failed(_))))
        .with("errors", count(|result| matches!(result, Result::Broken(_))))
}

fn case(suite: &Suite, case: &Case) -> Element {
    let told =
        |name, text: &str| Element::new(name).with("message", text.lines().next().unwrap_or_default()).saying(text);
    let trouble = match &case.result {
        Result::Passed => None,
        Result::Failed(text) => Some(told("failure", text)),
        Result::Broken(text) => Some(told("error", text)),
    };
    let name = if case.name.is_empty() { "unnamed" } else { &case.name };
    Element::new("testcase").with("classname", &suite.name).with("name", name).holding(trouble)
}
