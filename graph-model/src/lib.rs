//! The Wits document.
