//! One release's folder of frozen files.

use std::fs;
use std::path::{Path, PathBuf};

use wits_exporters::Names;
use wits_model::Project;

pub struct Release(pub PathBuf);

impl Release {
    pub fn all() -> Vec<Self> {
        let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("../frozen").read_dir().unwrap();
        let all: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|it| it.is_dir()).map(Self).collect();
        assert!(!all.is_empty());
        all
    }

    pub fn project(&self) -> Project {
        wits_project::open(&self.0.join("everything.wits")).unwrap()
    }

    /// A frozen file. With `WITS_FREEZE` set, one that is missing is first made. None is ever replaced.
    pub fn file<T: AsRef<[u8]>>(&self, name: &str, make: impl FnOnce() -> T) -> Vec<u8> {
        let path = self.0.join(name);
        if !path.exists() && std::env::var_os("WITS_FREEZE").is_some() {
            wits_project::write(&path, make().as_ref()).unwrap();
        }
        fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    pub fn text(&self, name: &str, make: impl FnOnce() -> String) -> String {
        String::from_utf8(self.file(name, make)).unwrap()
    }

    pub fn export(&self) -> Vec<u8> {
        self.file("everything.witsb", || exported(&self.project(), false))
    }

    pub fn stripped_export(&self) -> Vec<u8> {
        self.file("stripped.witsb", || exported(&self.project(), true))
    }
}

pub fn exported(project: &Project, strip: bool) -> Vec<u8> {
    wits_exporters::export(project, if strip { Names::Strip } else { Names::Keep }).unwrap()
}
