//! Plays sounds on a thread that starts with the first one, and that sleeps in silence.
//! Without a device the game is simply silent.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
#[cfg(any(test, not(target_os = "linux")))]
mod queue;

use crate::sound::{Mixer, Sound};
use device::Device;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// The device stays open for this long after a sound, since opening it delays the next.
const LINGER: Duration = Duration::from_secs(5);
/// Samples are mixed 5 ms at a time.
const CHUNKS_PER_SECOND: u32 = 200;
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
    let mut resting: Option<Device> = None;
    loop {
        let request = match resting {
            Some(_) => inbox.recv_timeout(LINGER),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        resting = match request {
            Ok(first) => match resting.filter(Device::is_current).or_else(Device::open) {
                Some(device) => play_until_quiet(device, first, inbox),
                None => {
                    // Headphones may be plugged in later, but there is no need to look for every sound.
                    std::thread::sleep(LINGER);
                    inbox.try_iter().for_each(drop);
                    None
                }
            },
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

/// Gives the device back, unless it failed.
fn play_until_quiet(mut device: Device, first: Request, inbox: &Receiver<Request>) -> Option<Device> {
    let mut mixer = Mixer::new(device.rate());
    let (sound, delay, loudness) = first;
    mixer.add(sound, delay, loudness);
    let mut chunk = vec![0.0; device.rate().div_ceil(CHUNKS_PER_SECOND) as usize];
    let mut quiet_chunks = 0;
    while quiet_chunks < TAIL {
        for (sound, delay, loudness) in inbox.try_iter() {
            mixer.add(sound, delay, loudness);
        }
        quiet_chunks = if mixer.is_silent() { quiet_chunks + 1 } else { 0 };
        chunk.fill_with(|| mixer.next_sample());
        device.write(&chunk)?;
    }
    device.rest();
    Some(device)
}
