//! Where the game runs, and what can be done there.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// It has no Quit, scales by itself, and keeps the function keys.
    Browser(Browser),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Browser {
    pub has_fullscreen: bool,
    pub can_vibrate: bool,
    /// `None` if it cannot be installed here, or already is.
    pub install: Option<Install>,
}

/// How the game gets to a place where the browser does not clear its storage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Install {
    /// The browser has a dialog for it, which the game may open.
    Prompt,
    /// From the browser's own menu.
    Menu,
    Iphone,
    MacSafari,
    /// The page is open within another app, and has to leave that first.
    ChatApp,
    /// It is installed, but did not get the browser's storage.
    Arrived,
}

impl Platform {
    pub fn has_fullscreen(self) -> bool {
        !matches!(self, Self::Browser(Browser { has_fullscreen: false, .. }))
    }

    pub fn can_vibrate(self) -> bool {
        matches!(self, Self::Browser(Browser { can_vibrate: true, .. }))
    }

    pub fn install(self) -> Option<Install> {
        if let Self::Browser(browser) = self { browser.install } else { None }
    }
}
