//! The least of a screen reader: private buses, and a client of AT-SPI on them.

use crate::rig::*;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, channel};
use zbus::blocking::connection::Builder;
use zbus::blocking::{Connection, MessageIterator};
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Value};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// The bus name of its program, and its path.
type Object = (String, OwnedObjectPath);

pub struct Reader {
    pub session_address: String,
    bus: Connection,
    events: Receiver<Event>,
    focus: Option<Object>,
    announcements: Vec<String>,
    daemons: [Process; 3],
}

enum Event {
    Focus(Object),
    Announcement(String),
}

fn event_of(message: &zbus::Message) -> Option<Event> {
    let (header, body) = (message.header(), message.body());
    let body: zbus::zvariant::Structure = body.deserialize().ok()?;
    match (header.member()?.as_str(), body.fields()) {
        ("StateChanged", [Value::Str(state), Value::I32(1), ..]) if state.as_str() == "focused" => {
            Some(Event::Focus((header.sender()?.to_string(), header.path()?.to_owned().into())))
        }
        ("Announcement", [_, _, _, text, ..]) => Some(Event::Announcement(text.downcast_ref().ok()?)),
        _ => None,
    }
}

/// A message bus of its own, and its address.
fn start_bus(desktop: &Desktop, name: &str) -> (Process, String) {
    let mut command = desktop.command("dbus-daemon");
    let address = format!("--address=unix:path={}/{name}", desktop.home.path().display());
    command.args(["--session", "--print-address", &address]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut daemon = Process::start(&mut command);
    let address = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (daemon, address)
}

impl Reader {
    pub fn start(desktop: &Desktop) -> Self {
        let (session_bus, session_address) = start_bus(desktop, "session");
        let daemon = |program, arguments: &[&str]| {
            let mut command = desktop.command(program);
            command.env("DBUS_SESSION_BUS_ADDRESS", &session_address).env("GSETTINGS_BACKEND", "memory");
            Process::start(command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null()))
        };
        let launcher = daemon(
            "/usr/libexec/at-spi-bus-launcher",
            &["--launch-immediately", "--a11y=1", "--screen-reader=1"],
        );
        let session = Builder::address(&*session_address).unwrap().build().unwrap();
        let has_started = |bus: &Connection, name: &str| {
            let daemon = Some("org.freedesktop.DBus");
            let reply =
                bus.call_method(daemon, "/org/freedesktop/DBus", daemon, "NameHasOwner", &name).unwrap();
            reply.body().deserialize::<bool>().unwrap().then_some(())
        };
        eventually("the accessibility bus starts", || has_started(&session, "org.a11y.Bus"));
        let reply = session.call_method(
            Some("org.a11y.Bus"),
            "/org/a11y/bus",
            Some("org.a11y.Bus"),
            "GetAddress",
            &(),
        );
        let address: String = reply.unwrap().body().deserialize().unwrap();
        let bus = Builder::address(&*address).unwrap().build().unwrap();
        let registry = daemon("/usr/libexec/at-spi2-registryd", &[]);
        eventually("the registry starts", || has_started(&bus, "org.a11y.atspi.Registry"));

        let rule = "type='signal',interface='org.a11y.atspi.Event.Object'";
        let (signals, (sender, events)) =
            (MessageIterator::for_match_rule(rule, &bus, None).unwrap(), channel());
        std::thread::spawn(move || {
            signals
                .map_while(Result::ok)
                .filter_map(|signal| event_of(&signal))
                .try_for_each(|it| sender.send(it))
        });
        let daemons = [registry, launcher, session_bus];
        Self { session_address, bus, events, focus: None, announcements: Vec::new(), daemons }
    }

    fn call<A, R>(&self, (program, path): &Object, interface: &str, method: &str, arguments: &A) -> Option<R>
    where
        A: serde::Serialize + zbus::zvariant::DynamicType,
        R: serde::de::DeserializeOwned + zbus::zvariant::Type,
    {
        self.bus
            .call_method(Some(&**program), path, Some(interface), method, arguments)
            .ok()?
            .body()
            .deserialize()
            .ok()
    }

    fn name(&self, object: &Object) -> Option<String> {
        self.call::<_, OwnedValue>(object, PROPERTIES, "Get", &(ACCESSIBLE, "Name"))?.try_into().ok()
    }

    fn find_below(&self, object: Object, wanted: &str) -> Option<Object> {
        if self.name(&object).is_some_and(|name| name.starts_with(wanted)) {
            return Some(object);
        }
        let children: Vec<Object> = self.call(&object, ACCESSIBLE, "GetChildren", &())?;
        children.into_iter().find_map(|child| self.find_below(child, wanted))
    }

    /// Waits for something whose name begins with `wanted`, and does what it is for.
    pub fn press(&self, wanted: &str) {
        let root = "/org/a11y/atspi/accessible/root".try_into().unwrap();
        let desktop: Object = ("org.a11y.atspi.Registry".into(), root);
        eventually(&format!("{wanted} is pressed"), || {
            let object = self.find_below(desktop.clone(), wanted)?;
            self.call::<_, bool>(&object, "org.a11y.atspi.Action", "DoAction", &0).filter(|&is_done| is_done)
        });
    }

    fn listen(&mut self) {
        for event in self.events.try_iter() {
            match event {
                Event::Focus(object) => self.focus = Some(object),
                Event::Announcement(text) => self.announcements.extend(text.lines().map(String::from)),
            }
        }
    }

    /// Waits until the name of what has the focus holds `part`, and returns it.
    #[track_caller]
    pub fn focus_on(&mut self, part: &str) -> String {
        eventually(&format!("the focus is on {part}"), || {
            self.listen();
            self.name(self.focus.as_ref()?).filter(|name| name.contains(part))
        })
    }

    /// Waits for an announcement that holds `part`, and forgets it and those before it.
    #[track_caller]
    pub fn hears(&mut self, part: &str) -> String {
        eventually(&format!("{part} is announced"), || {
            self.listen();
            let place = self.announcements.iter().position(|line| line.contains(part))?;
            self.announcements.drain(..=place).next_back()
        })
    }
}

impl Drop for Reader {
    /// The launcher ends the bus that it has started only if it is asked politely.
    fn drop(&mut self) {
        self.daemons[1].signal("-TERM");
        self.daemons[1].status();
    }
}
