//! Opening and saving Wits files, and the built-in samples.
