//! The port at which a DXP engine is to listen.

use std::{
    collections::BTreeSet,
    io,
    net::{SocketAddr, TcpListener},
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

use crate::{DXP_ADDRESS, Error, messages, process::while_none_starts};

/// Stands for a free port in an engine's command.
pub const PLACEHOLDER: &str = "{port}";

/// The system takes these for free until their engines listen.
static RESERVED: Mutex<BTreeSet<SocketAddr>> = Mutex::new(BTreeSet::new());

/// A free address on loopback, which no other engine is given until this is dropped.
pub struct Reservation(pub SocketAddr);

impl Reservation {
    pub fn new() -> io::Result<Self> {
        loop {
            let address = probe((DXP_ADDRESS.ip(), 0).into())?;
            if RESERVED.lock().unwrap_or_else(PoisonError::into_inner).insert(address) {
                return Ok(Self(address));
            }
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        RESERVED.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.0);
    }
}

/// Another engine at the address would play under this one's name. One that was just killed may
/// take a moment to leave.
pub fn ensure_vacant(address: SocketAddr) -> Result<(), Error> {
    for _ in 0..25 {
        if !probe(address).is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse) {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(20));
    }
    Err(Error::Setup(messages::address_in_use(address.to_string())))
}

/// Listens at `address` and stops at once, leaving no copy of the socket in another engine.
fn probe(address: SocketAddr) -> io::Result<SocketAddr> {
    while_none_starts(|| TcpListener::bind(address)?.local_addr())
}

#[test]
fn a_port_is_not_given_out_twice() {
    // The system draws from some thousands, so by itself it repeats many among these.
    let held: Vec<_> = (0..1000).map(|_| Reservation::new().unwrap()).collect();
    assert_eq!(BTreeSet::from_iter(held.iter().map(|it| it.0)).len(), held.len());
}
