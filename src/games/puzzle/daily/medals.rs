//! Awards the medals that are still due: a stored result can be from a game that ended before its
//! board's marks were known.

use crate::coach::Question;
use crate::engine::Context;
use crate::games::puzzle::model::Deal;
use crate::medals::Marks;
use crate::profile::{Bests, Change, History, Summary};
use crate::rules::Daily;
use jiff::civil::Date;

pub struct Unrated {
    date: Date,
    kind: Daily,
    pub question: Question,
}

impl Unrated {
    /// The latest board with such a result.
    pub fn find(context: &Context) -> Option<Self> {
        let is_due = |summary: &Summary| !summary.is_rated && summary.medal.is_none();
        let days = context.profile().records.progress.months.values().flat_map(|month| &month.days);
        let mut boards =
            days.flat_map(|(&date, day)| day.iter().map(move |(&kind, results)| (date, kind, results)));
        let (date, kind, _) =
            boards.rfind(|(.., results)| results.unaided.iter().chain(&results.helped).any(is_due))?;
        let game = Deal::daily(date, kind, date).game;
        Some(Self { date, kind, question: Question::for_marks(game.start(), game.scoring()) })
    }

    pub fn award(self, marks: Marks, context: &mut Context) {
        let rate =
            |summary: Summary| Summary { medal: marks.earned(summary.score), is_rated: true, ..summary };
        let Bests { unaided, helped } = context.profile().records.progress.day(self.date, self.kind);
        let results = Bests { unaided: unaided.map(rate), helped: helped.map(rate) };
        let history =
            History { days: [(self.date, [(self.kind, results)].into())].into(), ..History::default() };
        context.store(Change::History(self.date.first_of_month(), history));
    }
}
