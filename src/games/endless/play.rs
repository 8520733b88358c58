//! The screen of Endless.

use super::{MODE, SIZE, SavedEndless, columns_earned, help};
use crate::engine::board::{self, BoardView, Emphasis};
use crate::engine::controls::Common;
use crate::engine::look::{Finish as TileFinish, Joins, Painter, Symbol};
use crate::engine::motion::{Roller, earliest};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Dialog, Grid, Hud, Label, Places, Stat, Type, Ui};
use crate::engine::{Context, Route, words};
use crate::gfx::{Point, Rect};
use crate::message;
use crate::profile::{Finish, GameState, SavedGame};
use crate::rules::{Cell, Color, Game};
use crate::sound::Track;
use crate::tier::Tier;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    NewGame,
    SaveFilm,
    Common(Common),
}

pub struct EndlessScreen {
    saved: SavedEndless,
    view: BoardView,
    score: Roller,
    music: Tier,
    is_record: bool,
}

/// The width of the column that waits beside a board on `stage`.
fn waiting_width(stage: Rect) -> i32 {
    (stage.w.min(stage.h) / 15).min(25) | 1
}

fn draw_waiting(painter: &mut Painter, grid: &Grid, place: Rect, column: &[Color]) {
    let tiles = painter.tiles(place.w - 2);
    painter.slot(place);
    for (row, &color) in column.iter().enumerate() {
        let middle = Point::new(place.center().x, grid.tile(Cell::new(0, row)).center().y);
        let corner = Rect::around(middle, tiles.pitch, tiles.pitch).corner();
        painter.within(place, |painter| {
            painter.canvas.blit(tiles.sprite(color, Joins::default(), TileFinish::Plain), corner)
        });
    }
    painter.symbol(
        Symbol::REWIND,
        Rect::around(place.top_center(-7), Symbol::SIDE, Symbol::SIDE),
        painter.theme.gold,
    );
}

impl EndlessScreen {
    pub fn new(saved: SavedEndless, context: &mut Context) -> Self {
        if !saved.is_over() {
            context.keep(SavedGame::new(saved.clone()));
        }
        let (score, music) = (Roller::new(saved.game.score()), board::music_tier(saved.game.board()));
        Self { saved, view: BoardView::gleaming(context), score, music, is_record: false }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    fn best(&self, context: &Context) -> Option<i32> {
        context.profile().records.best(self.saved.category())
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.saved.game.clone();
        if !self.view.show_attempt(&before, cell, self.saved.game.play(cell), context) {
            return;
        }
        let game = &self.saved.game;
        self.score.set_after(self.view.pays_at - context.now(), game.score(), context);
        self.music = board::music_tier(game.board());
        if !self.saved.is_over() {
            return context.keep(SavedGame::new(self.saved.clone()));
        }
        self.is_record = self.best(context).is_some_and(|best| game.score() > best);
        context.finish(Finish::samegame(
            self.saved.id,
            self.saved.category(),
            game,
            game.score(),
            context.today(),
        ));
        self.view.end_game(game, self.is_record, context);
    }

    fn result(&self, ui: &mut Ui<Command>, stage: Rect) {
        let (game, gold) = (self.game(), ui.theme.gold);
        let heading = if self.is_record { Some("high-score-beaten".into()) } else { words::praise(game) };
        ui.cover(stage, 0);
        let mut dialog = Dialog::new(ui, stage, 240, heading.unwrap_or("no-moves-left".into()));
        dialog.text(Label::new("final-score", words::number(game.score()), Type::Figure, gold).centered());
        dialog.entry("columns-earned", words::number(columns_earned(game)));
        dialog.entry("biggest-popped", words::number(game.biggest_group()));
        dialog.show(vec![
            Button::new("film", Command::SaveFilm).key('g'),
            Button::new("play-again", Command::NewGame).key('r').primary(),
        ]);
    }
}

impl Screen for EndlessScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, theme, game) = (ui.context, ui.theme, self.game());
        let hud = Hud {
            title: "endless-title".into(),
            subtitle: message!("endless-columns", columns = columns_earned(game)),
            stats: vec![
                Stat::new("score", words::number(self.score.value(context.now())), theme.paper),
                Stat::new("high-score", words::best(self.best(context)), theme.gold),
            ],
            gauge_height: 0,
            remark: ("endless-advice".into(), theme.paper),
            actions: vec![
                Common::last_game_button(context, MODE, self.saved.id, Command::Common),
                Button::new("new-game", Command::NewGame).key('r').symbol(Symbol::NEW),
                Common::Help.button(Command::Common),
                Common::Arcade.button(Command::Common),
            ],
            proportions: [SIZE.cols(), SIZE.rows()],
        };
        let Places { stage, extra, grid, .. } = hud.lay_out(ui, area, |stage| {
            board::on_stage(SIZE, Rect { w: stage.w - waiting_width(stage) - 2, ..stage })
        });
        ui.tiles_left(extra, game);
        let column = game.next_column().unwrap_or_default();
        let place = Rect { x: grid.window.right() + 6, w: waiting_width(stage), ..grid.window };
        let colors =
            words::named("next-column", words::list(column.iter().rev().map(|&color| words::color(color))));
        ui.picture("next-column", place, move |painter, place| draw_waiting(painter, &grid, place, &column))
            .spoken(|| colors);
        self.view.lay_out(ui, (stage, grid), game, Command::Point, Emphasis::default());
        if self.view.shows_result(game, context) {
            self.result(ui, stage);
        }
        self.view.flourishes.lay_out(ui, grid, stage);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(_) if self.saved.is_over() => {
                _ = self.view.skip_to_result(&self.saved.game, context)
            }
            Command::Point(grid) => {
                if let Some(cell) = self.view.pointed(&grid, self.game().board(), context) {
                    self.play(cell, context);
                }
            }
            Command::NewGame => {
                let seed = context.new_seed();
                context.start(Route::Deal(MODE, SIZE, seed));
            }
            Command::SaveFilm => context.save_film(self.game()),
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Entered => context.announce(|| "spoken-keys".into()),
            Event::Input(input) => {
                if let Some(cell) = self.view.steer(input, self.saved.game.board(), None) {
                    self.play(cell, context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Info {
            next_frame: earliest([self.view.next_frame(context), self.score.roll.next_frame(context)]),
            table: Some(self.saved.category()),
            help: Some(help()),
            music: Some((Track::Sea, self.music)),
            game: Some((MODE, self.saved.id)),
            parent: Some(Route::Arcade),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&SavedGame::new(self.saved.clone())))
    }
}
