//! Files that wait between their upload and their import. They can hold birth dates and contacts,
//! so they are never written to disk.

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use crate::app::secrets;
use crate::tournament::UserId;

const HELD: NonZeroUsize = NonZeroUsize::new(4).unwrap();

type Key = (UserId, String);

pub struct Uploads(Mutex<LruCache<Key, Arc<[u8]>>>);

impl Default for Uploads {
    fn default() -> Uploads {
        Uploads(Mutex::new(LruCache::new(HELD)))
    }
}

impl Uploads {
    /// Returns the key by which this user can have it back.
    pub fn hold(&self, user: UserId, file: Arc<[u8]>) -> String {
        let key = secrets::random();
        self.0.lock().put((user, key.clone()), file);
        key
    }

    pub fn get(&self, user: UserId, key: &str) -> Option<Arc<[u8]>> {
        self.0.lock().get(&(user, key.to_owned())).cloned()
    }
}
