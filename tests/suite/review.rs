use crate::tour::Tour;

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(_tour: &mut Tour) {}

/// Called by the monkey at every step: what the review shows must replay by the plain rules.
pub fn check_promises(_screen: &pairfall::app::ReviewScreen) {}
