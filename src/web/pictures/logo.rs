//! An event's logo, scaled into its place on a picture.

use std::sync::Arc;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers};

use super::canvas::{Area, rasterise};

/// A small file can hold a huge picture, which would take too long to read.
const MOST_PIXELS: usize = 6_000_000;

/// `None` if it is too large, or damaged.
pub fn read(file: &[u8]) -> Option<Pixmap> {
    let size = imagesize::blob_size(file).ok()?;
    if size.width.saturating_mul(size.height) > MOST_PIXELS {
        return None;
    }
    let (file, by_content) = (Arc::new(file.to_vec()), ImageHrefResolver::default_data_resolver());
    let resolve_string = Box::new(move |_: &str, options: &Options, resolvers: &Resolvers| {
        by_content("text/plain", file.clone(), options, resolvers)
    });
    let resolvers = Resolvers {
        image_href: ImageHrefResolver { resolve_string, ..Default::default() },
        ..Default::default()
    };
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"><image href="logo"/></svg>"#,
        size.width, size.height
    );
    let logo = rasterise(&svg, &resolvers, (size.width as u32, size.height as u32))?;
    logo.pixels().iter().any(|pixel| pixel.alpha() > 0).then_some(logo)
}

pub fn draw(mut logo: Pixmap, area: Area, onto: &mut Pixmap) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    let scale_of =
        |logo: &Pixmap| (area.width / logo.width() as f32).min(area.height / logo.height() as f32);
    // By halves, since one great step would skip most of its pixels.
    while scale_of(&logo) < 0.5
        && let Some(mut half) = Pixmap::new(logo.width() / 2, logo.height() / 2)
    {
        half.draw_pixmap(0, 0, logo.as_ref(), &paint, Transform::from_scale(0.5, 0.5), None);
        logo = half;
    }
    let scale = scale_of(&logo);
    let (x, y) = area.middle();
    let left = x - scale * logo.width() as f32 / 2.0;
    let top = y - scale * logo.height() as f32 / 2.0;
    let placing = Transform::from_row(scale, 0.0, 0.0, scale, left, top);
    onto.draw_pixmap(0, 0, logo.as_ref(), &paint, placing, None);
}
