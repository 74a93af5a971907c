/// What the session needs of the world outside it.
pub(crate) trait Device {
    /// The keys of everything in storage.
    fn keys(&self) -> Vec<String>;

    fn load(&self, key: &str) -> Option<String>;

    /// Stores a value, or removes it if there is none. Returns whether that was allowed.
    fn store(&self, key: &str, value: Option<&str>) -> bool;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn entropy(&self) -> u64;
}
