//! A folder with generated code in it, and the compilers to run there.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use wits_exporters::{Format, Names, export_as};
use wits_model::Project;

pub struct Workshop(TempDir);

/// What a program printed, by whether it succeeded.
pub type Printed = Result<String, String>;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

#[track_caller]
pub fn succeeds(printed: Printed) -> String {
    printed.unwrap_or_else(|errors| panic!("{}", errors.chars().take(6000).collect::<String>()))
}

impl Workshop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// The file's ending picks the format.
    pub fn export(&self, project: &Project, name: &str, names: Names) {
        let (stem, extension) = name.rsplit_once('.').unwrap();
        let format = Format::of_extension(extension).unwrap();
        let bytes = export_as(project, format, names, stem).unwrap();
        assert!(Format::ALL.iter().all(|other| other.recognises(&bytes) == (*other == format)));
        self.write(name, bytes);
    }

    fn finish(&self, command: &mut Command) -> Printed {
        let lacking = format!("{:?} cannot be run. `bash .ci/run` installs it", command.get_program());
        let ran = command.current_dir(self.0.path()).output().expect(&lacking);
        let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
        if ran.status.success() { Ok(printed) } else { Err(printed) }
    }

    /// Runs what a compiler made here.
    pub fn run(&self, program: &str) -> Printed {
        let path = self.0.path().join(program);
        self.finish(&mut if program.ends_with(".exe") {
            let mut mono = Command::new("mono");
            mono.arg(path);
            mono
        } else {
            Command::new(path)
        })
    }

    /// Compiles with Clippy's lints, and takes any warning for an error.
    pub fn rust(&self, arguments: &str) -> Printed {
        // The newest build of the runtime is at least as new as the one that this test was linked with.
        let libraries = std::env::current_exe().unwrap().parent().unwrap().to_owned();
        let runtimes = libraries.read_dir().unwrap().map(Result::unwrap).filter(|file| {
            file.file_name().to_str().is_some_and(|it| it.starts_with("libwits_runtime-") && it.ends_with(".rlib"))
        });
        let runtime = runtimes.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).unwrap().path();
        let mut clippy = Command::new("clippy-driver");
        clippy.args(["-Dwarnings", "-Wunused_qualifications", "-L"]).arg(libraries).args(arguments.split(' '));
        self.finish(clippy.arg("--extern").arg(format!("wits_runtime={}", runtime.display())))
    }

    /// `command` begins with the compiler's name.
    pub fn c(&self, command: &str) -> Printed {
        let (compiler, arguments) = command.split_once(' ').unwrap();
        let strictly = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-trigraphs", "-I"];
        self.finish(
            Command::new(compiler).args(strictly).arg(repository("bindings/c/include")).args(arguments.split(' ')),
        )
    }

    /// Together with the wrapper, as in a game's project.
    pub fn csharp(&self, arguments: &str) -> Printed {
        let wrapper = repository("bindings/csharp/Wits").read_dir().unwrap().map(|file| file.unwrap().path());
        let strictly = ["-langversion:7.2", "-warnaserror", "-doc:comments.xml", "-codepage:utf8"];
        self.finish(Command::new("mcs").args(strictly).args(wrapper).args(arguments.split(' ')))
    }
}
