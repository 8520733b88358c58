//! The tests that need no display. They are one program, so that they link once.

mod catalog;
mod classic;
mod cli;
mod coach;
mod console;
mod endurance;
mod formats;
mod golden;
mod layout;
mod memory;
mod menus;
mod puzzle;
mod reference_data;
mod rules;
mod safekeeping;
mod storage;
mod storage_trouble;
mod support;
mod touch;
mod tour;
mod travel;
