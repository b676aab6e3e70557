//! A slow link on loopback. Like a real one, it queues whatever it cannot carry yet.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub kilobits: f64,
    pub round_trip: Duration,
}

pub struct Relay {
    /// The port to connect to.
    pub port: u16,
    /// When the way to the client will have carried all that it has been given.
    busy_until: Arc<Mutex<Instant>>,
}

impl Relay {
    /// Relays one connection to a local port.
    pub fn start(link: Link, to_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let [up, down] = [(); 2].map(|()| Arc::new(Mutex::new(Instant::now())));
        let busy_until = Arc::clone(&down);
        thread::spawn(move || {
            let client = listener.accept().unwrap().0;
            let server = TcpStream::connect(("127.0.0.1", to_port)).unwrap();
            carry(link, up, client.try_clone().unwrap(), server.try_clone().unwrap());
            carry(link, down, server, client);
        });
        Self { port, busy_until }
    }

    /// Holds up all that is sent to the client from now on, for a while.
    pub fn stall(&self, duration: Duration) {
        *self.busy_until.lock().unwrap() = Instant::now() + duration;
    }
}

fn carry(link: Link, busy_until: Arc<Mutex<Instant>>, mut from: TcpStream, mut to: TcpStream) {
    let (sender, packets) = channel();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut packet = [0; 1_400];
        while let Ok(length @ 1..) = from.read(&mut packet) {
            let carrying = Duration::from_secs_f64(length as f64 * 8.0 / (1e3 * link.kilobits));
            let mut busy_until = busy_until.lock().unwrap();
            *busy_until = (*busy_until).max(Instant::now()) + carrying;
            let _ = sender.send((*busy_until + link.round_trip / 2, packet[..length].to_vec()));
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
