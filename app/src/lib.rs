//! The Wits editor.
