//! The library on Windows. `.ci/check-windows` runs this under Wine.
#![allow(unsafe_code)]

use std::time::Duration;
use std::{ptr, thread};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::WindowsAndMessaging::{FindWindowW, IsWindowVisible, PostMessageW, WM_CLOSE};
use windows_sys::core::w;

fn visible_game() -> Option<HWND> {
    // SAFETY: the title ends in a zero, and null stands for any class, and for no window.
    unsafe {
        let window = FindWindowW(ptr::null(), w!("Pairfall"));
        (IsWindowVisible(window) != 0).then_some(window)
    }
}

fn close_when_it_opens() {
    loop {
        if let Some(window) = visible_game() {
            // SAFETY: the message carries no pointers.
            unsafe { PostMessageW(window, WM_CLOSE, 0, 0) };
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
#[ignore = "opens a window"]
fn the_window_is_gone_when_a_game_returns() {
    let data = tempfile::tempdir().unwrap();
    // SAFETY: on Windows, any thread may change the environment.
    unsafe { std::env::set_var("PAIRFALL_DATA_DIR", data.path()) };
    for _ in 0..2 {
        let player = thread::spawn(close_when_it_opens);
        pairfall::play_same_game(4, 4, 2).unwrap();
        assert_eq!(visible_game(), None);
        player.join().unwrap();
    }
}
