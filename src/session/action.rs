//! The inputs of the reducer.

use std::rc::Rc;

use super::Session;

/// Anything that can change a [`Session`], except the browser's own navigation.
#[derive(Clone)]
pub(crate) struct Action(pub(super) Rc<dyn Reduce>);

/// Each feature's action type implements this. [`Session::apply`] names none of them, so a feature's
/// reducer is downloaded with the code that sends its actions.
pub(crate) trait Reduce {
    fn reduce(&self, session: &mut Session);
}

impl<T: Reduce + 'static> From<T> for Action {
    fn from(action: T) -> Self {
        Self(Rc::new(action))
    }
}

/// Implements [`Reduce`] for an action type by the session's method for it.
macro_rules! reduced_by {
    ($action:ty, $method:ident) => {
        impl $crate::session::Reduce for $action {
            fn reduce(&self, session: &mut $crate::session::Session) {
                session.$method(self.clone());
            }
        }
    };
}
pub(super) use reduced_by;

/// Another tab has changed the items with these `localStorage` keys, or with `None` any item.
pub(crate) struct StorageChanged(pub Option<Vec<String>>);

impl Reduce for StorageChanged {
    fn reduce(&self, session: &mut Session) {
        match &self.0 {
            Some(keys) => keys.iter().for_each(|key| session.storage.refresh_browser_key(key)),
            None => session.storage.refresh_all(),
        }
    }
}
