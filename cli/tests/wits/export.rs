use wits_model::Project;
use wits_project::Sample;

use crate::desk::{Desk, misspelt};

fn arena() -> Project {
    Sample::named("arena-bot").unwrap().project()
}

#[test]
fn a_project_with_errors_leaves_the_output_as_it_was() {
    let desk = misspelt();
    for output in ["out.witsb", "out.scxml"] {
        desk.write(output, "old");
        desk.wits(&format!("export p.wits -o {output}")).fails(1, &["p.wits", "Calm → Hurt", "helth"]);
        assert_eq!(desk.read(output), b"old");
    }
}

#[test]
fn a_stripped_export_has_no_names_and_cannot_be_run_by_name() {
    let desk = Desk::with(&arena());
    assert_eq!(desk.wits("export p.wits -o named.witsb").succeeds().out, "");
    desk.wits("export p.wits -o bare.WITSB --strip").succeeds();
    let has_name = |file| desk.read(file).windows(10).any(|bytes| bytes == b"low_health");
    assert_eq!((has_name("named.witsb"), has_name("bare.WITSB")), (true, false));
    desk.wits("run bare.WITSB").fails(1, &["bare.WITSB", "--strip"]);
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let desk = Desk::with(&arena());
    desk.wits("export p.wits -o out.txt").fails(2, &["out.txt", ".witsb"]);
    desk.wits("export p.wits -o out.scxml --strip").fails(2, &["--strip"]);
    desk.wits("export p.wits -o out.witsb --graph Rules").fails(2, &["--graph"]);
    desk.wits("export p.wits -o out.scxml --graph Rulez").fails(2, &["Did you mean Rules?"]);
    desk.wits("export p.wits -o out.scxml --graph Rules").fails(1, &["only state machines"]);
    desk.wits("export p.wits -o absent/out.witsb").fails(1, &["absent", "folder does not exist"]);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
}
