//! The looks for the tiles, each of which a chapter of the Journey opens.

use crate::engine::board::draw_look;
use crate::engine::look::Symbol;
use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::{Context, Key, Route, words};
use crate::gfx::Rect;
use crate::journey::Chapter;
use crate::message;
use crate::message::Message;

const SAMPLE_HEIGHT: i32 = 22;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(Option<Chapter>),
    ExplainLock(Chapter),
    Back,
}

pub struct TileLookScreen;

pub fn name(look: Option<Chapter>) -> &'static str {
    look.map_or("look-plain", |chapter| words::chapter(chapter).look)
}

fn card(ui: &mut Ui<Command>, rect: Rect, look: Option<Chapter>) {
    let (number, context) = (look.map_or(0, |chapter| chapter as usize + 1), ui.context);
    let lock = look.filter(|&chapter| !context.profile().records.progress.has_finished_chapter(chapter));
    let is_chosen = context.settings().tile_look == look;
    let button = Button::new(("tile-look", number), lock.map_or(Command::Choose(look), Command::ExplainLock));
    ui.button(rect, button.label(name(look)).chosen(is_chosen).look(Look::Card));
    ui.decoration(("look-sample", number), rect, move |painter, rect| {
        let (theme, sample) = (painter.theme, rect.inset(4).cut_top(SAMPLE_HEIGHT, 0));
        draw_look(painter, sample, "123", look);
        if lock.is_some() {
            painter.shade(sample, 170);
            painter.symbol(Symbol::LOCK, sample.centered_within(Symbol::SIDE, Symbol::SIDE), theme.paper);
        } else if is_chosen {
            (0..2).for_each(|margin| painter.canvas.outline(rect.inset(margin), theme.gold));
        }
    });
    let (mut below, color) = (rect.inset(3), if lock.is_some() { ui.theme.dim } else { ui.theme.paper });
    below.cut_top(SAMPLE_HEIGHT + 1, 0);
    ui.label(below, Label::new(("look-name", number), name(look), Type::Body, color).centered()).silent();
}

impl Screen for TileLookScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let mut dialog = Dialog::new(ui, area, 380, "tile-looks");
        let looks = Vec::from_iter([None].into_iter().chain(Chapter::ALL.map(Some)));
        let columns = (dialog.width / dialog.ui.style.for_type(80)).max(2) as usize;
        for row in looks.chunks(columns).map(Vec::from) {
            dialog.row(dialog.ui.style.target().max(SAMPLE_HEIGHT + 24), move |ui, rect| {
                for (column, look) in row.into_iter().enumerate() {
                    card(ui, rect.column(column, columns, GAP), look);
                }
            });
        }
        dialog.text(Label::named("tile-looks-note", Type::Body, dialog.ui.theme.dim).centered());
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(look) => context.change_settings(|settings| settings.tile_look = look),
            Command::ExplainLock(chapter) => {
                context.tell(message!("look-locked", chapter = Message::from(words::chapter(chapter).name)))
            }
            Command::Back => context.back(),
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::TileLooks)
    }
}
