//! What many readers work out from the same facts. The first to need each part does it for all.

use std::sync::OnceLock;

use crate::tournament::Facts;
use crate::tournament::awards::Award;
use crate::tournament::standings::Standing;

#[derive(Debug)]
pub(in crate::app) struct Derived {
    pub overall: OnceLock<Vec<Standing>>,
    pub stages: Vec<OnceLock<Vec<Standing>>>,
    pub awards: OnceLock<Vec<Award>>,
    /// Places in the list of matches.
    pub due: OnceLock<Vec<usize>>,
}

impl Derived {
    pub fn new(facts: &Facts) -> Derived {
        let stages = vec![OnceLock::new(); facts.settings.stages.len()];
        Derived { overall: OnceLock::new(), stages, awards: OnceLock::new(), due: OnceLock::new() }
    }
}
