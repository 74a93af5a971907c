//! One file or folder for each value of the link's `view`.

mod play;

pub(crate) use play::PlayView;
