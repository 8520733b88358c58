//! The list of a game's unfinished games, to go on with or to delete.

use super::{Command, decks};
use crate::app::confirm::ConfirmScreen;
use crate::app::look::Symbol;
use crate::app::ui::{Button, Dialog, GAP, Label, Look, Type};
use crate::app::{Context, words};
use crate::message;
use crate::message::Message;
use crate::profile::{Mode, Profile, Save, SavedGame};

/// What tells it from the others, and how far it has come.
fn describe(game: &SavedGame, profile: &Profile) -> [Message; 2] {
    let (name, progress) = (words::deal(game), words::progress(game));
    match (name, game) {
        (Some(name), _) => [name, progress],
        (None, SavedGame::Memory(saved)) => {
            let (size, players) = (saved.memory.size(), saved.memory.players().count());
            let table = Message::verbatim(format_args!("{} × {}", size.rows(), size.cols()));
            let players = message!("player-total", count = players);
            [words::list([decks::name(saved.deck, profile), table]), words::list([players, progress])]
        }
        (None, _) => [words::category(game.category()), progress],
    }
}

pub fn list(dialog: &mut Dialog<Command>, mode: Mode) {
    let (profile, style) = (dialog.ui.context.profile(), dialog.ui.style);
    let height = style.target().max(2 * style.font(Type::Body).line_height() + 8);
    for (number, save) in profile.shelf(mode).saves().iter().filter(|save| save.game.has_begun()).enumerate()
    {
        if number == 0 {
            dialog.caption("unfinished-games");
        }
        dialog.row(height, move |ui, mut rect| {
            let [name, progress] = describe(&save.game, profile);
            let whole = words::list([name.clone(), progress.clone()]);
            let (bin, stamp) = (rect.cut_right(height, GAP), save.stamp);
            ui.button(
                rect,
                Button::new(("resume", number), Command::Resume(stamp)).label(whole.clone()).look(Look::Card),
            );
            let inside = rect.padded(6, 3);
            ui.label(
                inside.row(0, 2, 0),
                Label::new(("game-name", number), name, Type::Body, ui.theme.paper),
            );
            ui.label(
                inside.row(1, 2, 0),
                Label::new(("game-progress", number), progress, Type::Body, ui.theme.good),
            );
            ui.button(
                bin,
                Button::new(("delete", number), Command::Delete(stamp)).only(Symbol::BIN).about(whole),
            );
        });
    }
}

pub fn confirm_deletion(save: &Save, context: &Context) -> ConfirmScreen {
    let name = words::list(describe(&save.game, context.profile()));
    ConfirmScreen { name, warning: "delete-game-warning".into(), deletion: context.ending(save).into() }
}
