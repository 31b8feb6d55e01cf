//! Asks for a path: in the system's dialog where there is one, and otherwise in the editor's own.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{self, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use egui::Context;

use super::browser::Browser;
use super::purpose::Kind;
use crate::widgets::{self, Reply};

/// A system with no file dialog answers as if it were cancelled, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_secs(1);

pub struct Picker {
    kind: Kind,
    system: Option<SystemDialog>,
    browser: Browser,
}

pub struct Picked {
    pub path: PathBuf,
    /// The system's dialog has asked about replacing this very file.
    pub may_replace: bool,
}

struct SystemDialog {
    answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>>>>,
    opened: Instant,
}

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

impl Picker {
    pub fn new(kind: Kind, (folder, name): (PathBuf, String), use_system_dialog: bool) -> Self {
        let system = use_system_dialog.then(|| {
            let dialog = rfd::AsyncFileDialog::new().set_title(kind.title).add_filter(kind.noun, &kind.extensions());
            let dialog = dialog.set_directory(&folder);
            SystemDialog {
                answer: match kind.writes {
                    true => Box::pin(dialog.set_file_name(&name).save_file()),
                    false => Box::pin(dialog.pick_file()),
                },
                opened: Instant::now(),
            }
        });
        Self { kind, system, browser: Browser::new(kind, folder, name) }
    }

    /// Ready with None when it is cancelled.
    pub fn show(&mut self, ctx: &Context) -> Poll<Option<Picked>> {
        let kind = self.kind;
        let Some(system) = &mut self.system else {
            let picked = |path| Picked { path: kind.complete(path), may_replace: false };
            return self.browser.show(ctx).map(|path| path.map(picked));
        };
        let waker = Waker::from(Arc::new(Repaint(ctx.clone())));
        match system.answer.as_mut().poll(&mut task::Context::from_waker(&waker)) {
            Poll::Ready(Some(file)) => {
                let path = kind.complete(file.path().to_owned());
                return Poll::Ready(Some(Picked { may_replace: path == file.path(), path }));
            }
            Poll::Ready(None) if system.opened.elapsed() > QUICKEST_CANCEL => return Poll::Ready(None),
            Poll::Ready(None) => self.system = None,
            Poll::Pending => {
                let body = |ui: &mut egui::Ui| _ = ui.label("Pick the file in the window that has opened.");
                match widgets::dialog(ctx, "Waiting for a file", &["Type a path instead", "Cancel"], body) {
                    Some(Reply::Button(0)) => self.system = None,
                    Some(_) => return Poll::Ready(None),
                    None => return Poll::Pending,
                }
            }
        }
        ctx.request_repaint();
        Poll::Pending
    }
}
