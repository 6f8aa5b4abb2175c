//! How much heavy work may run at once.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Heavy work takes turns, so that it cannot crowd out the entering of results. Each kind has
/// its own, so that the public cannot keep an arbiter waiting.
pub(in crate::app) struct WorkLimits {
    pub(in crate::app) public: Arc<Semaphore>,
    pub(in crate::app) logs: Arc<Semaphore>,
    pub(in crate::app) diagnosis: Arc<Semaphore>,
    pub(in crate::app) solver: Arc<Semaphore>,
}

impl Default for WorkLimits {
    fn default() -> WorkLimits {
        let [public, logs, diagnosis, solver] = [(); 4].map(|()| Arc::new(Semaphore::new(1)));
        WorkLimits { public, logs, diagnosis, solver }
    }
}
