//! Points and rectangles in whole pixels, with y growing downward.

use std::ops::Add;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

/// `right` and `bottom` lie just outside it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn around(center: Point, w: i32, h: i32) -> Self {
        Self::new(center.x - w / 2, center.y - h / 2, w, h)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The point `down` pixels below the middle of the top edge.
    pub const fn top_center(self, down: i32) -> Point {
        Point::new(self.center().x, self.y + down)
    }

    /// The point `left` and `down` pixels from the top right corner.
    pub const fn top_right(self, left: i32, down: i32) -> Point {
        Point::new(self.right() - left, self.y + down)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// A rectangle placed relative to this one's corner.
    pub const fn part(self, x: i32, y: i32, w: i32, h: i32) -> Self {
        Self::new(self.x + x, self.y + y, w, h)
    }

    /// One of `count` equal columns with `gap` between them.
    pub const fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let start = (self.w + gap) * index as i32 / count as i32;
        let end = (self.w + gap) * (index as i32 + 1) / count as i32;
        self.part(start, 0, end - start - gap, self.h)
    }

    /// One of `count` equal rows with `gap` between them.
    pub const fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let turned = Self::new(self.y, self.x, self.h, self.w).column(index, count, gap);
        Self::new(self.x, turned.x, self.w, turned.w)
    }

    /// Takes a strip off the top and returns it. `gap` more is taken and belongs to neither.
    pub fn cut_top(&mut self, height: i32, gap: i32) -> Self {
        let strip = self.part(0, 0, self.w, height);
        *self = self.part(0, height + gap, self.w, self.h - height - gap);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32, gap: i32) -> Self {
        let strip = self.part(0, self.h - height, self.w, height);
        self.h -= height + gap;
        strip
    }

    pub fn cut_left(&mut self, width: i32, gap: i32) -> Self {
        let strip = self.part(0, 0, width, self.h);
        *self = self.part(width + gap, 0, self.w - width - gap, self.h);
        strip
    }

    pub fn cut_right(&mut self, width: i32, gap: i32) -> Self {
        let strip = self.part(self.w - width, 0, width, self.h);
        self.w -= width + gap;
        strip
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub const fn padded(self, x: i32, y: i32) -> Self {
        self.part(x, y, self.w - 2 * x, self.h - 2 * y)
    }

    /// Its middle part, at most `w` by `h`.
    pub fn centered_within(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        self.part((self.w - w) / 2, (self.h - h) / 2, w, h)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    pub fn encloses(self, other: Self) -> bool {
        self.intersect(other) == other
    }

    /// The four strips of it that lie around `hole`. Some may be empty.
    pub fn without(mut self, hole: Self) -> [Self; 4] {
        let hole = hole.intersect(self);
        let (top, bottom) =
            (self.cut_top(hole.y - self.y, 0), self.cut_bottom(self.bottom() - hole.bottom(), 0));
        [top, bottom, self.cut_left(hole.x - self.x, 0), self.cut_right(self.right() - hole.right(), 0)]
    }

    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Moved as little as possible to lie inside `bounds`.
    pub fn kept_inside(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        Self::new(x, self.y.min(bounds.bottom() - self.h).max(bounds.y), self.w, self.h)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}
