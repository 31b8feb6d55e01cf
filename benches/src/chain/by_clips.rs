//! The chained rules in CLIPS, whose Rete network is incremental too. `logical` withdraws a fact with its support.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::network::{Changes, Rule, SENSES, START};
use super::{BATCH, Result};

/// Each sense and each fact has a relation of its own, so that a change meets only the patterns that are about it. The
/// ticks are parsed before the clock starts.
fn script(rules: &[Rule], ticks: &[Changes]) -> std::result::Result<String, std::fmt::Error> {
    let mut text = String::from("(defglobal ?*time* = 0.0 ?*sum* = 0)\n");
    (0..SENSES).try_for_each(|n| writeln!(text, "(defglobal ?*s{n}* = 0)"))?;
    for (n, rule) in rules.iter().enumerate() {
        let fact = rule.fact.map(|fact| format!("(f{fact})")).unwrap_or_default();
        let [a, b] = [0, 1]
            .map(|k| (k, rule.tests[k]))
            .map(|(k, it)| format!("(s{} ?v{k}&:({} ?v{k} {}))", it.sense, it.sign(), it.bound));
        writeln!(text, "(defrule R{n} (logical {fact} {a} {b}) => (assert (f{n})))")?;
    }
    let counts = String::from_iter(
        (0..rules.len())
            .map(|n| format!("(if (any-factp ((?f f{n})) TRUE) then (bind ?*sum* (+ ?*sum* {})))\n", n + 1)),
    );
    writeln!(text, "(deffunction count-facts () {counts})")?;
    for (n, batch) in ticks.chunks(BATCH).enumerate() {
        writeln!(text, "(deffunction batch{n} () (bind ?began (time))")?;
        for changes in batch {
            changes
                .iter()
                .try_for_each(|(n, value)| write!(text, "(retract ?*s{n}*) (bind ?*s{n}* (assert (s{n} {value})))"))?;
            writeln!(text, "(run)")?;
        }
        writeln!(text, "(bind ?*time* (+ ?*time* (- (time) ?began))) (count-facts))")?;
    }
    (0..SENSES).try_for_each(|n| writeln!(text, "(bind ?*s{n}* (assert (s{n} {START})))"))?;
    writeln!(text, "(run)")?;
    (0..ticks.len().div_ceil(BATCH)).try_for_each(|n| writeln!(text, "(batch{n})"))?;
    Ok(text + "(printout t \"result \" ?*time* \" \" ?*sum* crlf)\n(exit)\n")
}

/// None if there is no `clips` to run.
pub fn run(rules: &[Rule], ticks: &[Changes]) -> Option<Result> {
    let file = std::env::temp_dir().join(format!("wits-chain-{}.clp", std::process::id()));
    std::fs::write(&file, script(rules, ticks).unwrap()).unwrap();
    let output = Command::new("clips").arg("-f2").arg(&file).stdin(Stdio::null()).output();
    std::fs::remove_file(file).unwrap();
    let text = String::from_utf8(output.ok()?.stdout).unwrap();
    let result = text.lines().find_map(|line| line.strip_prefix("result ")?.split_once(' '));
    let (seconds, checksum) = result.unwrap_or_else(|| panic!("CLIPS said: {text}"));
    Some(Result { time: Duration::from_secs_f64(seconds.parse().unwrap()), checksum: checksum.trim().parse().unwrap() })
}
