//! Giving an agent the settings of a variant, or of a blend of two.

use crate::crowd::WitsCrowd;
use crate::items::WITS_KIND_VARIANT;
use crate::pointers::given;
use crate::status::{Attempt, Failure, WitsStatus, guarded};

/// In a variant's place, stands for the designer's own values.
pub const WITS_NO_VARIANT: u32 = u32::MAX;

fn blend(crowd: Option<&WitsCrowd>, agent: u32, from: u32, to: u32, share: f32) -> Attempt {
    let crowd = given(crowd, "crowd")?;
    let known = |variant: u32| match variant {
        WITS_NO_VARIANT => Ok(None),
        _ => crowd.loaded.item(WITS_KIND_VARIANT, variant).map(|_| Some(variant as usize)),
    };
    let (from, to) = (known(from)?, known(to)?);
    crowd.with(agent, |agent| {
        crowd.loaded.binding.blend(agent, from, to, share).map_err(|it| Failure::refused("the variant", it))
    })
}

/// Writes every setting that any variant mentions, and no other. Where the variant has a range, the agent's seed decides
/// its place in it.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_set_variant(crowd: Option<&WitsCrowd>, agent: u32, variant: u32) -> WitsStatus {
    guarded("wits_agent_set_variant", || blend(crowd, agent, variant, variant, 0.0))
}

/// Gives it settings that lie a `share` of the way from one variant to another. Numbers and points move evenly, and
/// flags and choices switch at a half. The share is kept from 0 to 1, and NaN counts as 0.
#[unsafe(no_mangle)]
pub extern "C" fn wits_agent_blend(
    crowd: Option<&WitsCrowd>,
    agent: u32,
    from: u32,
    to: u32,
    share: f32,
) -> WitsStatus {
    guarded("wits_agent_blend", || blend(crowd, agent, from, to, share))
}
