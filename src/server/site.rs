//! Serving the release site, with its compressed copies and its cache headers.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::Context;
use axum::{
    Router,
    body::Bytes,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::any,
};
use tower_http::services::ServeDir;

use super::memory_folder::MemoryFolder;

/// The copy of `index.html` that knows of the rooms. `scripts/finish-site.js` writes it.
const PAGE_WITH_ROOMS: &str = "with-rooms.html";

/// The files by name. They are read once, so a build that replaces the folder cannot mix two releases.
pub(super) struct Site(HashMap<PathBuf, Bytes>);

impl Site {
    pub fn load(folder: Option<&Path>) -> anyhow::Result<Self> {
        #[cfg(feature = "embed-site")]
        if folder.is_none() {
            static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/dist");
            return Self::new(
                FILES.files().map(|file| (file.path().into(), file.contents().into())).collect(),
            );
        }
        let folder = folder.unwrap_or(Path::new("dist"));
        let files = read_files(folder).map_err(anyhow::Error::from);
        files.and_then(Self::new).with_context(|| {
            format!(
                "cannot serve the site in {} (run ./x build, or pass --site or --no-site)",
                folder.display()
            )
        })
    }

    fn new(mut files: HashMap<PathBuf, Bytes>) -> anyhow::Result<Self> {
        for ending in ["", ".br", ".gz"] {
            let name = format!("{PAGE_WITH_ROOMS}{ending}");
            let page =
                files.remove(Path::new(&name)).with_context(|| format!("it has no {name}"))?;
            files.insert(format!("index.html{ending}").into(), page);
        }
        Ok(Self(files))
    }

    pub fn router(self) -> Router {
        let not_found = self.0.get(Path::new("404.html")).cloned().unwrap_or_default();
        let files = ServeDir::with_backend("", MemoryFolder::new(self.0))
            .precompressed_br()
            // Browsers accept Brotli only over HTTPS, so a school's network needs the gzip copies.
            .precompressed_gzip()
            .fallback(any((StatusCode::NOT_FOUND, Html(not_found))));
        Router::new().fallback_service(files).layer(middleware::from_fn(add_headers))
    }
}

fn read_files(folder: &Path) -> io::Result<HashMap<PathBuf, Bytes>> {
    let mut files = HashMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_file() {
            files.insert(entry.file_name().into(), fs::read(entry.path())?.into());
        }
    }
    Ok(files)
}

/// A file with a hash in its name never changes. A browser must ask again for any other.
async fn add_headers(request: Request, next: Next) -> Response {
    let stem = Path::new(request.uri().path()).file_stem().and_then(|stem| stem.to_str());
    let hash = stem.and_then(|stem| stem.rsplit_once('-')).map_or("", |(_, hash)| hash);
    let is_hashed = hash.len() == 16 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if is_hashed && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
