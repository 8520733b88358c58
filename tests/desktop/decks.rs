//! Choosing a deck in the system's dialog, which a script plays.

use crate::file_dialog::open_alone;
use crate::rig::*;
use pairfall::engine::Route;
use pairfall::harness::Harness;
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
#[ignore = "needs Xvfb"]
fn one_button_asks_for_a_folder_of_photos_and_the_other_for_a_file_of_words() {
    let photos = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/decks/photos");
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *--directory*) echo '{photos}';; *) echo \"$HOME/words\";; esac\n"
    );
    for (button, name) in [("deck-photos", "photos"), ("deck-words", "words")] {
        let desktop = Desktop::new();
        let zenity = desktop.home.path().join("zenity");
        fs::write(&zenity, &script).unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
        // Dropped, this would be a board.
        fs::write(desktop.home.path().join("words"), "a,1\nb,2\n").unwrap();

        let (window, mut twin) = (open_alone(&desktop, &[]), Harness::new(Route::Home));
        for id in [("set-up", 3), ("deck", 0), (button, 0)] {
            window.click_deliberately(twin.node(id).rect.center());
            twin.press(id);
        }
        let source = pairfall::decks::load(&if name == "words" {
            desktop.home.path().join(name)
        } else {
            photos.into()
        });
        twin.send(source.into());
        let (tab, play) = (twin.node("preview-left-out").rect, twin.node("play").rect);
        window.shows_part("the preview", &twin.frame(), tab);
        window.click_deliberately(play.center());
        let deck = eventually("the deck is stored", || desktop.stored().decks.pop());
        assert_eq!(deck.name, name);
    }
}
