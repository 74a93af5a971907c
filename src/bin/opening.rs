//! The small build that a first visit starts with: Nim, with no panel and no other view.

fn main() {
    nimsum::start_opening();
}
