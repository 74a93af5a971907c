//! Telling the person who started the server where it can be reached.

use std::net::{IpAddr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn print(bound: SocketAddr) {
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if bound.ip().is_loopback() {
        println!("Serving {} to this computer only.", url(bound.ip()));
        println!("For the local network, add --address 0.0.0.0");
        return;
    }
    let addresses =
        if bound.ip().is_unspecified() { network_addresses() } else { vec![bound.ip()] };
    let Some((&first, others)) = addresses.split_first() else {
        println!("Serving {}, but this computer is on no network.", url([127, 0, 0, 1].into()));
        return;
    };
    print!("{}", qr_code(&url(first)));
    println!("Serving {} to the local network. Ctrl+C stops it.", url(first));
    println!(
        "Open that address on this computer too, so that the links which you share work for others."
    );
    for &other in others {
        println!("On another of this computer's networks, it is {}", url(other));
    }
}

/// This computer's IPv4 addresses. A school's or a home's network is likelier to be a private one.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
    // Docker and virtual machines mostly use 172.16.0.0/12, which no other device can reach.
    addresses.sort_by_key(
        |ip| !matches!(ip, IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] != 172),
    );
    addresses
}

/// Draws two rows of modules in each line, in black on white whatever the terminal's colours.
fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return String::new() };
    let side = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let block = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("\x1b[30;107m{}\x1b[0m\n", side.clone().map(block).collect::<String>())
    };
    side.clone().step_by(2).map(line).collect()
}
