//! Argon2id, off the async threads.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use crate::app::{Error, Faults, Result, input};
use crate::text::t;

const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 200;

/// Each hash takes 19 MiB, so only a few run at once.
pub(in crate::app) struct Passwords(Arc<Semaphore>);

impl Default for Passwords {
    fn default() -> Passwords {
        Passwords(Arc::new(Semaphore::new(2)))
    }
}

impl Passwords {
    /// Checks a new password's length, and hashes it.
    pub async fn hash(&self, password: &str) -> Result<String> {
        check_length(password)?;
        let password = password.to_owned();
        let hashed = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hashed.map_err(|error| Error::internal(error.to_string()))?.to_string())
    }

    /// A new account's name, and the hash of its password if it has one.
    pub async fn name_and_hash(
        &self,
        name: &str,
        password: Option<&str>,
    ) -> Result<(String, Option<String>)> {
        let mut faults = Faults::default();
        let name = faults.check(input::name("name", name))?;
        let hash = match password {
            Some(password) => Some(faults.check(self.hash(password).await)?),
            None => None,
        };
        faults.finish().map(|()| (name, hash))
    }

    /// With no hash it takes as long to say no, so that timing does not reveal who has an account.
    pub async fn verify(&self, password: &str, hash: Option<&str>) -> Result<bool> {
        let (password, hash) = (password.to_owned(), hash.and_then(|h| PasswordHash::new(h).ok()));
        self.run(move || match hash {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                std::hint::black_box(Argon2::default().hash_password(password.as_bytes()).is_ok());
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.0.clone().acquire_owned().await.map_err(Error::internal)?;
        let task = tokio::task::spawn_blocking(move || {
            let _held_until_done = permit;
            work()
        });
        task.await.map_err(Error::internal)
    }
}

pub(in crate::app) fn check_length(password: &str) -> Result<()> {
    let message = t("password-length").with("least", MIN_LENGTH).with("most", MAX_LENGTH);
    let fits = (MIN_LENGTH..=MAX_LENGTH).contains(&password.chars().count());
    fits.then_some(()).ok_or(Error::invalid("password", message))
}
