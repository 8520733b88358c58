//! Judging a game: what each position was worth, and which moves cost the most.
