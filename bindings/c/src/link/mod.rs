//! The game's end of the live link.

#[cfg(not(feature = "link"))]
mod absent;
#[cfg(all(test, feature = "link"))]
mod tests;

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

#[cfg(feature = "link")]
use wits_link::Link;

#[cfg(not(feature = "link"))]
use self::absent::Link;
use crate::crowd::WitsCrowd;
use crate::pointers::{give, given, handle, text};
use crate::program::WitsProgram;
use crate::status::{Failure, WITS_UNAVAILABLE, WitsStatus, c_string, free, guarded};

/// The port that the editor tries unless it is given another.
#[allow(dead_code, reason = "it is for the header")]
pub const WITS_DEFAULT_PORT: u16 = 9487;
#[cfg(feature = "link")]
const _: () = assert!(WITS_DEFAULT_PORT == wits_link::DEFAULT_PORT);

/// A port at which the editor can attach to the game. It starts no thread and never waits. It asks for no password, so
/// leave it out of the builds that players get.
pub struct WitsLink {
    link: Link,
    /// Why an edit was last refused for not fitting, until the game asks.
    misfit: Option<String>,
    /// What the game was last told.
    trouble: Option<CString>,
}

/// Listens on a port of 127.0.0.1. With port 0 the system picks a free one. The editor shows the game's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_link_open(
    port: u16,
    game: *const c_char,
    link: Option<&mut MaybeUninit<*mut WitsLink>>,
) -> WitsStatus {
    guarded("wits_link_open", || {
        // SAFETY: by the header's terms.
        let game = unsafe { text(game, "game") }?;
        give(link, "link", || {
            let opened = Link::open(port, game).map_err(|error| Failure::new(WITS_UNAVAILABLE, error));
            opened.map(|link| handle(WitsLink { link, misfit: None, trouble: None }))
        })
    })
}

/// Closes the port.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_free(link: Option<Box<WitsLink>>) {
    free("wits_link_free", link);
}

/// The port that it listens on. 0 for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_port(link: Option<&WitsLink>) -> u16 {
    link.map_or(0, |it| it.link.port())
}

/// While no editor is attached, a game can skip making up names for `wits_link_watch`. False for null.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_is_attached(link: Option<&WitsLink>) -> bool {
    link.is_some_and(|it| it.link.is_attached())
}

/// Does the link's sending and receiving. Call it once in each frame, even while the game is paused.
///
/// `edited` is null, or a program that the editor has pushed, which the game must free. Move the crowds onto it with
/// `wits_crowd_move`, or refuse it. If `current` was loaded through bindings then so is the edit, and one that does not
/// fit them is refused for you: the editor and `wits_link_trouble` say what changed.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_poll(
    link: Option<&mut WitsLink>,
    current: Option<&WitsProgram>,
    edited: Option<&mut MaybeUninit<*mut WitsProgram>>,
) -> WitsStatus {
    guarded("wits_link_poll", || {
        let (this, current) = (given(link, "link")?, given(current, "current")?);
        give(edited, "edited", || {
            let bound = this.link.poll().map(|program| WitsProgram::new(&program, current.0.contract.clone()));
            let bound = bound.transpose().unwrap_or_else(|Failure { message, .. }| {
                this.link.refuse(&message);
                this.misfit = Some(message);
                None
            });
            Ok(bound.map_or(std::ptr::null_mut(), handle))
        })
    })
}

/// Tells the designer why the game will not run the program that `wits_link_poll` last gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_link_refuse(link: Option<&mut WitsLink>, reason: *const c_char) -> WitsStatus {
    guarded("wits_link_refuse", || {
        // SAFETY: by the header's terms.
        let reason = unsafe { text(reason, "reason") }?;
        given(link, "link").map(|it| it.link.refuse(reason))
    })
}

/// Shows the link an agent that is about to tick by `dt`, once its senses, events and reports are in.
///
/// `id` is any number that stays with the agent and that no other has: best, its handle as an entity. An empty name
/// stands for the brain's and the id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_link_watch(
    link: Option<&mut WitsLink>,
    id: u64,
    name: *const c_char,
    crowd: Option<&WitsCrowd>,
    agent: u32,
    dt: f64,
) -> WitsStatus {
    guarded("wits_link_watch", || {
        // SAFETY: by the header's terms.
        let (this, name) = (given(link, "link")?, unsafe { text(name, "name") }?);
        given(crowd, "crowd")?.with(agent, |agent| {
            this.link.watch(id, name, agent, dt);
            Ok(())
        })
    })
}

/// Takes an agent off the editor's list.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_forget(link: Option<&mut WitsLink>, id: u64) -> WitsStatus {
    guarded("wits_link_forget", || given(link, "link").map(|it| it.link.forget(id)))
}

/// Null, or why an edit did not fit or a caller was cut off, for the game's log. Each is given once, and lasts until
/// this is called again.
#[unsafe(no_mangle)]
pub extern "C" fn wits_link_trouble(
    link: Option<&mut WitsLink>,
    trouble: Option<&mut MaybeUninit<*const c_char>>,
) -> WitsStatus {
    guarded("wits_link_trouble", || {
        let this = given(link, "link")?;
        give(trouble, "trouble", || {
            this.trouble = this.misfit.take().or_else(|| this.link.take_trouble()).map(|text| c_string(&text));
            Ok(this.trouble.as_ref().map_or(std::ptr::null(), |text| text.as_ptr()))
        })
    })
}
