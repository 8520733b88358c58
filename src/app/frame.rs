//! From the stack of screens to nodes, and from those to a picture.

use super::{App, keyboard};
use crate::engine::look::Painter;
use crate::engine::screen::Layer;
use crate::engine::ui::{Layout, Node, Role, Ui, View};
use crate::gfx::{Canvas, Rect};
use crate::journey::Chapter;
use std::rc::Rc;

/// How dark a popup makes what it covers, in 256ths.
const POPUP_SHADE: u32 = 150;

impl App {
    fn lowest_seen(&self) -> usize {
        self.stack.iter().rposition(|open| open.layer == Layer::Whole).unwrap_or(0)
    }

    /// The top screen, and those that it leaves in view.
    pub(super) fn lay_out(&self, is_spoken: bool) -> Layout<'_> {
        let (context, mut layout) = (&self.context, Layout::default());
        (layout.stage, layout.is_spoken) = (context.safe_area(), is_spoken);
        for (index, open) in self.stack.iter().enumerate().skip(self.lowest_seen()) {
            layout.screen = index;
            if open.layer == Layer::Popup {
                let (stage, mut ui) = (layout.stage, Ui::<()>::new(context, open.view, layout));
                ui.cover(stage, POPUP_SHADE);
                layout = ui.finish();
                for node in &mut layout.nodes {
                    node.is_covered |= node.role == Role::Shortcut;
                }
            }
            let has_dialog = self.stack.get(index + 1).is_some_and(|above| above.layer == Layer::Dialog);
            layout = open.screen.add_nodes(layout, View { has_dialog, ..open.view }, context);
        }
        let Some((room, (text, progress))) = layout.notice.zip(context.notice()) else { return layout };
        let mut ui = Ui::<()>::new(context, View::default(), layout);
        ui.notice(room, text, progress);
        ui.finish()
    }

    /// Everything on the screen, from back to front.
    pub fn nodes(&self) -> Vec<Node> {
        self.lay_out(false).nodes
    }

    pub fn focused(&self) -> Option<Node> {
        keyboard::focused(&self.nodes(), self.top().focus).cloned()
    }

    /// Scenery is darkened behind a board, and High contrast has none.
    fn backdrop(&self, screen: Rect, has_board: bool) -> Rc<Canvas> {
        let (theme, showing) = (self.context.theme(), &self.stack[self.lowest_seen()].screen);
        let Some(chapter) = showing.info(&self.context).scenery.filter(|_| !theme.is_stark) else {
            return self.art.backdrop(self.context.settings().palette, screen);
        };
        let shade = match chapter {
            _ if !has_board => 0,
            Chapter::SaveOne | Chapter::SaveTwo | Chapter::LookAhead => 90,
            // With four shades, only the darker two may lie behind text.
            _ if theme.shades.is_some() => 160,
            _ => 135,
        };
        self.art.scenery(chapter, screen, shade)
    }

    /// Draws every pixel of `frame`, which must have the shape's size.
    pub fn draw(&self, frame: &mut Canvas) {
        let (context, layout) = (&self.context, self.lay_out(false));
        // A board is opaque, and is most of the picture.
        let hidden = layout.nodes.iter().find_map(Node::grid).map(|grid| grid.window).unwrap_or_default();
        frame.copy_around(&self.backdrop(frame.bounds(), !hidden.is_empty()), hidden);
        let painter = &mut Painter::new(frame, context, &self.art);
        layout.paint(painter);
        if let Some(node) = keyboard::focused(&layout.nodes, self.top().focus) {
            painter.brackets(node.rect);
        }
        context.theme().finish(frame);
    }
}
