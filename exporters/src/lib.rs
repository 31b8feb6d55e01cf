//! The Wits compiler and its output formats.
