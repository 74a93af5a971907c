//! The small build that a first visit starts with: every game, but no panel and no other view.

fn main() {
    nimsum::start_opening();
}
