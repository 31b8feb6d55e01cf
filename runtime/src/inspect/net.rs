//! Looking into a neural net.

use super::{Look, Show};
use crate::format::net::Net;
use crate::plan::Frame;

impl Show for Net {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        #[cfg(feature = "tools")]
        look.net(self, frame);
        look.leaves(frame);
    }
}
