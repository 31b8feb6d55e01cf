//! Loading exports.

use std::collections::HashMap;
use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::{Arc, Mutex, PoisonError};

use wits_runtime::bind::Binding;
use wits_runtime::{Brain, Program, TextKey};

use crate::pointers::{array, give, given, handle, text};
use crate::status::{
    Attempt, Failure, WITS_BAD_BYTES, WITS_MISMATCH, WITS_NOT_FOUND, WitsStatus, c_string, free, guarded,
};

/// A loaded export. It never changes.
pub struct WitsProgram(pub(crate) Arc<Loaded>);

pub(crate) struct Loaded {
    pub binding: Binding,
    /// Kept to check edits against.
    pub contract: Option<Vec<String>>,
    texts: Vec<CString>,
    /// Those that have been asked for. None is ever removed, so pointers to them stay good.
    names: Mutex<HashMap<u64, CString>>,
    /// By each brain's id and the bits of the effort, so that lone agents share the work.
    optimized: Mutex<HashMap<(u64, u32), Brain>>,
}

impl WitsProgram {
    pub(crate) fn new(program: &Program, contract: Option<Vec<String>>) -> Attempt<Self> {
        let binding = match &contract {
            Some(lines) => Binding::new(program, &Vec::from_iter(lines.iter().map(String::as_str)))
                .map_err(|error| Failure::new(WITS_MISMATCH, error))?,
            None => Binding::plain(program),
        };
        let texts = program.texts().map(|text| c_string(program.text(text))).collect();
        Ok(Self(Arc::new(Loaded { binding, contract, texts, names: Mutex::default(), optimized: Mutex::default() })))
    }
}

impl Loaded {
    pub fn program(&self) -> &Program {
        self.binding.program()
    }

    pub fn text(&self, text: TextKey) -> *const c_char {
        self.texts.get(text.index()).map_or(c"".as_ptr(), |text| text.as_ptr())
    }

    /// One of its brains, optimized if there is an effort.
    pub fn with_effort(&self, brain: &Brain, effort: Option<f32>) -> Brain {
        let Some(effort) = effort else { return brain.clone() };
        let mut known = self.optimized.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry((brain.id(), effort.to_bits())).or_insert_with(|| brain.optimized_with(effort)).clone()
    }

    /// Null if it has none.
    pub fn name(&self, id: u64) -> *const c_char {
        let mut names = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        self.program()
            .name(id)
            .map_or(std::ptr::null(), |name| names.entry(id).or_insert_with(|| c_string(name)).as_ptr())
    }

    /// For a message.
    pub fn title(&self, id: u64) -> String {
        self.program().name(id).map_or_else(|| format!("{id:012x}"), str::to_owned)
    }
}

fn load(bytes: &[u8], contract: Option<Vec<String>>) -> Attempt<*mut WitsProgram> {
    let program = Program::load(bytes).map_err(|error| Failure::new(WITS_BAD_BYTES, error))?;
    WitsProgram::new(&program, contract).map(handle)
}

/// Loads the bytes of a `.witsb` file. Its things are numbered in its own order, so look them up after every load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_program_load(
    bytes: *const u8,
    length: usize,
    program: Option<&mut MaybeUninit<*mut WitsProgram>>,
) -> WitsStatus {
    // SAFETY: by the header's terms.
    guarded("wits_program_load", || give(program, "program", || load(unsafe { array(bytes, length, "bytes") }?, None)))
}

/// Loads an export, checks it against the lines of a contract, and numbers its things as they say. Generated bindings
/// call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_program_load_bound(
    bytes: *const u8,
    length: usize,
    contract: *const *const c_char,
    lines: usize,
    program: Option<&mut MaybeUninit<*mut WitsProgram>>,
) -> WitsStatus {
    guarded("wits_program_load_bound", || {
        // SAFETY: by the header's terms.
        let (bytes, contract) = unsafe {
            let lines = array(contract, lines, "contract")?.iter().map(|line| Ok(text(*line, "contract")?.to_owned()));
            (array(bytes, length, "bytes")?, lines.collect::<Attempt<_>>()?)
        };
        give(program, "program", || load(bytes, Some(contract)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_program_free(program: Option<Box<WitsProgram>>) {
    free("wits_program_free", program);
}

/// A hash of its logic. Names and layout do not count.
#[unsafe(no_mangle)]
pub extern "C" fn wits_program_fingerprint(
    program: Option<&WitsProgram>,
    fingerprint: Option<&mut MaybeUninit<u64>>,
) -> WitsStatus {
    guarded("wits_program_fingerprint", || {
        give(fingerprint, "fingerprint", || Ok(given(program, "program")?.0.program().fingerprint()))
    })
}

/// The name of anything with a permanent id, such as a state. It lasts as long as the program.
#[unsafe(no_mangle)]
pub extern "C" fn wits_program_name(
    program: Option<&WitsProgram>,
    id: u64,
    name: Option<&mut MaybeUninit<*const c_char>>,
) -> WitsStatus {
    guarded("wits_program_name", || {
        let found = Some(given(program, "program")?.0.name(id)).filter(|name| !name.is_null());
        let missing = || Failure::new(WITS_NOT_FOUND, format_args!("The export has no name for {id:012x}."));
        give(name, "name", || found.ok_or_else(missing))
    })
}
