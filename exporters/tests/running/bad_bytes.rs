//! No file can make the loader or a tick panic or hang.

use wits_exporters::{Names, export};
use wits_runtime::{LoadError, Program};

use crate::game::play_at_random;

pub const HEADER: usize = 16;

pub fn exports(names: Names) -> impl Iterator<Item = Vec<u8>> {
    wits_project::samples().iter().map(move |sample| export(&sample.project(), names).unwrap())
}

/// With the length and checksum that its body now needs.
pub fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (length, sum) = (bytes.len() as u32, crc32fast::hash(&bytes[HEADER..]));
    bytes[8..12].copy_from_slice(&length.to_le_bytes());
    bytes[12..HEADER].copy_from_slice(&sum.to_le_bytes());
    bytes
}

#[test]
fn every_truncation_is_called_cut_off() {
    assert_eq!(Program::load(&[]).unwrap_err(), LoadError::Empty);
    for bytes in exports(Names::Keep) {
        for found in 1..bytes.len() {
            let expected = if found < HEADER { HEADER } else { bytes.len() };
            assert_eq!(Program::load(&bytes[..found]).unwrap_err(), LoadError::CutOff { found, expected });
        }
    }
}

#[test]
fn a_changed_byte_is_refused_with_its_cause() {
    let bytes = exports(Names::Strip).next().unwrap();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        let error = Program::load(&changed).unwrap_err();
        match at {
            0..6 => assert_eq!(error, LoadError::NotAnExport),
            6..8 => assert!(matches!(error, LoadError::Newer { known: 1, .. })),
            _ => assert_eq!(error, LoadError::Damaged),
        }
    }
}

#[test]
fn unknown_metadata_is_skipped_and_unknown_logic_refused() {
    let bytes = exports(Names::Keep).next().unwrap();
    let with_section = |tag: u8| Program::load(&sealed([&bytes[..], &[tag, 1, 0, 0, 0, 7]].concat()));
    assert!(with_section(0xf0).unwrap().has_names());
    assert_eq!(with_section(0x70).unwrap_err(), LoadError::UnknownLogic);
}

#[test]
fn a_forged_export_is_refused_or_runs_safely() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut ran, mut refused) = (0, 0);
    for bytes in exports(Names::Strip).chain([crate::game::bytes(&crate::exports::everything(), Names::Strip)]) {
        let original = Program::load(&bytes).unwrap();
        for _ in 0..1500 {
            let mut forged = bytes.clone();
            for _ in 0..random.usize(1..3) {
                let at = random.usize(HEADER..bytes.len());
                forged[at] = [random.u8(..), random.u8(..8), forged[at].wrapping_add(1)][random.usize(..3)];
            }
            let forged = sealed(forged);
            let Ok(program) = [Program::load, Program::load_whole][random.usize(..2)](&forged) else {
                refused += 1;
                continue;
            };
            for (brain, old) in program.brains().zip(original.brains()) {
                let (mut agent, mut output) = (brain.agent(0), wits_runtime::Output::new());
                agent.blend(program.variants().next(), program.variants().last(), 0.3).unwrap();
                play_at_random(&mut agent, &mut output, random.u64(..), 6);
                agent.view();
                brain.graphs().for_each(|graph| _ = agent.odds(graph));
                agent.move_to(&old, &mut output);
                play_at_random(&mut agent, &mut output, random.u64(..), 2);
                agent.move_to(&brain, &mut output);
                play_at_random(&mut agent, &mut output, random.u64(..), 2);
                agent.stop(&mut output);
                assert_eq!(agent.running().len(), 0);
                if ran % 8 == 0 {
                    output.set_tracing(false);
                    play_at_random(&mut brain.optimized_with(0.003).agent(0), &mut output, random.u64(..), 10);
                }
            }
            ran += 1;
        }
    }
    assert!(ran > 1000 && refused > 1000, "{ran} ran and {refused} were refused");
}
