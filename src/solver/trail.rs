//! The positions that a beam has expanded: how each was reached, and its tiles and moves for as long as
//! a candidate may need them.

use super::column::Column;
use super::counts::Counts;
use super::group::PackedCell;
use super::moves::Move;
use super::position::Position;
use std::ops::Range;

/// The step before the first.
pub const ROOT: u32 = u32::MAX;

struct Step {
    parent: u32,
    /// Where the position after it is kept, if it is.
    node: u32,
    layer: u16,
    cell: PackedCell,
}

struct Node {
    counts: Counts,
    hash: u64,
    promise: f32,
    columns: Range<u32>,
    moves: Range<u32>,
}

#[derive(Default)]
struct Layer<C> {
    nodes: Vec<Node>,
    columns: Vec<C>,
    moves: Vec<Move>,
    /// The fewest tiles of any candidate that descends directly from this layer.
    needed_until: usize,
}

impl<C> Layer<C> {
    fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.columns.shrink_to_fit();
        self.moves.shrink_to_fit();
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.columns[..]) + size_of_val(&self.moves[..])
    }
}

#[derive(Default)]
pub struct Trail<C> {
    steps: Vec<Step>,
    /// The earlier layers, in the order they were opened.
    closed: Vec<Layer<C>>,
    open: Layer<C>,
    /// Layers before this one have given back their memory.
    oldest_kept: usize,
    closed_bytes: usize,
}

fn append<T: Copy>(all: &mut Vec<T>, more: &[T]) -> Range<u32> {
    let start = all.len() as u32;
    all.extend_from_slice(more);
    start..all.len() as u32
}

fn part<'a, T>(all: &'a [T], range: &Range<u32>) -> &'a [T] {
    &all[range.start as usize..range.end as usize]
}

impl<C: Column> Trail<C> {
    /// Starts the layer of positions with `tiles` left. On a huge board even one position a layer can
    /// come to more than `most_bytes`, and then the oldest are given up though they are needed.
    pub fn open_layer(&mut self, tiles: usize, most_bytes: usize) {
        self.open.shrink_to_fit();
        self.closed_bytes += self.open.bytes();
        self.closed.push(std::mem::take(&mut self.open));
        while let Some(layer) = self.closed.get_mut(self.oldest_kept)
            && (layer.needed_until > tiles || self.closed_bytes > most_bytes)
        {
            self.closed_bytes -= layer.bytes();
            // The new layer will be about as large, so it takes over the memory.
            self.open = std::mem::take(layer);
            self.oldest_kept += 1;
        }
        self.open.nodes.clear();
        self.open.columns.clear();
        self.open.moves.clear();
        self.open.needed_until = tiles;
    }

    /// Adds a move after the step `parent`, and returns its own number.
    #[inline(always)]
    pub fn step(&mut self, parent: u32, cell: PackedCell) -> u32 {
        let (node, layer) = (self.open.nodes.len() as u32, self.closed.len() as u16);
        self.steps.push(Step { parent, node, layer, cell });
        self.steps.len() as u32 - 1
    }

    /// Keeps what the last step led to, for children with `fewest_tiles` or more.
    #[inline(always)]
    pub fn keep(&mut self, position: &Position<C>, moves: &[Move], promise: f32, fewest_tiles: usize) {
        let layer = &mut self.open;
        layer.needed_until = layer.needed_until.min(fewest_tiles);
        let (columns, moves) =
            (append(&mut layer.columns, &position.columns), append(&mut layer.moves, moves));
        layer.nodes.push(Node { counts: position.counts, hash: position.hash, promise, columns, moves });
    }

    /// The layer and the node that `step` was kept in.
    #[inline(always)]
    fn place_of(&self, step: u32) -> (usize, usize) {
        self.steps.get(step as usize).map_or((0, 0), |step| (step.layer.into(), step.node as usize))
    }

    /// Whether what was kept for `step` is still there.
    #[inline(always)]
    pub fn has(&self, step: u32) -> bool {
        self.place_of(step).0 >= self.oldest_kept
    }

    /// Sets up what was kept for `step` in an earlier layer, and returns its promise.
    #[inline(always)]
    pub fn restore(&self, step: u32, position: &mut Position<C>, moves: &mut Vec<Move>) -> f32 {
        let (layer, node) = self.place_of(step);
        let layer = &self.closed[layer];
        let node = &layer.nodes[node];
        part(&layer.columns, &node.columns).clone_into(&mut position.columns);
        part(&layer.moves, &node.moves).clone_into(moves);
        (position.counts, position.hash) = (node.counts, node.hash);
        node.promise
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + self.closed_bytes + self.open.bytes()
    }

    /// The moves from the root up to and with `step`.
    pub fn moves(&self, step: u32) -> Vec<PackedCell> {
        let step_at = |number: u32| self.steps.get(number as usize);
        let steps = std::iter::successors(step_at(step), |step| step_at(step.parent));
        let mut moves: Vec<_> = steps.map(|step| step.cell).collect();
        moves.reverse();
        moves
    }
}
