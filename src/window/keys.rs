//! From winit's keys to the app's.

use crate::engine::Key;
use std::collections::HashSet;
use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// Keys that have been down since before the focus came. X11 does not mark their first repeat.
    held_over: HashSet<PhysicalKey>,
}

impl Keyboard {
    /// The key press that `event` is for the app, if any.
    pub fn press(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Key> {
        if !event.state.is_pressed() {
            self.held_over.remove(&event.physical_key);
            return None;
        }
        // Synthetic presses stand for keys that were already down when the focus came.
        if is_synthetic {
            self.held_over.insert(event.physical_key);
            return None;
        }
        let is_repeat = event.repeat || self.held_over.contains(&event.physical_key);
        let key = translate(&event.logical_key, event.physical_key, self.modifiers)?;
        (!is_repeat || key.repeats()).then_some(key)
    }

    /// From now on, releases go to another window.
    pub fn lose_focus(&mut self) {
        self.held_over.clear();
    }
}

fn translate(logical: &Logical, physical: PhysicalKey, modifiers: ModifiersState) -> Option<Key> {
    let (alt, ctrl) = (modifiers.alt_key(), modifiers.control_key());
    Some(match logical {
        Logical::Named(NamedKey::Enter) if alt => Key::Function(11),
        // Alt+Tab and the like belong to the window manager. AltGr arrives as Ctrl+Alt.
        _ if alt && !ctrl => return None,
        Logical::Named(NamedKey::Tab) if modifiers.shift_key() => Key::BackTab,
        Logical::Named(named) => translate_named(*named)?,
        Logical::Character(text) => {
            let typed = text.chars().next()?.to_ascii_lowercase();
            // On a layout without Latin letters, a key means what it would on a US keyboard.
            let by_place =
                || ('a'..='z').zip(LETTER_KEYS).find(|&(_, code)| physical == code).map(|(letter, _)| letter);
            let character = if typed.is_ascii_graphic() || typed == ' ' { typed } else { by_place()? };
            if (ctrl && !alt) || modifiers.super_key() { Key::Ctrl(character) } else { Key::Char(character) }
        }
        _ => return None,
    })
}

fn translate_named(key: NamedKey) -> Option<Key> {
    Some(match key {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::SPACE,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::F1 => Key::Function(1),
        NamedKey::F11 => Key::Function(11),
        NamedKey::F12 => Key::Function(12),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_turns_tab_around() {
        let tab = |modifiers| translate(&Logical::Named(NamedKey::Tab), KeyCode::Tab.into(), modifiers);
        assert_eq!(tab(ModifiersState::empty()), Some(Key::Tab));
        assert_eq!(tab(ModifiersState::SHIFT), Some(Key::BackTab));
        assert_eq!(tab(ModifiersState::SHIFT | ModifiersState::ALT), None);
    }

    #[test]
    fn letters_work_in_any_case_and_layout() {
        let press = |text: &str, code: KeyCode, modifiers| {
            translate(&Logical::Character(text.into()), code.into(), modifiers)
        };
        let none = ModifiersState::empty();
        assert_eq!(press("R", KeyCode::KeyR, ModifiersState::SHIFT), Some(Key::Char('r')));
        assert_eq!(press("r", KeyCode::KeyO, none), Some(Key::Char('r')), "Dvorak");
        assert_eq!(press("к", KeyCode::KeyR, none), Some(Key::Char('r')), "Russian");
        assert_eq!(press("с", KeyCode::KeyC, ModifiersState::CONTROL), Some(Key::Ctrl('c')));
        assert_eq!(
            press("@", KeyCode::KeyV, ModifiersState::CONTROL | ModifiersState::ALT),
            Some(Key::Char('@')),
            "AltGr"
        );
    }
}
