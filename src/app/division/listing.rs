//! What a division has beside its facts and its calls. It is shared until its stamp changes.

use std::sync::Arc;

use super::entrants::Entrants;
use crate::app::{Result, RoundTimes, Terms};
use crate::store::{Connection, sign_ups, table_settings};
use crate::tournament::DivisionId;

#[derive(Clone)]
pub(in crate::app) struct Listing {
    pub entrants: Arc<Entrants>,
    pub times: Arc<RoundTimes>,
    pub terms: Terms,
}

impl Listing {
    pub async fn load(db: &mut Connection, id: DivisionId) -> Result<Listing> {
        Ok(Listing {
            entrants: Arc::new(Entrants::load(db, id).await?),
            times: Arc::new(table_settings::times(db, id).await?),
            terms: sign_ups::terms(db, id).await?,
        })
    }
}
