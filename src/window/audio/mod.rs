//! Plays the mixer on a thread that starts with the first sound, and that sleeps in silence.
//! Without a device the game is simply silent.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
#[cfg(any(test, not(target_os = "linux")))]
mod queue;

use crate::sound::{Mixer, Music, Sound};
use device::Device;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// The device stays open for this long after a sound, since opening it delays the next.
const LINGER: Duration = Duration::from_secs(5);
/// Samples are mixed this much at a time.
const CHUNK: Duration = Duration::from_millis(5);
/// Chunks of silence after a sound, so that a device that waits for a full buffer plays it all.
const TAIL: usize = 10;
/// No real device takes more than this ahead of time, but a dummy takes all that it is given.
const LONGEST_LEAD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Request {
    Play(Sound, Duration, f32),
    Music(Option<Music>),
}

#[derive(Default)]
pub struct Audio(Option<Sender<Request>>);

impl Audio {
    pub fn send(&mut self, request: Request) {
        let requests = self.0.get_or_insert_with(|| {
            let (requests, inbox) = channel();
            std::thread::spawn(move || Speaker { inbox, music: None }.serve());
            requests
        });
        // The thread only ends when this sender is dropped.
        let _ = requests.send(request);
    }
}

struct Speaker {
    inbox: Receiver<Request>,
    /// It outlasts a device.
    music: Option<Music>,
}

impl Speaker {
    fn serve(mut self) {
        let (mut resting, mut looked_at) = (None::<Device>, None::<Instant>);
        loop {
            let request = match resting {
                Some(_) => self.inbox.recv_timeout(LINGER),
                None => self.inbox.recv().map_err(RecvTimeoutError::from),
            };
            let mut request = match request {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            resting = resting.filter(|device| device.is_current() && request.is_some());
            while let Some(first) = request {
                self.note(first);
                // Headphones may be plugged in later, but there is no need to look for every sound.
                if resting.is_none() && looked_at.is_none_or(|time| time.elapsed() >= LINGER) {
                    (resting, looked_at) = (Device::open(), Some(Instant::now()));
                }
                let Some(device) = resting.take() else { break };
                resting = self.play_until_quiet(device, first);
                // If the device has failed, the music goes on with the next.
                request = self.music.map(|music| Request::Music(Some(music)));
            }
        }
    }

    fn note(&mut self, request: Request) {
        if let Request::Music(music) = request {
            self.music = music;
        }
    }

    /// Gives the device back, unless it failed.
    fn play_until_quiet(&mut self, mut device: Device, first: Request) -> Option<Device> {
        let mut mixer = Mixer::new(device.rate());
        mixer.set_music(self.music);
        let (mut first, mut quiet_chunks, mut written_until) = (Some(first), 0, Instant::now());
        while quiet_chunks < TAIL {
            while let Some(request) = first.take().or_else(|| self.inbox.try_recv().ok()) {
                self.note(request);
                match request {
                    Request::Play(sound, delay, loudness) => mixer.play(sound, delay, loudness),
                    Request::Music(music) => mixer.set_music(music),
                }
            }
            quiet_chunks = if mixer.is_silent() { quiet_chunks + 1 } else { 0 };
            device.write(&mixer.mix((CHUNK * device.rate()).as_secs() as usize))?;
            // A little short, since a device's clock may be the faster.
            written_until += CHUNK * 19 / 20;
            std::thread::sleep(written_until.saturating_duration_since(Instant::now() + LONGEST_LEAD));
        }
        device.rest();
        Some(device)
    }
}
