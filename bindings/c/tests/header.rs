//! The committed header, and what it promises of every function.

use std::path::Path;

#[test]
fn the_header_is_what_cbindgen_writes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    let mut fresh = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut fresh);
    let header = folder.join("include/wits.h");
    if std::env::var_os("WITS_WRITE_HEADER").is_some() {
        std::fs::write(&header, &fresh).unwrap();
    }
    assert!(std::fs::read(header).unwrap() == fresh, "run: WITS_WRITE_HEADER=1 cargo test -p wits-c --test header");
}

/// The rest only read a field.
#[test]
fn every_function_that_does_any_work_catches_panics_under_its_own_name() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = [source.clone(), source.join("link")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let code: String = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
    let functions = code.split("extern \"C\" fn ").skip(1).map(|rest| rest.split_once('(').unwrap());
    let is_guarded = |name: &str, rest: &str| {
        let body = rest.split("\n}\n").next().unwrap();
        ["guarded", "free"].iter().any(|guard| body.contains(&format!("\n    {guard}(\"{name}\", ")))
    };
    let mut unguarded: Vec<&str> = functions.filter(|(name, rest)| !is_guarded(name, rest)).map(|it| it.0).collect();
    unguarded.sort_unstable();
    let readers = "wits_crowd_count wits_last_error wits_link_is_attached wits_link_port wits_output_change_count \
                   wits_output_command_count wits_output_fault_count wits_output_full_ticks wits_version";
    assert_eq!(unguarded.join(" "), readers);
}
