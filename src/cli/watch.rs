//! `watch`: a game in the window, or as a GIF.

use super::args::WatchArgs;
use super::sources;
use crate::Error;
use crate::app::{Film, Start};
use crate::launch::{Launch, output};
use crate::medals;
use crate::rules::Game;
use crate::solver::Solver;

pub fn watch(arguments: &WatchArgs, launch: &Launch) -> Result<(), Error> {
    let mut game = sources::whole_game(&arguments.game, &arguments.moves)?;
    let is_solvers = arguments.moves.source.is_none() && game.moves().is_empty();
    if is_solvers {
        // The line behind the target, which is the same on every machine.
        let (deal, scoring) = (game.start(), game.scoring());
        let line = medals::target(deal, scoring, Solver::new(), medals::target_effort(deal));
        game = Game::replay(deal.clone(), scoring, &line.moves)?;
    }
    let Some(path) = &arguments.gif else { return launch.window(Start::Watch { game, is_solvers }) };
    let film = Film { game, palette: launch.peek().settings.palette };
    output::replace(path, &film.to_gif()).map_err(|error| Error::file(path.display(), error))
}
