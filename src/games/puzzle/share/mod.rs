//! Sending a puzzle to a friend: the message as it will look, and one button.

mod post;
mod track;

use super::route::{PuzzleRoute, Sharing};
use crate::engine::look::{Painter, Symbol};
use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route, words};
use crate::gfx::{Font, Rect};
use crate::message::Message;
use post::Post;

const PADDING: i32 = 7;
/// The height of the tip under the speech bubble.
const TIP: i32 = 6;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(usize),
    Send,
    SaveFilm,
    Back,
}

pub struct ShareScreen {
    sharing: Sharing,
    post: Post,
}

impl ShareScreen {
    pub fn new(sharing: Sharing) -> Self {
        let post = Post::new(
            sharing.origin,
            &sharing.game,
            sharing.marks,
            sharing.results.get(sharing.chosen).cloned(),
        );
        Self { sharing, post }
    }

    /// The message in a speech bubble, as one row of `dialog`.
    fn add_preview<'a>(&'a self, dialog: &mut Dialog<'_, 'a, Command>) {
        let (post, font) = (&self.post, dialog.ui.style.font(Type::Body));
        let height_of =
            |line| font.block_height(font.wrap(&dialog.ui.say(line), dialog.width - 2 * PADDING).len()) + 4;
        let heights: Vec<i32> = post.lines.iter().cloned().map(height_of).collect();
        let picture_height = if post.track.is_empty() { 0 } else { 24 };
        let code_height = Font::Bold.line_height() + 6;
        let height = heights.iter().sum::<i32>() + picture_height + code_height + 2 * PADDING + 8 + TIP;

        dialog.row(height, move |ui, mut rect| {
            ui.decoration("bubble", rect, draw_bubble);
            rect.cut_bottom(TIP, 0);
            let mut inside = rect.inset(PADDING);
            for (number, (line, height)) in post.lines.iter().zip(heights).enumerate() {
                let label = Label::new(("sharing-line", number), line.clone(), Type::Body, ui.theme.ink);
                ui.label(inside.cut_top(height, 0), label);
            }
            ui.picture("sharing-code", inside.cut_bottom(code_height, 4), |painter, rect| {
                draw_code(painter, rect, &post.code)
            })
            .spoken(|| words::named("sharing-code", Message::verbatim(&post.code)));
            if picture_height > 0 {
                ui.picture("sharing-picture", inside.cut_bottom(picture_height, 0), |painter, mut rect| {
                    if post.is_cleared {
                        painter.clear_badge(rect.cut_right(20, 0).center().offset(0, 3), 9);
                    }
                    post.track.draw(painter, rect);
                });
            }
        });
    }
}

fn draw_bubble(painter: &mut Painter, mut rect: Rect) {
    let (tip, paper) = (rect.cut_bottom(TIP, 0), painter.theme.paper);
    for (x, y) in [(0, 3), (1, 1), (3, 0)] {
        painter.canvas.fill(rect.padded(x, y), paper);
    }
    for down in 0..TIP {
        painter.canvas.fill(tip.part(10, down, TIP + 2 - down, 1), paper);
    }
}

/// As many of the code's groups as fit on one line.
fn draw_code(painter: &mut Painter, rect: Rect, code: &str) {
    let room = rect.w - 8;
    let font =
        [Font::Bold, Font::Body].into_iter().find(|font| font.width(code) <= room).unwrap_or(Font::Body);
    let starts = code.match_indices('-').map(|(end, _)| format!("{}…", &code[..=end]));
    let shown = if font.width(code) <= room {
        code.into()
    } else {
        starts.take_while(|start| font.width(start) <= room).last().unwrap_or_default()
    };
    painter.canvas.fill_rounded(rect, painter.theme.well);
    font.pen(painter.theme.gold).draw_in(painter.canvas, rect, &shown);
}

impl Screen for ShareScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (dim, is_link) = (ui.theme.dim, ui.context.shares_links());
        let send =
            if ui.context.is_in_browser() && ui.style.is_touch { "sharing-send" } else { "sharing-copy" };
        let mut dialog = Dialog::new(ui, area, 290, "sharing-title");
        if self.sharing.results.len() > 1 {
            let tab = |(number, &(_, was_helped))| {
                let label = if was_helped { "sharing-with-help" } else { "sharing-without-help" };
                Button::new(("result", number), Command::Choose(number))
                    .label(label)
                    .chosen(number == self.sharing.chosen)
            };
            dialog.buttons(self.sharing.results.iter().enumerate().map(tab).collect(), 2);
        }
        self.add_preview(&mut dialog);
        dialog.text(Label::named(
            if is_link { "sharing-link-note" } else { "sharing-code-note" },
            Type::Body,
            dim,
        ));
        let mut buttons = vec![Button::new("back", Command::Back).key(Key::Escape)];
        let has_film = !self.sharing.results.is_empty() && !self.sharing.game.moves().is_empty();
        buttons.extend(has_film.then(|| Button::new("film", Command::SaveFilm).key('g')));
        buttons.push(Button::new("send", Command::Send).label(send).symbol(Symbol::SHARE).primary());
        dialog.show(buttons);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Choose(chosen) => *self = Self::new(Sharing { chosen, ..self.sharing.clone() }),
            Command::Send => context.share(&self.post.text(context), &self.post.code),
            Command::SaveFilm => context.save_film(&self.sharing.game),
            Command::Back => context.back(),
        }
    }

    fn route(&self) -> Option<Route> {
        Some(PuzzleRoute::Share(self.sharing.clone()).into())
    }
}
