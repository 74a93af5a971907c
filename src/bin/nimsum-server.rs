//! The optional server, for the site and its live rooms.

fn main() -> std::process::ExitCode {
    nimsum::run_server()
}
