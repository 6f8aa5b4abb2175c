//! Fields that are left out of the log while they have their default.

/// A field that 0.1.0 lacked is left out while it has its default, so that its archives read the same.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
