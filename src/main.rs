//! The whole web app. Trunk builds it to wasm.

fn main() {
    nimsum::start();
}
