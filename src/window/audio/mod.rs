//! Plays sounds on a thread that starts with the first one, and that sleeps in silence.
//! Without a device the game is simply silent.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use crate::sound::{Mixer, Sound};
use device::Device;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The device stays open for this long after a sound, since opening it delays the next.
const LINGER: Duration = Duration::from_secs(5);
/// Samples are mixed this many at a time: about 5 ms.
const CHUNK: usize = 256;
/// Chunks of silence after a sound, so that a device that waits for a full buffer plays it all.
const TAIL: usize = 10;

type Request = (Sound, Duration, f32);

#[derive(Default)]
pub struct Audio(Option<Sender<Request>>);

impl Audio {
    pub fn play(&mut self, sound: Sound, delay: Duration, loudness: f32) {
        let requests = self.0.get_or_insert_with(|| {
            let (requests, inbox) = channel();
            std::thread::spawn(move || serve(&inbox));
            requests
        });
        // The thread only ends when this sender is dropped.
        let _ = requests.send((sound, delay, loudness));
    }
}

fn serve(inbox: &Receiver<Request>) {
    while let Ok(first) = inbox.recv() {
        if Device::open().and_then(|device| play_until_quiet(device, first, inbox)).is_none() {
            // Headphones may be plugged in later, but there is no need to look for every sound.
            std::thread::sleep(LINGER);
            inbox.try_iter().for_each(drop);
        }
    }
}

/// `None` if the device failed.
fn play_until_quiet(mut device: Device, first: Request, inbox: &Receiver<Request>) -> Option<()> {
    let mut mixer = Mixer::new(device.rate());
    let mut waiting = Some(first);
    while waiting.is_some() {
        let mut quiet_chunks = 0;
        while quiet_chunks < TAIL {
            for (sound, delay, loudness) in waiting.take().into_iter().chain(inbox.try_iter()) {
                mixer.add(sound, delay, loudness);
            }
            quiet_chunks = if mixer.is_silent() { quiet_chunks + 1 } else { 0 };
            device.write(&[(); CHUNK].map(|()| mixer.next_sample()))?;
        }
        device.rest();
        waiting = inbox.recv_timeout(LINGER).ok();
    }
    Some(())
}
