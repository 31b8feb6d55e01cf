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

#[test]
fn bindings_and_json_replace_only_files_that_wits_wrote() {
    let desk = Desk::with(&arena());
    for (output, spelling) in [
        ("bot.rs", "set_low_health"),
        ("bot.h", "BOT_VALUE_LOW_HEALTH"),
        ("Bot.CS", "SetLowHealth"),
        ("bot.json", "\"low_health\""),
    ] {
        let export = format!("export p.wits -o {output}");
        desk.write(output, "somebody's own work");
        desk.wits(&export).fails(1, &[output, "Wits did not write this file", "--force"]);
        assert_eq!(desk.read(output), b"somebody's own work");
        desk.wits(&format!("{export} --force")).succeeds();
        let text = String::from_utf8(desk.read(output)).unwrap();
        assert!(text.contains(spelling), "{text}");

        desk.write(output, format!("\u{feff}{}", text.replace('\n', "\r\n")));
        desk.wits(&export).succeeds();
        assert_eq!(desk.read(output), text.as_bytes());
        desk.wits(&format!("{export} --strip")).fails(2, &["--strip"]);
        desk.wits(&format!("{export} --graph Rules")).fails(2, &["--graph"]);
    }
}

#[test]
fn inspect_measures_a_project_as_its_export() {
    let desk = Desk::with(&arena());
    desk.wits("export p.wits -o named.witsb").succeeds();
    desk.wits("export p.wits -o bare.witsb --strip").succeeds();
    let [project, named, bare] = ["p.wits", "named.witsb", "bare.witsb"].map(|file| {
        serde_json::from_str::<serde_json::Value>(&desk.wits(&format!("inspect {file} --json")).succeeds().out).unwrap()
    });
    assert_eq!((&project["sections"], &project["brains"]), (&named["sections"], &named["brains"]));
    assert_eq!([&named["bytes"], &bare["bytes"]], ["named.witsb", "bare.witsb"].map(|file| desk.read(file).len()));
    assert_eq!((&bare["fingerprint"], &bare["stripped"]), (&named["fingerprint"], &true.into()));

    let program = wits_runtime::Program::load(&desk.read("bare.witsb")).unwrap();
    let (brain, text) = (program.brains().next().unwrap(), desk.wits("inspect named.witsb").succeeds().out);
    assert_eq!(
        (&bare["brains"][0]["agent_bytes"], &bare["brains"][0]["name"]),
        (&brain.agent_bytes().into(), &named["brains"][0]["id"])
    );
    for line in
        [format!("{:016x}", program.fingerprint()), format!("{}  fsm", brain.agent_bytes()), "    Rules (".into()]
    {
        assert!(text.contains(&line), "{line} is not in: {text}");
    }
}

#[test]
fn inspect_says_what_is_wrong_with_a_file() {
    let desk = misspelt();
    desk.wits("inspect p.wits").fails(1, &["helth", "cannot be inspected"]);
    desk.write("cut.witsb", &wits_exporters::export(&arena(), wits_exporters::Names::Keep).unwrap()[..40]);
    desk.wits("inspect cut.witsb").fails(1, &["cut.witsb", "cut off"]);
    desk.wits("inspect absent.witsb --json").fails(1, &["absent.witsb"]);
}

#[test]
fn a_file_that_is_up_to_date_is_left_alone() {
    let (desk, long_ago) = (Desk::with(&arena()), std::time::SystemTime::UNIX_EPOCH);
    desk.wits("export p.wits -o out.rs").succeeds();
    std::fs::File::options().write(true).open(desk.path("out.rs")).unwrap().set_modified(long_ago).unwrap();
    desk.wits("export p.wits -o out.rs").succeeds();
    assert_eq!(desk.path("out.rs").metadata().unwrap().modified().unwrap(), long_ago);
}
