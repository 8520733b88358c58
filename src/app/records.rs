//! The records screen.

use super::Key;
use super::button::{Button, Buttons, Focus, Look};
use super::context::{Context, Navigation};
use super::look::Painter;
use super::screen::Screen;
use crate::gfx::{Font, Rect, SCREEN};
use crate::profile::{Category, Mode, Record};
use crate::rules::Scoring;

const DIALOG: Rect = Rect::around(SCREEN.center(), 470, 346);
const TABS: Rect = DIALOG.part(14, 32, DIALOG.w - 28, 21);
const PAGER: Rect = TABS.offset(0, 25);
const FOOTER: Rect = DIALOG.part(14, DIALOG.h - 31, DIALOG.w - 28, 21);

const fn row(rank: usize) -> Rect {
    DIALOG.part(14, 98 + 21 * rank as i32, DIALOG.w - 28, 20)
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Show(Mode, Option<Category>),
    Watch(usize),
    Back,
}

pub struct RecordsScreen {
    mode: Mode,
    /// `None` stands for the size that is chosen on the title screen.
    category: Option<Category>,
    focus: Focus,
}

impl RecordsScreen {
    pub fn new(context: &Context) -> Self {
        let mode = context.settings().choices.mode;
        Self { mode, category: None, focus: Focus::on(TABS.column(mode as usize, 3, 3)) }
    }

    /// The categories that have records, and which of them is on show.
    fn pages(&self, context: &Context) -> (Vec<Category>, usize) {
        let wanted = self.category.unwrap_or(context.settings().choices.category(self.mode));
        let pages = context.profile.records.categories(self.mode);
        let page = pages.iter().position(|&category| category == wanted).unwrap_or(0);
        (pages, page)
    }

    fn shown<'a>(&self, context: &'a Context) -> Vec<&'a Record> {
        let (pages, page) = self.pages(context);
        pages
            .get(page)
            .map(|&category| context.profile.records.table(category).iter().take(10).collect())
            .unwrap_or_default()
    }
}

fn draw_record(painter: &mut Painter, rank: usize, record: &Record) {
    let (theme, line) = (painter.theme, row(rank));
    let at = |x: i32| line.corner().offset(x, 5);
    let color = if rank == 0 { theme.gold } else { theme.paper };
    Font::Bold.pen(color).right().draw(painter.canvas, at(90).offset(0, -1), &record.score.to_string());
    Font::Body.pen(theme.dim).draw(painter.canvas, at(108), &record.date.to_string());
    let result = match (&record.replay, record.turns) {
        (Some(game), _) if game.board().is_cleared() => "Cleared".into(),
        (Some(game), _) => format!("{} left", game.board().tiles_left()),
        (None, turns) => turns.map(|turns| format!("{turns} turns")).unwrap_or_default(),
    };
    Font::Body.pen(theme.paper).draw(painter.canvas, at(196), &result);
    let help = [record.used_hints.then_some("hints"), record.used_undo.then_some("undo")];
    Font::Body.pen(theme.dim).draw(
        painter.canvas,
        at(280),
        &help.into_iter().flatten().collect::<Vec<_>>().join(", "),
    );
}

impl Screen for RecordsScreen {
    type Command = Command;

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let tab =
            |mode: Mode| Button::new(TABS.column(mode as usize, 3, 3), mode.name()).chosen(mode == self.mode);
        let mut buttons: Buttons<Command> =
            Mode::ALL.map(|mode| tab(mode).does(Command::Show(mode, None))).into();
        buttons.push(
            Button::shortcut(Key::Tab).does(Command::Show(Mode::ALL[(self.mode as usize + 1) % 3], None)),
        );
        let (pages, page) = self.pages(context);
        for (x, label, other) in [(0, "←", page.wrapping_sub(1)), (PAGER.w - 40, "→", page + 1)] {
            let category = pages.get(other).copied();
            let button = Button::new(PAGER.part(x, 0, 40, PAGER.h), label).enabled(category.is_some());
            buttons.push(button.does(Command::Show(self.mode, category)));
        }
        for (rank, _) in self.shown(context).iter().enumerate().filter(|(_, record)| record.replay.is_some())
        {
            buttons.push(
                Button::new(row(rank).part(row(0).w - 66, 1, 64, 18), "Watch").does(Command::Watch(rank)),
            );
        }
        let back = Button::new(FOOTER.part(FOOTER.w - 90, 0, 90, FOOTER.h), "Back").key(Key::Escape);
        buttons.push(back.look(Look::Primary).does(Command::Back));
        buttons
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(mode, category) => (self.mode, self.category) = (mode, category),
            Command::Watch(rank) => {
                if let Some(game) = self.shown(context)[rank].replay.clone() {
                    context.go(Navigation::Replay { title: "REPLAY", game, from_move: 0 });
                }
            }
            Command::Back => context.go(Navigation::Back),
        }
    }

    fn table(&self, context: &Context) -> Option<Category> {
        let (pages, page) = self.pages(context);
        Some(pages.get(page).copied().unwrap_or(context.settings().choices.category(self.mode)))
    }

    fn focus(&self) -> Option<Focus> {
        Some(self.focus)
    }

    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
    }

    fn draw(&self, painter: &mut Painter) {
        let (theme, context) = (painter.theme, painter.context);
        painter.dialog(DIALOG, "RECORDS", theme.gold);
        let (pages, page) = self.pages(context);
        let name = match pages.get(page) {
            None => "No game finished yet".into(),
            Some(Category::Classic(size) | Category::Puzzle(size, Scoring::Standard)) => size.to_string(),
            Some(Category::Puzzle(size, scoring)) => format!("{size}, {scoring} scoring"),
            Some(Category::Memory(size)) => format!("{size}, solo"),
        };
        Font::Bold.pen(theme.paper).shadow(theme.ink).draw_in(painter.canvas, PAGER, &name);
        for (x, caption) in [(65, "SCORE"), (108, "DATE"), (196, "RESULT"), (280, "HELP USED")] {
            Font::Small.pen(theme.dim).draw(painter.canvas, row(0).corner().offset(x, -11), caption);
        }
        let table = self.shown(context);
        for rank in 0..10 {
            painter.canvas.fill_rounded(row(rank), theme.well);
            Font::Body.pen(theme.dim).right().draw(
                painter.canvas,
                row(rank).corner().offset(20, 5),
                &(rank + 1).to_string(),
            );
            if let Some(record) = table.get(rank) {
                draw_record(painter, rank, record);
            }
        }
        let (records, totals) =
            (&context.profile.records.progress, context.profile.records.progress.totals(self.mode));
        let summary = format!(
            "Played {}     Cleared {}     Daily streak {}",
            totals.played,
            totals.cleared,
            records.streak(context.today)
        );
        Font::Body.pen(theme.paper).draw(painter.canvas, FOOTER.corner().offset(2, 6), &summary);
    }
}
