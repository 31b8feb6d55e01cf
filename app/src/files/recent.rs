//! The projects opened or saved lately, kept between runs with the window's other settings.

use std::path::{Path, PathBuf};

use egui::{Context, Id};

const MOST: usize = 8;

fn key() -> Id {
    Id::new("recent projects")
}

/// The latest first.
pub fn all(ctx: &Context) -> Vec<PathBuf> {
    let paths: Vec<String> = ctx.data_mut(|data| data.get_persisted(key())).unwrap_or_default();
    paths.into_iter().map(PathBuf::from).collect()
}

pub fn add(ctx: &Context, path: &Path) {
    let Ok(path) = std::path::absolute(path) else { return };
    let older = all(ctx).into_iter().filter(|other| *other != path);
    let paths = [path.clone()].into_iter().chain(older).filter_map(|path| path.into_os_string().into_string().ok());
    let paths: Vec<String> = paths.take(MOST).collect();
    ctx.data_mut(|data| data.insert_persisted(key(), paths));
}
