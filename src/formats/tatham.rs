//! The game IDs and saves of Same Game in Simon Tatham's Portable Puzzle Collection.

use super::text::{is_quote, quoted};
use super::{FormatError, Import, board};
use crate::message;
use crate::rules::{Board, Cell, Color, Scoring, Size};

/// The most colors that his program accepts.
const MAX_COLORS: usize = 9;

pub fn write_id(board: &Board, scoring: Scoring) -> Result<String, FormatError> {
    let size = board.size();
    if size.colors() > MAX_COLORS {
        return Err(FormatError::verbatim(format!("a Tatham ID holds at most {MAX_COLORS} colors")));
    }
    if size.cells() == 1 {
        return Err(FormatError::verbatim("a Tatham ID needs a board of at least 2 cells"));
    }
    let value = |cell| board.get(cell).map_or(0, |color| color + 1).to_string();
    let cells = (0..size.rows()).rev().flat_map(|row| (0..size.cols()).map(move |col| Cell::new(col, row)));
    let values: Vec<String> = cells.map(value).collect();
    let system = if scoring == Scoring::Classic { 1 } else { 2 };
    // With the `r`, which claims nothing, his program wants two colors or more and two cells for
    // each. Without it, any size will do for three colors or more. Colors may go unused.
    let (colors, random) = match size.colors().max(2) {
        colors if size.cells() >= 2 * colors => (colors, "r"),
        colors => (colors.max(3), ""),
    };
    let (cols, rows) = (size.cols(), size.rows());
    Ok(format!("{cols}x{rows}c{colors}s{system}{random}:{}", values.join(",")))
}

/// The width, height, colors and scoring system in `WxHcCsS[r]`.
fn parameters(text: &str) -> Option<[usize; 4]> {
    let text = text.to_ascii_lowercase();
    let mut rest = text.strip_suffix('r').unwrap_or(&text);
    let mut take = |prefix: &str, default: Option<usize>| {
        let Some(after) = rest.strip_prefix(prefix) else { return default };
        let digits;
        (digits, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let width = take("", None)?;
    let found = [width, take("x", Some(width))?, take("c", Some(3))?, take("s", Some(2))?];
    rest.is_empty().then_some(found)
}

/// Whether `text` starts like an ID, even one that will turn out to be wrong.
pub fn looks_like_id(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || is_quote(c));
    match text.split_once(':') {
        Some((before, after)) => parameters(before.trim()).is_some() && !after.contains(':'),
        // Digits and a `#` may just as well be a board's row and a comment.
        None => text.split_once('#').is_some_and(|(before, _)| {
            parameters(before).is_some() && before.contains(|c: char| "xXsS".contains(c))
        }),
    }
}

/// The ID in `text`, joined up again if an editor or an e-mail wrapped it.
pub fn find_id(text: &str) -> Option<String> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let id: Vec<&str> = lines.skip_while(|line| !looks_like_id(line)).collect();
    let first = *id.first()?;
    let uncommented = id.iter().map(|line| match line.split_once('#') {
        Some((before, _)) if first.contains(':') => before,
        _ => line,
    });
    Some(uncommented.flat_map(str::chars).filter(|&c| !c.is_whitespace() && !is_quote(c)).collect())
}

pub fn read_id(id: &str) -> Result<Import, FormatError> {
    let (parameters, description) = id.split_once(':').ok_or_else(|| FormatError::new("id-only-seed"))?;
    let (board, scoring) = read_description(parameters, description)?;
    Ok(Import::new(board, Some(scoring)))
}

fn read_description(parameter_text: &str, description: &str) -> Result<(Board, Scoring), FormatError> {
    let [cols, rows, colors, system] = parameters(parameter_text)
        .ok_or_else(|| FormatError::new(message!("id-bad-form", text = quoted(parameter_text))))?;
    let size = Size::new(rows, cols, colors).map_err(FormatError::new)?;
    let scoring = match system {
        1 => Scoring::Classic,
        2 => Scoring::Plain,
        _ => return Err(FormatError::new(message!("id-bad-scoring", number = system.to_string()))),
    };
    let value = |word: &str| {
        let value = word.trim().parse::<Color>().ok().filter(|&value| usize::from(value) <= colors);
        value.ok_or_else(|| FormatError::new(message!("id-bad-color", text = quoted(word), most = colors)))
    };
    let words = description.trim_end_matches([',', ';']).split([',', ';']);
    let values: Vec<Color> = words.map(value).collect::<Result<_, _>>()?;
    if values.len() != size.cells() {
        let (needed, found) = (size.cells(), values.len());
        return Err(FormatError::new(message!(
            "id-value-count",
            columns = cols,
            rows = rows,
            needed = needed,
            found = found
        )));
    }
    let tile = |cell: Cell| values[(rows - 1 - cell.row) * cols + cell.col].checked_sub(1);
    let board = board::stack(size, tile)
        .map_err(|cell| FormatError::new(message!("id-floating", column = cell.col, row = cell.row)))?;
    Ok((board, scoring))
}

/// `text`, if one of its lines opens a save.
pub fn find_save(text: &str) -> Option<&str> {
    text.lines().any(|line| line.trim_start().starts_with("SAVEFILE")).then_some(text)
}

struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

/// Splits a save into its `KEY     :byte-length:value` records.
fn records(text: &str) -> Result<Vec<Record<'_>>, FormatError> {
    let mut records = Vec::new();
    let mut rest = text;
    let mut line = 1;
    while !rest.is_empty() {
        let mut length = rest.find('\n').map_or(rest.len(), |end| end + 1);
        let content = rest[..length].trim();
        let is_heading = records.is_empty() && !content.starts_with("SAVEFILE");
        if !(content.is_empty() || content.starts_with('#') || is_heading) {
            let record = rest.split_once(':').and_then(|(key, after)| {
                let (bytes, after) = after.split_once(':')?;
                let value = after.get(..bytes.trim().parse().ok()?)?;
                let tail = after[value.len()..].split('\n').next()?;
                let is_whole = tail.trim().is_empty() && !key.contains('\n');
                is_whole.then_some((key.trim(), value, rest.len() - after.len() + value.len()))
            });
            let (key, value, end) = record.ok_or_else(|| FormatError::at(line, "save-bad-record"))?;
            records.push(Record { line, key, value });
            length = end;
        }
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(records)
}

pub fn read_save(text: &str) -> Result<Import, FormatError> {
    let records = records(text)?;
    let field = |key: &str| {
        let record = records.iter().find(|record| record.key == key);
        record.ok_or_else(|| FormatError::new(message!("save-lacks-record", key = key)))
    };
    let game = field("GAME")?;
    if game.value != "Same Game" {
        return Err(FormatError::at(game.line, message!("save-other-game", text = quoted(game.value))));
    }
    let (start, scoring) = read_description(field("CPARAMS")?.value, field("DESC")?.value)?;
    let history: Vec<&Record> =
        records.iter().filter(|record| matches!(record.key, "MOVE" | "RESTART" | "SOLVE")).collect();
    let position = field("STATEPOS")?;
    let in_effect = position.value.parse::<usize>().ok().and_then(|n| history.get(..n.checked_sub(1)?));
    let in_effect = in_effect.ok_or_else(|| {
        let cause = message!("save-bad-position", text = quoted(position.value), count = history.len() + 1);
        FormatError::at(position.line, cause)
    })?;

    // A restart forgets what came before it, so that need not be replayed.
    let last_try = in_effect.rsplit(|record| record.key == "RESTART").next().unwrap_or_default();
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for record in last_try {
        let cell = play_record(&mut board, record.value).ok_or_else(|| {
            FormatError::at(record.line, message!("save-bad-move", number = moves.len() + 1))
        })?;
        moves.push(cell);
    }
    Ok(Import { moves: Some(moves), ..Import::new(start, Some(scoring)) })
}

/// Plays `M1,2,11`, which lists every removed cell as `y*W+x` from the top left.
fn play_record(board: &mut Board, value: &str) -> Option<Cell> {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let cell = |word: &str| {
        let index: usize = word.parse().ok()?;
        Some(Cell::new(index % cols, (rows - 1).checked_sub(index / cols)?))
    };
    let mut listed: Vec<Cell> = value.strip_prefix('M')?.split(',').map(cell).collect::<Option<_>>()?;
    listed.sort();
    let mut removed = board.play(listed[0]).ok()?.removed;
    removed.sort();
    (removed == listed).then_some(listed[0])
}
