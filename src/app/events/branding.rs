//! An event's logo, colour, announcements and other choices of how it is shown.

use sha2::{Digest, Sha256};

use crate::app::Branding;
use crate::app::prelude::*;
use crate::store::branding;

const MAX_ANNOUNCEMENTS: usize = 10;
const MAX_PLACES: usize = 32;
const MAX_POINTS: u32 = 1_000;

impl Branding {
    pub fn checked(self) -> Result<Branding> {
        let mut faults = Faults::default();
        let lines = self
            .announcements
            .iter()
            .filter_map(|line| input::optional_name("announcements", Some(line)).transpose());
        let announcements: Vec<_> = faults.check(lines.collect())?;
        let too_many = t("look-announcements").with("limit", MAX_ANNOUNCEMENTS);
        faults.add_if(announcements.len() > MAX_ANNOUNCEMENTS, "announcements", too_many);
        faults.add_if(
            self.points.len() > MAX_PLACES || self.points.iter().any(|&points| points > MAX_POINTS),
            "points",
            t("look-points").with("places", MAX_PLACES).with("limit", MAX_POINTS),
        );
        let address = faults.check(input::optional_name("address", self.address.as_deref()))?;
        let is_web = |address: &str| {
            ["http://", "https://"].iter().any(|scheme| address.starts_with(scheme))
                && !address.contains([' ', '?', '#'])
        };
        faults.add_if(!address.as_deref().is_none_or(is_web), "address", t("look-address"));
        let address = address.map(|address| address.trim_end_matches('/').to_owned());
        faults.finish().map(|()| Branding { address, announcements, ..self })
    }
}

/// The logo stays as it is.
pub async fn set_branding(actor: &Actor, id: EventId, branding: Branding) -> Result<()> {
    let (mut change, event) = actor.change_event(Role::Organiser, id).await?;
    let branding = Branding { logo: event.branding.logo, ..branding.checked()? };
    branding::set(&mut change.db, id, &branding).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

pub async fn set_logo(actor: &Actor, id: EventId, bytes: Option<&[u8]>) -> Result<()> {
    let (mut change, event) = actor.change_event(Role::Organiser, id).await?;
    let name = |bytes| {
        let (extension, _) = kind(bytes).ok_or_else(|| Error::invalid("file", t("look-logo")))?;
        Ok::<_, Error>(format!("{}.{extension}", hex::encode(&Sha256::digest(bytes)[..6])))
    };
    let logo = bytes.map(name).transpose()?;
    branding::set(&mut change.db, id, &Branding { logo, ..event.branding }).await?;
    branding::set_logo(&mut change.db, id, bytes).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

/// With its content type.
pub async fn logo(app: &App, reader: Reader<'_>, id: EventId) -> Result<(&'static str, Vec<u8>)> {
    let mut db = app.store.read().await?;
    reader.admit_to_event(&mut db, id).await?;
    let bytes = branding::logo(&mut db, id).await?.ok_or(Error::NotFound)?;
    Ok((kind(&bytes).ok_or(Error::NotFound)?.1, bytes))
}

/// Its extension and content type. SVG is not among them, because it can carry script.
fn kind(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1A, b'\n', ..] => Some(("png", "image/png")),
        [0xFF, 0xD8, 0xFF, ..] => Some(("jpg", "image/jpeg")),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            Some(("webp", "image/webp"))
        }
        _ => None,
    }
}
