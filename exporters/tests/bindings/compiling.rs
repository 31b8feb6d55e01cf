//! Generated code, through each language's compiler.

use wits_exporters::{Format, Names, export, export_as};
use wits_model::Project;
use wits_runtime::Program;
use wits_runtime::bind::Binding;

use crate::workshop::{Printed, Workshop, succeeds};
use crate::{hostile, kit};

/// Writes the bindings of every sample and awkward project. It gives their files' stems, and the hostile contract.
fn all(workshop: &Workshop, extension: &str) -> (Vec<String>, String) {
    let hostile = hostile::names().project;
    let contract = Binding::plain(&Program::load(&export(&hostile, Names::Keep).unwrap()).unwrap()).contract();
    let ours = [("hostile", hostile), ("bare", hostile::bare().project), ("2-Größe+", kit::first().project)];
    let samples = wits_project::samples().iter().map(|sample| (sample.name, sample.project()));
    let write = |(stem, project): (&str, Project)| {
        workshop.export(&project, &format!("{stem}.{extension}"), Names::Keep);
        stem.to_owned()
    };
    (ours.into_iter().chain(samples).map(write).collect(), contract.join("\n") + "\n")
}

/// Each case is a line of a game, and what its compiler must say of it. The first is sound.
fn only_the_first_compiles(extension: &str, cases: &[(&str, &str)], compile: impl Fn(&Workshop, &str) -> Printed) {
    let workshop = Workshop::new();
    workshop.export(&kit::first().project, &format!("kit.{extension}"), Names::Keep);
    succeeds(compile(&workshop, cases[0].0));
    for (line, complaint) in &cases[1..] {
        let errors = compile(&workshop, line).expect_err(line);
        assert!(errors.contains(complaint), "{line}: {errors}");
    }
}

#[test]
fn rust_needs_no_std_and_draws_no_warning() {
    let workshop = Workshop::new();
    let (stems, _) = all(&workshop, "rs");
    // Lints differ for what other crates can see.
    let modules = stems.iter().enumerate().map(|(number, stem)| {
        let hidden = format!("#[path = \"{stem}.rs\"]\nmod hidden_{number};");
        format!("{hidden}\n/// Shown.\npub mod shown_{number} {{ include!(\"{stem}.rs\"); }}\n")
    });
    workshop.write("lib.rs", format!("//! All.\n#![no_std]\n#![warn(missing_docs)]\n{}", String::from_iter(modules)));
    for edition in ["2018", "2024"] {
        succeeds(workshop.rust(&format!("lib.rs --edition={edition} --crate-type=lib --emit=metadata")));
    }
}

#[test]
fn a_rust_game_plays_every_version_of_its_project_that_fits() {
    let (workshop, first) = (Workshop::new(), kit::first());
    workshop.export(&first.project, "kit.rs", Names::Keep);
    workshop.export(&first.project, "first.witsb", Names::Keep);
    workshop.export(&kit::shuffled(&first).project, "shuffled.witsb", Names::Strip);
    workshop.export(&kit::broken(&first).project, "broken.witsb", Names::Strip);
    let hostile = hostile::names().project;
    workshop.export(&hostile, "hostile.rs", Names::Keep);
    workshop.export(&hostile, "hostile.witsb", Names::Strip);
    workshop.write("game.rs", include_str!("games/game.rs"));
    succeeds(workshop.rust("game.rs --edition=2024"));
    assert_eq!(succeeds(workshop.run("game")), "played\n");
}

#[test]
fn in_rust_a_typo_or_a_wrong_type_does_not_compile() {
    let cases = [
        ("kit.set_health(agent, 1.0)", ""),
        ("kit.set_helth(agent, 1.0)", "no method named `set_helth`"),
        ("kit.set_health(agent, true)", "expected `f32`, found `bool`"),
        ("kit.set_weather(agent, kit::Sky::Rian)", "`Rian`"),
        ("kit.set_hurt(agent, true)", "no method named `set_hurt`"),
        ("kit.post_shot(agent, 1.0)", "takes 4 arguments"),
    ];
    only_the_first_compiles("rs", &cases, |workshop, line| {
        let signature = "pub fn play(kit: &kit::Bindings, agent: &mut wits_runtime::Agent) -> bool";
        workshop.write("game.rs", format!("pub mod kit;\n{signature} {{ {line}.is_ok() }}"));
        workshop.rust("game.rs --edition=2024 --crate-type=lib --emit=metadata")
    });
}

#[test]
fn c_and_cpp_draw_no_warning_and_pass_on_the_contract_byte_for_byte() {
    let workshop = Workshop::new();
    let (stems, contract) = all(&workshop, "h");
    let headers: String = stems.iter().chain(&stems).map(|stem| format!("#include \"{stem}.h\"\n")).collect();
    workshop.write("game.c", headers + include_str!("games/contract.c"));
    for compiler in ["gcc -std=c99", "g++ -std=c++11 -xc++"] {
        succeeds(workshop.c(&format!("{compiler} game.c -o game")));
        assert!(succeeds(workshop.run("game")) == contract);
    }
}

#[test]
fn in_c_a_typo_does_not_compile() {
    let cases = [("KIT_VALUE_HEALTH + KIT_OPTION_SKY_RAIN", ""), ("KIT_VALUE_HELTH", "undeclared")];
    only_the_first_compiles("h", &cases, |workshop, line| {
        workshop.write("game.c", format!("#include \"kit.h\"\nint number = {line};\n"));
        workshop.c("gcc -std=c99 -fsyntax-only game.c")
    });
}

#[test]
fn c_bindings_cannot_take_the_library_s_names() {
    for stem in ["Wits", "wits-program"] {
        let refusal = export_as(&kit::first().project, Format::C, Names::Keep, stem).unwrap_err();
        assert!(refusal[0].message.contains(&format!("cannot be called {stem}.h")));
    }
}

#[test]
fn csharp_draws_no_warning_and_holds_the_contract_byte_for_byte() {
    let workshop = Workshop::new();
    let (stems, contract) = all(&workshop, "cs");
    workshop.write("Game.cs", include_str!("games/Contract.cs"));
    succeeds(workshop.csharp(&format!("{}.cs Game.cs -out:game.exe", stems.join(".cs "))));
    assert!(succeeds(workshop.run("game.exe")) == contract);
}

#[test]
fn in_csharp_a_typo_or_a_wrong_type_does_not_compile() {
    let cases = [
        ("agent.SetHealth(1); agent.SetWeather(Sky.Rain)", ""),
        ("agent.SetHelth(1)", "CS1061"),
        ("agent.SetHealth(true)", "SetHealth"),
        ("agent.SetWeather(1)", "SetWeather"),
        ("agent.SetHurt(true)", "CS1061"),
    ];
    only_the_first_compiles("cs", &cases, |workshop, line| {
        workshop.write(
            "Game.cs",
            format!("using KitBindings;\nclass Game {{ void Play(Wits.Agent agent) {{ {line}; }} }}"),
        );
        workshop.csharp("kit.cs Game.cs -target:library -out:game.dll")
    });
}

#[test]
fn the_examples_bindings_are_those_of_their_project() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let project = wits_project::open(&root.join("runtime/examples/guard.wits")).unwrap();
    let files = [
        (Format::Rust, "runtime/examples/bindings/mod.rs"),
        (Format::C, "bindings/c/examples/guard.h"),
        (Format::CSharp, "bindings/csharp/Example/GuardBindings.cs"),
    ];
    for (format, file) in files {
        let fresh = export_as(&project, format, Names::Keep, "guard").unwrap();
        assert!(
            std::fs::read(root.join(file)).unwrap() == fresh,
            "run: wits export runtime/examples/guard.wits -o {file}"
        );
    }
}
