//! The session's only access to the world outside it.

use crate::play::Day;

/// Storage, a clock and random numbers. The page uses the browser's, and the tests a fake.
pub(crate) trait Device {
    /// Lists the keys of everything in storage.
    fn keys(&self) -> Vec<String>;

    fn load(&self, key: &str) -> Option<String>;

    /// Stores a value, or removes it with `None`. Returns `false` if storage is full or blocked.
    fn store(&self, key: &str, value: Option<&str>) -> bool;

    /// Asks the browser not to clear the storage by itself. The browser may refuse.
    fn request_persistence(&self);

    /// The time in milliseconds since 1970.
    fn now(&self) -> u64;

    /// The date in the device's time zone.
    fn today(&self) -> Day;

    /// A random number.
    fn entropy(&self) -> u64;
}
