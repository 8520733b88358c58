//! The music, in the notation of [`Song`]. Every key has C, D, E, G and A, which the effects are made of.

use super::Song;
use super::synth::Wave;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Home,
    Classic,
    Puzzle,
    Memory,
    Meadow,
    Falls,
    Canyon,
    Snowfield,
    Cave,
    Sea,
    Orchard,
    Downs,
    Town,
    Summit,
}

impl Track {
    pub const ALL: [Self; 14] = {
        use Track::*;
        [
            Home, Classic, Puzzle, Memory, Meadow, Falls, Canyon, Snowfield, Cave, Sea, Orchard, Downs, Town,
            Summit,
        ]
    };

    pub fn song(self) -> &'static Song {
        match self {
            Self::Home => &HOME,
            Self::Classic => &CLASSIC,
            Self::Puzzle => &PUZZLE,
            Self::Memory => &MEMORY,
            Self::Meadow => &MEADOW,
            Self::Falls => &FALLS,
            Self::Canyon => &CANYON,
            Self::Snowfield => &SNOWFIELD,
            Self::Cave => &CAVE,
            Self::Sea => &SEA,
            Self::Orchard => &ORCHARD,
            Self::Downs => &DOWNS,
            Self::Town => &TOWN,
            Self::Summit => &SUMMIT,
        }
    }
}

/// Two notes of a kind climb, and then fall.
static HOME: Song = Song {
    tonic: 72,
    is_minor: false,
    tempo: [108, 4],
    lead: (Wave::Pulse, 0.55),
    bars: "
        1:3-355-1'- 5:7-5-2--. 6:3-356-1'- 4:6-4-1--.
        1:3-355-1'- 5:2'-7-5-7- 4:1'-6-4-6- 5:5---..23
        1:3-355-1'- 3:7-5-3--. 4:4-461'-3'- 2:2'-6-4--.
        6:3'-1'-6-1'- 4:1'-6-4-6- 5:5-7-2'-7- 1:1'-----..
        4:6--1'--6- 5:7--2'--7- 3:5--7--3'- 6:1'-7-6--.
        2:4--6--2'- 4:1'--6--4- 5:2-4-5-7- 1:1'-5-3-1-",
    bass: "1-.15-.1",
    arpeggio: "1351'5351'",
    drums: "k.h.s.h.k.k.s.h.",
    more_drums: ".h.h.h.h.h.h.h.h",
};

/// It runs against the clock.
static CLASSIC: Song = Song {
    tonic: 69,
    is_minor: true,
    tempo: [144, 4],
    lead: (Wave::Square, 0.45),
    bars: "
        1:1.135-31 1:5-43-21. 6:6,.136-31 7:7,-24-27,.
        1:1.135-31 3:3-57-53. 4:4-6-1'-64 5:5---7,-2-
        1:1.135-31 1:5-65-31. 6:6,.136-1'6 7:7-42-47.
        6:1'-6-3-6- 7:2'-7-4-7- 1:1'-531-35 1:1'---....
        4:6--4--1'- 4:1'764-64. 1:5--3--1'- 1:1'753-53.
        6:3--6--1'- 7:2'--7--4- 5:5-7-2'-7- 5:5-2-7,-2-
        3:3.3.5-7- 7:2'-7-4--. 1:1.1.3-5- 5:7-5-2--.
        6:6.631'.63 7:7.742'.74 4:1'-6-4-6- 5:5-4-3-2-",
    bass: "11'11'11'51'",
    arpeggio: "151'5351'5151'5351'5",
    drums: "k.h.s.h.k.h.s.hh",
    more_drums: ".h.h.h.k.hkh.h..",
};

/// Room to think.
static PUZZLE: Song = Song {
    tonic: 65,
    is_minor: false,
    tempo: [76, 4],
    lead: (Wave::Triangle, 0.35),
    bars: "
        1:5--3--12 3:3---7,--. 4:6--4--13 4:1---..6,1
        2:2--4--6- 5:5---2--. 6:3--1--6,1 5:2-----..
        1:5--3--12 3:3---5-7- 4:1'--6--46 2:2'---6--.
        6:1'-7-6-3- 4:4-6-1'-6- 5:5--2--7,- 1:1-----..
        4:..461'-6- 1:..351'-5- 2:..246-4- 1:3---1-2-",
    bass: "1--5--1-",
    arpeggio: "1.51'.53'5",
    drums: "k...h..k..k.h...",
    more_drums: "..h.s.h.h.h.s.hh",
};

/// A music box that says things twice.
static MEMORY: Song = Song {
    tonic: 67,
    is_minor: false,
    tempo: [120, 3],
    lead: (Wave::Bell, 0.0),
    bars: "
        1:5-3-1- 1:5-3-1- 4:6-1'-6- 1:5---..
        5:2-5-2- 5:2-5-2- 1:3-1-3- 5:2---..
        1:5-3-1- 1:5-3-1- 4:6-1'-6- 2:2'---1'-
        5:7-5-7- 5:2'-7-2- 1:1---3- 1:1---..
        6:3-6-1'- 6:3-6-1'- 3:7-5-3- 3:5---..
        4:1-4-6- 4:1-4-6- 5:5-7-2'- 5:7---..
        1:1'75-3- 4:1'76-4- 1:531-5,- 6:6,-1-3-
        2:4-2-6- 5:5-7,-2- 1:1-3-5- 5:2-3-4-",
    bass: "1-5.5.",
    arpeggio: ".351'53",
    drums: "k.h.h.",
    more_drums: "...hs..hs..h",
};

/// Balloons bob.
static MEADOW: Song = Song {
    tonic: 67,
    is_minor: false,
    tempo: [116, 4],
    lead: (Wave::Triangle, 0.6),
    bars: "
        1:1-3-5.5. 4:6-1'-6.4. 1:5-3-1.3. 5:2---5,-..
        1:1-3-5.5. 4:6-1'-6.1'. 5:7-2'-7-5- 1:1'---....
        6:6.6.3-6- 3:5.5.3--. 4:4.4.1-4- 1:3.3.1--.
        2:2346-42. 5:5672'-75. 1:1'-5-3-5- 5:2-----..
        4:.461'-61'- 1:.351'-53- 4:.461'-63'- 5:2'---7-5-
        6:1'-6-3-6- 2:4-6-2'-1'- 5:7-5-2-4- 1:3-1---..",
    bass: "1.5.1.5.",
    arpeggio: ".3.5.3.1'",
    drums: "k.h.k.hh",
    more_drums: ".hh.s.h..hh.s...",
};

/// Every line runs downhill.
static FALLS: Song = Song {
    tonic: 64,
    is_minor: true,
    tempo: [96, 4],
    lead: (Wave::Pulse, 0.15),
    bars: "
        1:1'753--53 6:1'631--31 3:7537,--35 7:4---2--.
        1:1'753--53 4:1'641--46 5:7-5-2-5- 1:1-----..
        6:3'-1'-6--3 7:2'-7-4--2 3:3-5-7-3'- 1:1'---5--.
        4:6-4-1-4- 6:6-1'-3'-1'- 5:2'752--7,2 1:1-----..
        6:..3'1'631- 7:..2'7427,- 4:1-4-6-4- 5:5--2--7,-",
    bass: "1--15-1'-",
    arpeggio: "3'1'533'1'533'1'531'531",
    drums: "k..hs.h.",
    more_drums: "..hh..k..hkh..hh",
};

/// A whistle over a gallop.
static CANYON: Song = Song {
    tonic: 74,
    is_minor: true,
    tempo: [112, 4],
    lead: (Wave::Triangle, 0.85),
    bars: "
        1:1---5--- 1:5-4-3-1- 7:2---7,--- 1:1-----..
        1:1---5--- 3:7---5-3- 4:4---6--- 5:5-----..
        6:6---1'--- 7:2'---7-4- 3:5---3-5- 1:1'-----..
        4:1'-6-4--6 1:5-3-1--3 7:2-4-2-7,- 1:1-----..
        6:3.3.6-3- 7:4.4.7-4- 1:5.5.1'-3'- 5:2'-----..
        4:1'--6--4- 6:6--3--1- 7:2--4--7,- 5:2---5,---",
    bass: "1-115,-5,5,1-115,-5,-",
    arpeggio: "..35..35..35..1'5",
    drums: "k.hhh.hhk.hhh.hh",
    more_drums: "....s.......s.k.",
};

/// Penguins waddle.
static SNOWFIELD: Song = Song {
    tonic: 72,
    is_minor: false,
    tempo: [104, 4],
    lead: (Wave::Bell, 0.0),
    bars: "
        1:3.5.3.1. 5:2.5.2-.. 1:3.5.1'.5. 4:6.4.6-..
        2:4.6.4.2. 1:3.5.3.1. 5:2.7,.5,.7,. 1:1-3-1-..
        1:5.565.3. 4:6.676.4. 5:7.71'2'.7. 1:1'-5-3-..
        6:6.1'.6.3. 2:4.6.2'-1'- 5:7.5.2.4. 1:3---1-..
        4:1'---6-4- 1:5---3-1- 2:2-4-6-2'- 5:7-----..
        4:1'---6-1'- 6:3'---1'-6- 2:4.4.6.4. 5:5.4.3.2.",
    bass: "1.5,.1.5,.",
    arpeggio: ".5.3.5.1'",
    drums: "khhhkhhh",
    more_drums: ".h.hsh.h.h.hsh.h",
};

/// Drops ring on crystal.
static CAVE: Song = Song {
    tonic: 69,
    is_minor: true,
    tempo: [72, 4],
    lead: (Wave::Bell, 0.0),
    bars: "
        1:5--1'--3'- 1:2'-1'-5--. 6:3--6--1'- 6:1'-6-3--.
        4:4--6--1'- 1:5--3--1- 5:2--5--7- 5:5-----..
        1:5--1'--3'- 3:5'-3'-7--. 6:1'--3'--6- 7:2'-7-4--.
        4:6--1'--4- 5:7--5--2- 1:3-2-1--- 1:..5,-1-3-",
    bass: "1-----5-",
    arpeggio: "1.5.1'5.3'.1'5.1'.53",
    drums: "k......h..k.h...",
    more_drums: "..h.s.h..h..s.hh",
};

/// A boat rocks.
static SEA: Song = Song {
    tonic: 65,
    is_minor: false,
    tempo: [88, 3],
    lead: (Wave::Square, 0.5),
    bars: "
        1:3--5-1' 3:7--5-- 4:6--4-6 1:5-----
        6:3--6-1' 4:1'--6-- 2:4--2-4 5:5-----
        1:3--5-1' 3:3'--7-- 4:1'--6-1' 2:2'-----
        6:3'-1'-6- 4:4-6-1'- 5:2'--7-- 1:1'-----
        4:6-4-1- 5:7-5-2- 3:7-5-3- 6:1'--6--
        2:6-4-2- 4:1--4-6 5:5--2-7, 1:1-----",
    bass: "1--5-1",
    arpeggio: "151'3'1'5151'3'1'5",
    drums: "k..h.h",
    more_drums: "..h.h.s.h..h",
};

/// A harvest dance that picks one note, and keeps coming back to it.
static ORCHARD: Song = Song {
    tonic: 65,
    is_minor: false,
    tempo: [120, 4],
    lead: (Wave::Pulse, 0.4),
    bars: "
        1:5.535.1'. 4:6.646.1'. 1:5.535.31 5:2-5-5--.
        1:5.535.1'. 6:6.636.1'. 2:2'-6-4-2- 1:1-3-1--.
        4:4461'6-4- 1:3351'5-3- 2:2246-42. 5:5-7-2'--.
        4:1'-6-4-6- 1:5-3-1-3- 5:2.257-5- 1:1'-5-1--.
        6:3'--1'6-3- 3:5--75-3- 4:4-6-1'-6- 1:5-----..
        2:4.424.6. 1:3.313.5. 5:7-5-2-7,- 1:1---135.",
    bass: "1.5,.1.5.",
    arpeggio: ".5.1'.5.3",
    drums: "k.hhs.h.",
    more_drums: ".h.h.h.k.h.h.hs.",
};

/// A pipe calls, and from far off a stray answers.
static DOWNS: Song = Song {
    tonic: 67,
    is_minor: false,
    tempo: [92, 3],
    lead: (Wave::Triangle, 0.8),
    bars: "
        1:1-5--- 1:1'-5-3- 4:4-6--- 1:5---..
        6:6-3'--- 6:1'-6-3- 5:2-5-7- 5:5---..
        1:1-5--- 1:1'-3'-1'- 4:6-1'-6- 2:2'---..
        1:3'-1'-5- 4:6-4-1- 5:2--7,-2 1:1-----
        4:..461'- 1:..351'- 2:..246- 5:7-5-2-
        1:..135- 4:6--4-6 5:5-2-7,- 1:1-----",
    bass: "1---5-",
    arpeggio: "1.3.5.1'.5.3.",
    drums: "k...h.",
    more_drums: "..h.s..h..hh",
};

/// Each phrase arrives a step ahead of its beat.
static TOWN: Song = Song {
    tonic: 74,
    is_minor: true,
    tempo: [100, 4],
    lead: (Wave::Square, 0.3),
    bars: "
        1:1-.3-.5- 1:.545-31. 4:4-.6-.1'- 1:.5-3-1-.
        6:6,-.1-.3- 3:.535-75. 5:5-.2-.7,- 1:1-----..
        1:1'-.5-.3- 7:.424-74. 6:6-.3-.1- 5:.257-52.
        4:4-.6-.4- 1:5-.3-.1- 5:2-.5-.2- 1:1-3-5--.
        4:..1'6-46. 1:..53-13. 6:3-.6-.3- 5:2--7,-5,-.
        1:1-.1-.5- 1:3-1---..",
    bass: "1-.1-.5-",
    arpeggio: ".1'.5.3.5",
    drums: "k.hk..h.",
    more_drums: "..h.s..h.h..s.hh",
};

/// Every phrase climbs higher than the last.
static SUMMIT: Song = Song {
    tonic: 72,
    is_minor: false,
    tempo: [96, 4],
    lead: (Wave::Pulse, 0.7),
    bars: "
        1:1--13-5- 5:5---2--. 4:4--46-1'- 1:5-----..
        6:3--36-1'- 3:7---5--. 4:6--61'-6- 5:7---2'--.
        1:5--51'-3'- 5:2'---7--. 6:1'--63-6- 4:1'---6--.
        2:4--62'-6- 1:5--1'3'-1'- 5:2'-7-5-7- 1:1'-----..
        4:6-4-1-4- 1:5-3-1-3- 5:2-5-7-2'- 1:1'-5-3-1-",
    bass: "1--11-5-",
    arpeggio: "1351'1351'3'1'533'1'53",
    drums: "k..ks.h.",
    more_drums: ".h.h..h.hh.h..ss",
};
