//! Finds where one board of a file ends and the next begins.

use super::lines::{Gap, TextLine};
use super::margins::MOST_LINES;
use super::prose::{Usual, numbers};
use crate::formats::Remark;
use crate::rules::Size;

/// Some lines that are no rows, and the rows below them.
#[derive(Clone, Copy, Default)]
struct Block {
    start: usize,
    headings: usize,
    rows: usize,
    width: usize,
}

fn blocks(lines: &[TextLine], usual: &Usual) -> Vec<Block> {
    // A comment parts two boards only if the first has one too.
    parted_by(if lines[0].gap == Gap::Comment { Gap::Comment } else { Gap::Blank }, lines, usual)
}

fn parted_by(parting: Gap, lines: &[TextLine], usual: &Usual) -> Vec<Block> {
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for (index, line) in lines.iter().enumerate() {
        let is_heading = usual.is_prose(line) || usual.could_be_size(line);
        if block.rows > 0 && (is_heading || line.gap >= parting) {
            blocks.push(std::mem::replace(&mut block, Block { start: index, ..Block::default() }));
        }
        if is_heading {
            block.headings += 1;
        } else {
            (block.rows, block.width) = (block.rows + 1, line.width());
        }
    }
    // What follows the last row stays with its board.
    blocks.extend((block.rows > 0).then_some(block));
    blocks
}

fn are_boards(blocks: &[Block]) -> bool {
    let [first, _, ..] = blocks else { return false };
    blocks.iter().all(|block| block.rows > 1)
        && (blocks.iter().all(|block| block.rows == first.rows)
            || blocks.iter().all(|block| block.headings > 0)
            // Or else they could not be one board.
            || blocks.iter().any(|block| block.width != first.width)
            || blocks.iter().map(|block| block.rows).sum::<usize>() > Size::MAX_ROWS)
}

fn cut<'a, 'b>(lines: &'b [TextLine<'a>], blocks: &[Block]) -> Vec<&'b [TextLine<'a>]> {
    let ends = blocks[1..].iter().map(|block| block.start).chain([lines.len()]);
    blocks.iter().zip(ends).map(|(block, end)| &lines[block.start..end]).collect()
}

/// The numbers of the lines that cannot belong to one of several boards, in a part of a file.
pub fn strays(lines: &[TextLine], usual: &Usual) -> Vec<usize> {
    // A size and labels above and below may pass for rows.
    const MOST_ROWS: usize = Size::MAX_ROWS + 4;
    let is_stray = |(block, lines): &(&Block, &[TextLine])| {
        !(2..=MOST_ROWS).contains(&block.rows) || lines.len() > MOST_LINES
    };
    // Only the top of the file tells whether comments part its boards.
    let [by_comments, by_blanks]: [Vec<usize>; 2] = [Gap::Comment, Gap::Blank].map(|parting| {
        let mut blocks = parted_by(parting, lines, usual);
        blocks.resize(blocks.len().max(1), Block::default());
        let strays = blocks.iter().zip(cut(lines, &blocks)).filter(is_stray);
        strays.flat_map(|(_, lines)| lines).map(|line| line.number).collect()
    });
    std::cmp::min_by_key(by_comments, by_blanks, Vec::len)
}

/// The lines of each board.
pub fn split<'a, 'b>(
    lines: &'b [TextLine<'a>],
    usual: &Usual,
    remarks: &mut Vec<Remark>,
) -> Vec<&'b [TextLine<'a>]> {
    if let [first, rest @ ..] = lines
        && let Some(&[count]) = numbers(first).as_deref()
        && !first.has_shape_of(usual.row)
    {
        let blocks = blocks(rest, usual);
        let is_set_apart =
            rest[0].gap == Gap::Blank || blocks.first().is_some_and(|block| block.headings > 0);
        if blocks.len() as u64 == count && (are_boards(&blocks) || (count == 1 && is_set_apart)) {
            remarks.push(first.remark("line-counts-boards"));
            return cut(rest, &blocks);
        }
    }
    let blocks = blocks(lines, usual);
    if are_boards(&blocks) {
        return cut(lines, &blocks);
    }
    if let [_, second, ..] = blocks[..]
        && blocks.iter().all(|block| block.rows > 1)
    {
        let joined = "grid-goes-on";
        remarks.push(Remark::at(lines[second.start].number, joined));
    }
    vec![lines]
}
