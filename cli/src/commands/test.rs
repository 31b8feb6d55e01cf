//! `wits test`

use std::path::{Path, PathBuf};

use wits_debugger::Opened;
use wits_debugger::testing::{Coverage, Failure as Unmet, Runner};
use wits_exporters::junit::{self, Case, Suite};
use wits_model::{Analysis, Project};

use crate::failure::Failure;
use crate::input::pick;
use crate::output::print;

/// Runs the tests that projects keep, and says what was expected and what happened
#[derive(clap::Args)]
pub struct Args {
    /// .wits projects. A .witsrun recording passes if it still plays as it was recorded
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Run only the tests whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Also list what no test reaches
    #[arg(long)]
    coverage: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "OUT.xml")]
    junit: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if let Some(out) = args.junit.as_ref().filter(|out| pick::extension(out) != "xml") {
        return Err(Failure::usage(out, "JUnit results go in a file whose name ends in .xml."));
    }
    let suites: Vec<Suite> = args.files.iter().map(|file| suite(file, &args)).collect();
    if let Some(out) = &args.junit {
        wits_project::write(out, junit::write(&suites).as_bytes())?;
    }
    let cases = || suites.iter().flat_map(|suite| &suite.cases);
    let (all, passed) = (cases().count(), cases().filter(|case| matches!(case.result, junit::Result::Passed)).count());
    say(format!("{passed} of {} passed.", print::counted(all, "test")));
    match &args.only {
        Some(only) if all == 0 => Err(Failure::Usage(format!("No test has \"{only}\" in its name."))),
        _ if passed < all => Err(Failure::Input(format!("{} failed.", print::counted(all - passed, "test")))),
        _ => Ok(()),
    }
}

/// A reader who has had enough must not turn a failure into a pass.
fn say(line: String) {
    _ = print::result(line);
}

fn suite(file: &Path, args: &Args) -> Suite {
    let name = file.display().to_string();
    say(name.clone());
    let cases = match pick::extension(file) == wits_debugger::EXTENSION {
        true => recording(file).map(|result| vec![told("It plays as it was recorded", result)]),
        false => wits_project::open(file).map(|it| project(file, &it, args)).map_err(|error| error.cause.to_string()),
    };
    Suite {
        name,
        cases: cases.unwrap_or_else(|cause| vec![told("The file can be read", junit::Result::Broken(cause))]),
    }
}

fn told(name: &str, result: junit::Result) -> Case {
    let line = name.replace('\n', " ");
    match &result {
        junit::Result::Passed => say(format!("  ok      {line}")),
        junit::Result::Failed(text) | junit::Result::Broken(text) => {
            say(format!("  FAILED  {line}"));
            text.lines().for_each(|line| say(format!("          {line}")));
        }
    }
    Case { name: name.to_owned(), result }
}

fn recording(file: &Path) -> Result<junit::Result, String> {
    let read = wits_project::open_recording(file).map_err(|error| error.cause.to_string())?;
    let Opened { mut recording, checksums, .. } = Opened::of(read)?;
    recording.finish();
    Ok(recording.strays_from(&checksums).map_or(junit::Result::Passed, junit::Result::Failed))
}

fn project(file: &Path, project: &Project, args: &Args) -> Vec<Case> {
    let analysis = Analysis::of(project);
    if project.tests.is_empty() {
        if let Some(error) = analysis.problems().iter().find(|problem| problem.is_error()) {
            let cause = format!("{}: {}", error.place(project), error.message);
            return vec![told("The project has no errors", junit::Result::Broken(cause))];
        }
        print::message(format_args!(
            "warning: {} has no tests. In the editor, play it and keep the run as one.",
            file.display()
        ));
    }
    let (mut runner, mut coverage, mut cases) = (Runner::new(project, &analysis), Coverage::default(), Vec::new());
    let is_wanted =
        |name: &str| args.only.as_ref().is_none_or(|only| name.to_lowercase().contains(&only.to_lowercase()));
    for test in project.tests.ordered().into_iter().filter(|test| is_wanted(&test.name)) {
        let Some(report) = runner.run(test, || true) else { continue };
        coverage.include(&report.coverage);
        let result = match &report.failures[..] {
            [] => junit::Result::Passed,
            [Unmet { expectation: None, happened, .. }] => junit::Result::Broken(happened.clone()),
            failures => junit::Result::Failed(failures.iter().flat_map(account).collect::<Vec<_>>().join("\n")),
        };
        cases.push(told(&test.name, result));
    }
    for graph in project.graphs.ordered().into_iter().filter(|_| args.coverage) {
        let parts = coverage.of(graph);
        let missed: Vec<_> = parts.iter().filter(|(_, is_reached)| !is_reached).collect();
        say(format!(
            "  {}: the tests reach {} of {}",
            graph.name,
            parts.len() - missed.len(),
            print::counted(parts.len(), "part")
        ));
        missed.into_iter().for_each(|(part, _)| say(format!("    never: {}", project.full_name(*part))));
    }
    cases
}

fn account(failure: &Unmet) -> Vec<String> {
    let because = failure.because.iter().enumerate();
    let because = because.map(|(nth, line)| format!("{} {line}", if nth == 0 { "Because: " } else { "           " }));
    [format!("Expected: {}", failure.expected), format!("Happened: {}", failure.happened)]
        .into_iter()
        .chain(because)
        .collect()
}
