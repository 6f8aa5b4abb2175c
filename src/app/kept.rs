//! A bounded cache of what is derived. A value is good while its stamp is the same.

use std::hash::Hash;
use std::num::NonZero;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

pub(in crate::app) struct Kept<K, V, const MOST: usize>(Mutex<LruCache<K, (String, Arc<V>)>>);

impl<K: Hash + Eq, V, const MOST: usize> Default for Kept<K, V, MOST> {
    fn default() -> Self {
        Kept(Mutex::new(LruCache::sparse(NonZero::new(MOST).unwrap_or(NonZero::<usize>::MIN))))
    }
}

impl<K: Hash + Eq, V, const MOST: usize> Kept<K, V, MOST> {
    pub fn get(&self, key: &K, stamp: &str) -> Option<Arc<V>> {
        let mut all = self.0.lock();
        all.get(key).filter(|(kept, _)| kept == stamp).map(|(_, value)| value.clone())
    }

    pub fn put(&self, key: K, stamp: String, value: V) -> Arc<V> {
        let value = Arc::new(value);
        self.0.lock().put(key, (stamp, value.clone()));
        value
    }
}
