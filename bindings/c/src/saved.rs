//! Save games.

use std::collections::{BTreeSet, HashMap};
use std::mem::MaybeUninit;

use wits_runtime::SavedAgent;

use crate::crowd::WitsCrowd;
use crate::output::WitsOutput;
use crate::pointers::{array, fill, give, given, handle};
use crate::status::{Failure, WITS_BAD_BYTES, WITS_MISFIT, WitsStatus, free, guarded};
use crate::value::entity;

/// All that an agent is, apart from its brain.
pub struct WitsSaved(SavedAgent);

#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_save(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    saved: Option<&mut MaybeUninit<*mut WitsSaved>>,
) -> WitsStatus {
    guarded("wits_agent_save", || {
        give(saved, "saved", || given(crowd, "crowd")?.with(agent, |agent| Ok(handle(WitsSaved(agent.save())))))
    })
}

/// Adds the agent that was saved, and gives its index. No steps run, and its running actions keep their tickets. If the
/// brain has been edited since, the output gets the changes that this forced.
#[unsafe(no_mangle)]
pub extern "C" fn wits_crowd_restore(
    crowd: Option<&mut WitsCrowd>,
    saved: Option<&WitsSaved>,
    output: Option<&mut WitsOutput>,
    agent: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_crowd_restore", || {
        let (output, crowd, saved) = (WitsOutput::emptied(output)?, given(crowd, "crowd")?, &given(saved, "saved")?.0);
        if saved.brain_id() != crowd.brain.id() {
            let [was, is] = [saved.brain_id(), crowd.brain.id()].map(|id| crowd.loaded.title(id));
            return Err(Failure::new(WITS_MISFIT, format!("The agent ran the brain {was}, and the crowd runs {is}.")));
        }
        give(agent, "agent", || {
            let (restored, moved) = crowd.brain.restore(saved);
            let index = crowd.push(&restored)?;
            output.begin(&crowd.loaded).1.add_changes(index as usize, &moved);
            Ok(index)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_saved_free(saved: Option<Box<WitsSaved>>) {
    free("wits_saved_free", saved);
}

/// Bytes for a save game. Later runtimes read them too, in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_saved_write(
    saved: Option<&WitsSaved>,
    buffer: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> WitsStatus {
    // SAFETY: by the header's terms.
    guarded("wits_saved_write", || unsafe { fill(&given(saved, "saved")?.0.to_bytes(), buffer, capacity, count) })
}

/// Reads what `wits_saved_write` wrote.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_saved_read(
    bytes: *const u8,
    length: usize,
    saved: Option<&mut MaybeUninit<*mut WitsSaved>>,
) -> WitsStatus {
    guarded("wits_saved_read", || {
        // SAFETY: by the header's terms.
        let read = SavedAgent::from_bytes(unsafe { array(bytes, length, "bytes") }?);
        give(saved, "saved", || read.map(|it| handle(WitsSaved(it))).map_err(|it| Failure::new(WITS_BAD_BYTES, it)))
    })
}

/// The permanent id of the brain that it ran, and the fingerprint of that brain's program.
#[unsafe(no_mangle)]
pub extern "C" fn wits_saved_origin(
    saved: Option<&WitsSaved>,
    brain_id: Option<&mut MaybeUninit<u64>>,
    fingerprint: Option<&mut MaybeUninit<u64>>,
) -> WitsStatus {
    guarded("wits_saved_origin", || {
        let (saved, fingerprint) = (&given(saved, "saved")?.0, given(fingerprint, "fingerprint")?);
        given(brain_id, "brain_id")?.write(saved.brain_id());
        fingerprint.write(saved.fingerprint());
        Ok(())
    })
}

/// The entities that it knows of, once each and lowest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_saved_entities(
    saved: Option<&WitsSaved>,
    buffer: *mut u64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> WitsStatus {
    guarded("wits_saved_entities", || {
        let mut entities = BTreeSet::new();
        given(saved, "saved")?.0.clone().remap_entities(|entity| entities.replace(entity));
        // SAFETY: by the header's terms.
        unsafe { fill(&Vec::from_iter(entities), buffer, capacity, count) }
    })
}

/// Replaces each entity `from[i]` with `to[i]`, for a game whose handles differ from run to run. An entity that is not
/// listed becomes `WITS_NOBODY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_saved_remap(
    saved: Option<&mut WitsSaved>,
    from: *const u64,
    to: *const u64,
    count: usize,
) -> WitsStatus {
    guarded("wits_saved_remap", || {
        // SAFETY: by the header's terms.
        let (from, to) = unsafe { (array(from, count, "from")?, array(to, count, "to")?) };
        let handles: HashMap<_, _> = from.iter().zip(to).collect();
        given(saved, "saved")?.0.remap_entities(|old| entity(**handles.get(&old)?));
        Ok(())
    })
}
