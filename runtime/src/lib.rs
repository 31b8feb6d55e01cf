//! Loads and runs game AI exported from Wits.
