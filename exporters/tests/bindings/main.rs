//! What a game's programmer is handed: bindings, really compiled; the readable form; and sizes.

mod compiling;
mod fit;
mod hostile;
mod kit;
mod readable;
mod workshop;
