//! Reads and writes whole files, and copes with those that are damaged, newer, gone or changed by
//! another running copy. Each is written twice, so that damage to one costs nothing.

use super::file::{File, Unreadable};
use super::medium::{Lock, Medium, cause_of};
use super::upgrade::{self, Split};
use crate::message;
use crate::message::Message;
use crate::profile::{Change, Profile};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

/// The file cannot be used or written just now. The player has been told why.
pub struct Failed;

enum NotOpened {
    Unreadable(Unreadable),
    /// It is sound, but its upgrade or repair could not be written.
    Failed,
}

impl From<Unreadable> for NotOpened {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

impl From<Failed> for NotOpened {
    fn from(Failed: Failed) -> Self {
        Self::Failed
    }
}

pub type Contents = BTreeMap<File, Arc<[u8]>>;

pub struct Files {
    pub medium: Box<dyn Medium>,
    /// Taking a screenshot changes nothing.
    may_write: bool,
    /// Each file as it was last seen or written. All of these are sound.
    pub known: Contents,
    /// Those that have not been needed yet, to write back if they disappear.
    unopened: Contents,
    /// What was found in the files, and was not put there by this copy.
    pub news: Vec<Change>,
    troubles: Vec<Message>,
    told: usize,
}

impl Files {
    pub fn new(medium: Box<dyn Medium>, may_write: bool) -> Self {
        let (known, unopened, news, troubles) = Default::default();
        Self { medium, may_write, known, unopened, news, troubles, told: 0 }
    }

    /// What the player has not been told yet. Each thing is said once.
    pub fn take_troubles(&mut self) -> &[Message] {
        &self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..]
    }

    fn tell(&mut self, trouble: Message) -> Failed {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
        Failed
    }

    fn cannot_save(&mut self, error: &io::Error) -> Failed {
        self.tell(message!("cannot-save-in", place = self.medium.place(""), cause = cause_of(error)))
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

    pub fn list(&self, folder: &str) -> Vec<File> {
        self.medium.list(folder).iter().filter_map(|name| File::named(name)).collect()
    }

    /// Brings what is known of `file` up to date. If it has disappeared, that stays as it is.
    pub fn open(&mut self, file: File) -> Result<(), Failed> {
        let name = file.name();
        let opened = match self.medium.read(&name) {
            Ok(Some(bytes)) if self.known.get(&file).is_none_or(|known| **known != *bytes) => {
                self.take_in(file, bytes)
            }
            Ok(_) => Ok(()),
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                Err(Unreadable::Damaged(cause_of(&error)).into())
            }
            Err(error) => Err(self
                .tell(message!("file-is-unreadable", name = file.name(), cause = cause_of(&error)))
                .into()),
        };
        opened.or_else(|trouble| match trouble {
            NotOpened::Failed => Err(Failed),
            NotOpened::Unreadable(Unreadable::Newer) => {
                Err(self.tell(message!("file-is-newer", name = name)))
            }
            NotOpened::Unreadable(Unreadable::Damaged(cause)) => self.repair(file, cause),
        })
    }

    /// Makes `bytes` what is known of `file`, and what differs in them news.
    fn learn(&mut self, file: File, bytes: &[u8]) -> Result<(), Unreadable> {
        let part = file.read(bytes)?;
        let before = self.known.insert(file, bytes.into()).and_then(|before| file.read(&before).ok());
        self.news.extend(part.changes_since(&before.unwrap_or_default()));
        self.unopened.remove(&file);
        Ok(())
    }

    fn take_in(&mut self, file: File, bytes: Vec<u8>) -> Result<(), NotOpened> {
        if file == File::Records
            && let Some(split) = upgrade::split_records(&bytes)?
        {
            file.read(&split.rest)?;
            return Ok(self.move_out_of_records(split)?);
        }
        let copy = self.medium.read(&file.copy_name()).ok().flatten().map(Arc::from);
        let earlier = self.known.get(&file).or(self.unopened.get(&file)).or(copy.as_ref()).cloned();
        self.learn(file, &bytes)?;
        // Damage can leave a file that still parses, and another copy can start the folder afresh.
        if file.only_grows()
            && let Some(Ok(earlier)) =
                earlier.filter(|earlier| **earlier != *bytes).map(|earlier| file.read(&earlier))
            && let Some(whole) =
                file.change(Some(&bytes), &earlier.results())?.filter(|whole| *whole != bytes)
        {
            self.learn(file, &whole)?;
            return Ok(self.write(file, &whole)?);
        }
        if self.may_write && copy.is_none_or(|copy| *copy != *bytes) {
            // The next save tries again.
            let _ = self.medium.write(&file.copy_name(), &bytes);
        }
        Ok(())
    }

    /// The other files are written first, so a crash only means doing it again.
    fn move_out_of_records(&mut self, Split { mut moved, rest }: Split) -> Result<(), Failed> {
        let earlier = self.known.get(&File::Records).and_then(|known| File::Records.read(known).ok());
        let rest = match earlier.map(|earlier| File::Records.change(Some(&rest), &earlier.results())) {
            Some(Ok(Some(whole))) => whole,
            _ => rest,
        };
        let written = moved.chunks(1).try_for_each(|change| self.update(File::of(&change[0]), change));
        self.news.append(&mut moved);
        let _ = self.learn(File::Records, &rest);
        written.and_then(|()| self.write(File::Records, &rest))
    }

    /// Sets a damaged file aside under a new name, and puts its last good copy in its place.
    fn repair(&mut self, file: File, cause: Message) -> Result<(), Failed> {
        let name = file.name();
        let copy = self.medium.read(&file.copy_name()).ok().flatten();
        let is_copy_damaged = copy.is_some_and(|copy| self.learn(file, &copy).is_err());
        let kept = if is_copy_damaged { self.set_aside(&file.copy_name()) } else { Ok(String::new()) };
        let Ok(kept_as) = kept.and_then(|_| self.set_aside(&name)) else {
            return Err(self.tell(message!("file-is-damaged", name = name, cause = cause)));
        };
        let good = self.known.get(&file).map(|good| good.to_vec());
        let id = if good.is_some() { "file-is-repaired" } else { "file-is-set-aside" };
        self.tell(message!(id, name = name, cause = cause, copy = kept_as));
        match good.or_else(|| file.write(&Profile::default())) {
            Some(bytes) => self.write(file, &bytes),
            None => self.remove(file),
        }
    }

    /// Returns the new name. What can be read is copied, so that a link stays where it is.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let new_name = names.find(|name| !self.medium.exists(name)).unwrap_or_default();
        match self.medium.read(name) {
            _ if !self.may_write => Err(ErrorKind::ReadOnlyFilesystem.into()),
            Ok(Some(bytes)) => self.medium.write(&new_name, &bytes),
            _ => self.medium.rename(name, &new_name),
        }?;
        Ok(new_name)
    }

    /// Merges `changes` into what `file` holds now. The medium must be locked.
    pub fn update(&mut self, file: File, changes: &[Change]) -> Result<(), Failed> {
        self.open(file)?;
        let bytes = self.known.get(&file).cloned();
        match file.change(bytes.as_deref(), changes).map_err(|_| Failed)? {
            Some(changed) if bytes.as_deref() == Some(&changed) => Ok(()),
            Some(changed) => self.write(file, &changed),
            None => self.remove(file),
        }
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), Failed> {
        if !self.may_write {
            return Err(Failed);
        }
        if let File::Deck(_) = file {
            self.write_deck(file, bytes)?;
        } else {
            self.write_before_decks(&file.name(), bytes).map_err(|error| self.cannot_save(&error))?;
            // The save itself has been made, and the next one tries this again.
            let _ = self.write_before_decks(&file.copy_name(), bytes);
        }
        self.known.insert(file, bytes.into());
        Ok(())
    }

    /// A deck is stored only if its copy fits too. That room is held in reserve for progress.
    fn write_deck(&mut self, file: File, bytes: &[u8]) -> Result<(), Failed> {
        let written =
            self.medium.write(&file.copy_name(), bytes).and_then(|()| self.medium.write(&file.name(), bytes));
        let Err(error) = written else { return Ok(()) };
        if !self.medium.exists(&file.name()) {
            let _ = self.medium.remove(&file.copy_name());
        }
        let name = file.read(bytes).map_err(|_| Failed)?.decks[0].title();
        Err(self.tell(message!("own-deck-not-saved", name = name, cause = cause_of(&error))))
    }

    /// Where room has run out, the copies of decks make way.
    fn write_before_decks(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut spares = None;
        loop {
            let Err(error) = self.medium.write(name, bytes) else { return Ok(()) };
            let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
            match spares.get_or_insert_with(|| self.list(File::DECKS)).pop().filter(|_| is_full) {
                Some(deck) => drop(self.medium.remove(&deck.copy_name())),
                None => return Err(error),
            }
        }
    }

    fn remove(&mut self, file: File) -> Result<(), Failed> {
        for name in [file.copy_name(), file.name()] {
            if self.medium.exists(&name) {
                self.medium.remove(&name).map_err(|error| self.cannot_save(&error))?;
            }
        }
        self.known.remove(&file);
        Ok(())
    }

    /// Keeps `file` in memory unparsed, unless it has to be checked to get its first good copy.
    pub fn remember(&mut self, file: File) {
        if !self.medium.exists(&file.copy_name()) {
            let _ = self.open(file);
        } else if let (false, Ok(Some(bytes))) =
            (self.known.contains_key(&file), self.medium.read(&file.name()))
        {
            self.unopened.insert(file, bytes.into());
        }
    }

    /// The files that should be there and are not. If only decks are gone, the player has deleted them.
    pub fn missing(&mut self) -> Vec<(File, Arc<[u8]>)> {
        let all =
            self.unopened.iter().chain(&self.known).filter(|(file, _)| !self.medium.exists(&file.name()));
        let missing: Vec<_> = all.map(|(&file, bytes)| (file, bytes.clone())).collect();
        let deck = |&(file, _): &(File, _)| if let File::Deck(id) = file { Some(id) } else { None };
        let Some(deleted) = missing.iter().map(deck).collect::<Option<Vec<_>>>() else { return missing };
        for id in deleted {
            self.known.remove(&File::Deck(id));
            self.news.push(Change::DeleteDeck(id));
        }
        Vec::new()
    }

    /// Writes back what has disappeared.
    pub fn restore(&mut self) -> Result<(), Failed> {
        for (file, bytes) in self.missing() {
            self.medium.write(&file.name(), &bytes).map_err(|error| self.cannot_save(&error))?;
            let _ = self.medium.write(&file.copy_name(), &bytes);
            self.tell(message!("files-are-restored", place = self.medium.place("")));
        }
        Ok(())
    }
}
