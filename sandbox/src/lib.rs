//! The seeded world in which Wits brains are tried.
