use crate::tour::Tour;

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(_tour: &mut Tour) {}
