//! The list of a game's unfinished games, to go on with or to delete.

use super::Command;
use crate::engine::look::Symbol;
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type};
use crate::engine::{Confirmation, Context, GameKind, Route, words};
use crate::profile::Save;

pub fn list(dialog: &mut Dialog<Command>, kind: &'static dyn GameKind) {
    let (profile, style) = (dialog.ui.context.profile(), dialog.ui.style);
    let height = style.target().max(2 * style.font(Type::Body).line_height() + 8);
    for (number, save) in
        profile.shelf(kind.mode()).saves().iter().filter(|save| save.game.has_begun()).enumerate()
    {
        if number == 0 {
            dialog.caption("unfinished-games");
        }
        dialog.row(height, move |ui, mut rect| {
            let [name, progress] = kind.describe(&save.game, profile);
            let whole = words::list([name.clone(), progress.clone()]);
            let (bin, revision) = (rect.cut_right(height, GAP), save.revision);
            ui.button(
                rect,
                Button::new(("resume", number), Command::Resume(revision))
                    .label(whole.clone())
                    .look(Look::Card),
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
                Button::new(("delete", number), Command::Delete(revision)).only(Symbol::BIN).about(whole),
            );
        });
    }
}

pub fn confirm_deletion(kind: &dyn GameKind, save: &Save, context: &Context) -> Route {
    let (name, deletion) =
        (words::list(kind.describe(&save.game, context.profile())), context.ending(save).into());
    Route::Confirm(Confirmation { name, warning: "delete-game-warning".into(), deletion })
}
