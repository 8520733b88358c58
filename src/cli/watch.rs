//! `watch`: a game in the window, or as a GIF.

use super::args::WatchArgs;
use super::sources;
use crate::app::Start;
use crate::engine::{Film, Recording};
use crate::launch::{Launch, output};
use crate::profile::Change;
use crate::rules::Game;
use crate::solver::Solver;
use crate::window::today;
use crate::{Error, medals};

pub fn watch(arguments: &WatchArgs, launch: &Launch) -> Result<(), Error> {
    let mut game = sources::whole_game(&arguments.game, &arguments.moves)?;
    let is_solvers = arguments.moves.source.is_none() && game.moves().is_empty();
    if is_solvers {
        // The line behind the target, which is the same on every machine.
        let (deal, scoring) = (game.start(), game.scoring());
        let line = medals::target(deal, scoring, Solver::new(), medals::target_effort(deal));
        game = Game::replay(deal.clone(), scoring, &line.moves)?;
    }
    let Some(path) = &arguments.gif else {
        // Somebody's game on this board is as much help as a hint.
        let changes = vec![Change::help_on(game.start(), today())];
        let routes = vec![Recording { solver_from: is_solvers.then_some(0), ..game.into() }.replay()];
        return launch.window(Start { changes, routes });
    };
    let film = Film { game, palette: launch.peek().settings.palette };
    output::replace(path, &film.to_gif()).map_err(|error| Error::file(path.display(), error))
}
