//! The lab's Web Worker. Trunk builds it for speed, and `static/loader.js` fetches it for the lab.

fn main() {
    nimsum::start_worker();
}
