//! What an agent has learned from rewards.

use std::mem::MaybeUninit;

use crate::crowd::WitsCrowd;
use crate::pointers::{fill, given};
use crate::status::{WitsStatus, guarded};

/// An arrow or a branch out of a chance node that learns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WitsLearned {
    /// Its permanent id, which `wits_program_name` names.
    pub link: u64,
    /// What rewards have put on its set weight. It starts at 1.
    pub factor: f32,
}

/// The factor on each weight that learns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_agent_learned(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    buffer: *mut WitsLearned,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> WitsStatus {
    guarded("wits_agent_learned", || {
        let entry = |(link, factor)| WitsLearned { link, factor };
        let learned = given(crowd, "crowd")?.with(agent, |agent| Ok(Vec::from_iter(agent.learned().map(entry))))?;
        // SAFETY: by the header's terms.
        unsafe { fill(&learned, buffer, capacity, count) }
    })
}

/// Forgets all that it has learned, and its recent choices.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_unlearn(crowd: Option<&WitsCrowd>, agent: u32) -> WitsStatus {
    guarded("wits_agent_unlearn", || {
        given(crowd, "crowd")?.with(agent, |agent| {
            agent.unlearn();
            Ok(())
        })
    })
}
