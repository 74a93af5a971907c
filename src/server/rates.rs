//! Counting what each address has done in the current minute.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
};

use crate::protocol::Refusal;

pub(super) struct Rate {
    most: u32,
    counts: HashMap<IpAddr, u32>,
}

impl Rate {
    pub fn new(most: u32) -> Self {
        Self { most, counts: HashMap::new() }
    }

    pub fn check(&self, client: IpAddr) -> Result<(), Refusal> {
        let count = self.counts.get(&network_of(client)).copied().unwrap_or(0);
        if count < self.most { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub fn count(&mut self, client: IpAddr) {
        *self.counts.entry(network_of(client)).or_default() += 1;
    }

    pub fn start_next_minute(&mut self) {
        self.counts = HashMap::new();
    }
}

/// One IPv6 customer has a whole /64, so its addresses count as one.
fn network_of(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
