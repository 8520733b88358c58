//! The screens that serve every game.

mod arcade;
mod confirm;
mod help;
mod home;
mod install;
mod keypad;
mod languages;
mod lessons;
mod more;
mod records;
mod replay;
mod review;
mod settings;
mod setup;
mod tile_looks;

pub use arcade::ArcadeScreen;
pub use confirm::ConfirmScreen;
pub use help::HelpScreen;
pub use home::HomeScreen;
pub use install::InstallScreen;
pub use keypad::KeypadScreen;
pub use languages::LanguageScreen;
pub use lessons::LessonsScreen;
pub use more::MoreScreen;
pub use records::RecordsScreen;
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use settings::SettingsScreen;
pub use setup::SetupScreen;
pub use tile_looks::TileLookScreen;
