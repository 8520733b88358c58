//! From a browser's key events to the app's keys. What the browser uses stays the browser's.

use pairfall::engine::Key;

/// `key` and `code` are the event's.
pub fn translate(key: &str, code: &str, is_command: bool, is_shifted: bool) -> Option<Key> {
    let mut characters = key.chars();
    if let (Some(typed), None) = (characters.next(), characters.next()) {
        // On a layout without Latin letters, a key means what it would on a US keyboard.
        let by_place = || code.strip_prefix("Key")?.chars().next();
        let character = Some(typed).filter(char::is_ascii).or_else(by_place)?.to_ascii_lowercase();
        return match character {
            _ if !is_command => Some(Key::Char(character)),
            'c' | 'y' | 'z' if !is_shifted => Some(Key::Ctrl(character)),
            _ => None,
        };
    }
    Some(match key {
        _ if is_command => return None,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" if is_shifted => Key::BackTab,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::Function(1),
        _ => return None,
    })
}
