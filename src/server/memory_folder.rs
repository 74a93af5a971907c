//! A flat folder of files in memory, in the form that `ServeDir` reads.

use std::{
    collections::HashMap,
    future::{Ready, ready},
    io::{self, Cursor, SeekFrom},
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::SystemTime,
};

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub(super) struct MemoryFolder {
    files: Arc<HashMap<PathBuf, Bytes>>,
    /// It stands for every file's date, so a browser downloads the page again after a restart.
    loaded_at: SystemTime,
}

/// An open file, or with `is_folder` the folder itself.
#[derive(Clone)]
pub(super) struct Entry {
    contents: Cursor<Bytes>,
    is_folder: bool,
    modified: SystemTime,
}

impl MemoryFolder {
    pub fn new(files: HashMap<PathBuf, Bytes>) -> Self {
        Self { files: files.into(), loaded_at: SystemTime::now() }
    }

    fn find(&self, path: &Path) -> io::Result<Entry> {
        let name = path.strip_prefix(".").unwrap_or(path);
        let is_folder = name.as_os_str().is_empty();
        let bytes = if is_folder { Some(Bytes::new()) } else { self.files.get(name).cloned() };
        let contents = Cursor::new(bytes.ok_or(io::ErrorKind::NotFound)?);
        Ok(Entry { contents, is_folder, modified: self.loaded_at })
    }
}

impl Backend for MemoryFolder {
    type File = Entry;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Entry>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path))
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.contents.get_ref().len() as u64
    }
}

impl File for Entry {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Entry {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.contents).poll_read(context, buffer)
    }
}

impl AsyncSeek for Entry {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.contents).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.contents).poll_complete(context)
    }
}
