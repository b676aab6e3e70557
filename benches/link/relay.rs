//! A slow link on loopback. Like a real one, it queues whatever it cannot carry yet.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

const BYTES_PER_SECOND: f64 = 256_000.0 / 8.0;
const ONE_WAY: Duration = Duration::from_millis(75);

/// Relays one connection to a local port, and returns the port to connect to.
pub fn start(to_port: u16) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        let (client, server) =
            (listener.accept().unwrap().0, TcpStream::connect(("127.0.0.1", to_port)).unwrap());
        carry(client.try_clone().unwrap(), server.try_clone().unwrap());
        carry(server, client);
    });
    port
}

fn carry(mut from: TcpStream, mut to: TcpStream) {
    let (sender, packets) = channel();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let (mut packet, mut free_at) = ([0; 1_400], Instant::now());
        while let Ok(length @ 1..) = from.read(&mut packet) {
            free_at = free_at.max(Instant::now())
                + Duration::from_secs_f64(length as f64 / BYTES_PER_SECOND);
            let _ = sender.send((free_at + ONE_WAY, packet[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (arrival, packet) in packets {
            thread::sleep(arrival.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&packet);
        }
        let _ = to.shutdown(std::net::Shutdown::Write);
    });
}
