//! Reads and writes whole files, and copes with those that are damaged, newer or gone.

use super::document::{Damage, Document, Newer, Opened};
use super::medium::{Lock, Medium};
use crate::formats::text;
use crate::message;
use crate::message::Message;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

/// The file cannot be used or written just now. The player has been told why.
pub struct Failed;

pub struct Files {
    pub medium: Box<dyn Medium>,
    /// Taking a screenshot changes nothing.
    may_write: bool,
    /// Each file as it was last seen, to write back if it disappears. Decks are not among them.
    known: BTreeMap<String, String>,
    troubles: Vec<Message>,
    told: usize,
}

impl Files {
    pub fn new(medium: Box<dyn Medium>, may_write: bool) -> Self {
        Self { medium, may_write, known: BTreeMap::new(), troubles: Vec::new(), told: 0 }
    }

    /// What the player has not been told yet. Each thing is said once.
    pub fn take_troubles(&mut self) -> &[Message] {
        &self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..]
    }

    pub fn tell(&mut self, trouble: Message) -> Failed {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
        Failed
    }

    fn cannot_save(&mut self, error: &io::Error) -> Failed {
        self.tell(message!("cannot-save-in", place = self.medium.place(""), cause = error.to_string()))
    }

    pub fn lock(&mut self) -> Result<Lock, Failed> {
        if !self.may_write {
            return Err(Failed);
        }
        self.medium.lock().map_err(|error| self.cannot_save(&error))
    }

    /// For reading, which may have to repair a file that another copy is just replacing.
    pub fn lock_if_there(&self) -> Option<Lock> {
        (self.may_write && self.medium.exists("")).then(|| self.medium.lock().ok())?
    }

    pub fn read(&mut self, name: &str) -> Result<Option<String>, Failed> {
        match self.medium.read(name) {
            Ok(Some(bytes)) => return Ok(Some(text::decode(&bytes))),
            Ok(None) => {}
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                self.move_aside(name, Damage { cause: Message::verbatim(error), is_total: true })?;
            }
            Err(error) => {
                return Err(self.tell(message!(
                    "file-is-unreadable",
                    name = name,
                    cause = error.to_string()
                )));
            }
        }
        Ok(self.known.get(name).cloned())
    }

    pub fn write(&mut self, name: &str, text: String) -> Result<(), Failed> {
        if !self.may_write {
            return Err(Failed);
        }
        self.medium.write(name, text.as_bytes()).map_err(|error| self.cannot_save(&error))?;
        self.remember(name, text);
        Ok(())
    }

    pub fn remember(&mut self, name: &str, text: String) {
        self.known.insert(name.into(), text);
    }

    pub fn remembered(&self, name: &str) -> Option<&str> {
        self.known.get(name).map(String::as_str)
    }

    /// The files in `folder`, and those that should be there.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = self.medium.list(folder);
        names.extend(self.known.keys().filter(|name| name.starts_with(&format!("{folder}/"))).cloned());
        names
    }

    /// Writes back what has disappeared. One file stands for all of its folder, which keeps a save
    /// quick however many there are.
    pub fn restore(&mut self) -> Result<(), Failed> {
        let is_gone = |name: &&String| !self.medium.exists(name);
        let mut last_folder = None;
        let mut samples = self.known.keys().filter(|name| match name.split_once('/') {
            Some((folder, _)) => last_folder.replace(folder) != Some(folder),
            None => true,
        });
        if !samples.any(|name| is_gone(&name)) {
            return Ok(());
        }
        for name in self.known.keys().filter(is_gone).cloned().collect::<Vec<_>>() {
            self.write(&name, self.known[&name].clone())?;
        }
        self.tell(message!("files-are-restored", place = self.medium.place("")));
        Ok(())
    }

    /// Keeps a damaged file's bytes under a new name, after which the file may be rewritten.
    pub fn copy_aside(&mut self, name: &str, damage: Damage) -> Result<(), Failed> {
        self.set_aside(name, damage, |medium, new_name| {
            medium.write(new_name, &medium.read(name)?.unwrap_or_default())
        })
    }

    pub fn move_aside(&mut self, name: &str, damage: Damage) -> Result<(), Failed> {
        self.set_aside(name, damage, |medium, new_name| medium.rename(name, new_name))
    }

    fn set_aside(
        &mut self,
        name: &str,
        Damage { cause, is_total }: Damage,
        keep: impl FnOnce(&dyn Medium, &str) -> io::Result<()>,
    ) -> Result<(), Failed> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let kept_as = names.find(|name| !self.medium.exists(name)).unwrap_or_default();
        if !self.may_write || keep(&*self.medium, &kept_as).is_err() {
            return Err(self.tell(message!("file-is-damaged", name = name, cause = cause)));
        }
        let id = if is_total { "file-is-set-aside" } else { "file-is-repaired" };
        self.tell(message!(id, name = name, cause = cause, copy = kept_as));
        Ok(())
    }

    /// Makes sense of `text`, which is what `name` holds. If it is damaged, it is not rewritten yet.
    pub fn understand<D: Document>(&mut self, name: &str, text: Option<&str>) -> Result<Opened<D>, Failed> {
        let Some(text) = text else { return Ok(Opened::blank()) };
        let mut opened =
            Opened::<D>::read(text).map_err(|Newer| self.tell(message!("file-is-newer", name = name)))?;
        if let Some(earlier) = self.remembered(name).filter(|&earlier| earlier != text) {
            let read_earlier = || Opened::read(earlier).unwrap_or_else(|Newer| Opened::blank());
            match &opened.damage {
                Some(damage) if damage.is_total => {
                    opened = Opened { damage: opened.damage, ..read_earlier() }
                }
                _ => opened.content.recover(|| read_earlier().content),
            }
        }
        Ok(opened)
    }

    /// What is sound in `name`. If the rest cannot be set aside, the file stays as it is.
    pub fn load<D: Document>(&mut self, name: &str) -> D {
        let Ok(Some(text)) = self.read(name) else { return D::default() };
        let Ok(mut opened) = self.understand::<D>(name, Some(&text)) else { return D::default() };
        if opened.damage.is_some() {
            let _ = self.save(name, &mut opened);
        } else {
            self.remember(name, opened.to_text());
        }
        opened.content
    }

    pub fn save<D: Document>(&mut self, name: &str, opened: &mut Opened<D>) -> Result<(), Failed> {
        if let Some(damage) = opened.damage.take() {
            self.copy_aside(name, damage)?;
        }
        self.write(name, opened.to_text())
    }

    /// Reads `name`, lets `change` work on it, and writes it. The medium must be locked.
    pub fn update<D: Document>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Opened<D>),
    ) -> Result<D, Failed> {
        let text = self.read(name)?;
        let mut opened = self.understand(name, text.as_deref())?;
        change(&mut opened);
        self.save(name, &mut opened)?;
        Ok(opened.content)
    }
}
