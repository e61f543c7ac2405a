//! The answer to each request. Paths are keys of a table: the file system is never touched.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName};
use hyper::http::request::Parts;
use hyper::http::response::Builder;
use hyper::{Method, Response, StatusCode, Uri};

use crate::encoding::{Content, Encoding};
use crate::{Asset, INDEX};

type Answer = hyper::http::Result<Response<Full<Bytes>>>;

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub struct Bundle {
    files: HashMap<&'static str, File>,
    policy: &'static str,
}

struct File {
    content: Content,
    content_type: String,
    cache_control: &'static str,
    /// A hash of the content, in quotes.
    tag: String,
}

impl File {
    fn new(asset: Asset) -> File {
        let mut hasher = DefaultHasher::new();
        hasher.write(&asset.bytes);
        File {
            content: Content::new(match asset.bytes {
                Cow::Borrowed(bytes) => Bytes::from_static(bytes),
                Cow::Owned(bytes) => bytes.into(),
            }),
            content_type: content_type(asset.path),
            cache_control: match asset.immutable {
                true => "public, max-age=31536000, immutable",
                false => "no-cache",
            },
            tag: format!("\"{:016x}\"", hasher.finish()),
        }
    }
}

impl Bundle {
    pub fn new(assets: Vec<Asset>, policy: &'static str) -> Bundle {
        let files = assets.into_iter().map(|a| (a.path, File::new(a))).collect();
        Bundle { files, policy }
    }

    pub async fn respond(&self, request: &Parts) -> Answer {
        let response = Response::builder()
            .header(header::CONTENT_SECURITY_POLICY, self.policy)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header(header::X_FRAME_OPTIONS, "SAMEORIGIN")
            .header(header::REFERRER_POLICY, "no-referrer");
        if !matches!(request.method, Method::GET | Method::HEAD) {
            let response = response.header(header::ALLOW, "GET, HEAD");
            return without_file(response, StatusCode::METHOD_NOT_ALLOWED);
        }
        let path = request.uri.path();
        match self.find(path) {
            Some(file) => send(response, file, request).await,
            None if self.find(&format!("{path}/")).is_some() => add_slash(response, &request.uri),
            None => without_file(response, StatusCode::NOT_FOUND),
        }
    }

    fn find(&self, path: &str) -> Option<&File> {
        let name = path.strip_prefix('/')?;
        match path.ends_with('/') {
            true => self.files.get(&*format!("{name}{INDEX}")),
            // As on most static hosts, a page may be asked for without its extension.
            false => (self.files.get(name)).or_else(|| self.files.get(&*format!("{name}.html"))),
        }
    }
}

async fn send(response: Builder, file: &File, request: &Parts) -> Answer {
    // The tag is weak, as every compressed form shares it.
    let mut response = response
        .header(header::ETAG, format!("W/{}", file.tag))
        .header(header::CACHE_CONTROL, file.cache_control)
        .header(header::VARY, "Accept-Encoding");
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == file.tag;
    if items(request, header::IF_NONE_MATCH)
        .into_iter()
        .any(is_current)
    {
        return response
            .status(StatusCode::NOT_MODIFIED)
            .body(Full::default());
    }
    let mut body = file.content.plain.clone();
    if let Some(encoding) = Encoding::choose(items(request, header::ACCEPT_ENCODING).into_iter())
        && let Some(compressed) = file.content.compressed(encoding).await
    {
        response = response.header(header::CONTENT_ENCODING, encoding.name());
        body = compressed;
    }
    (response.header(header::CONTENT_TYPE, &file.content_type)).body(Full::new(body))
}

/// A folder's page names its files relative to the folder, so it needs the slash. The new address
/// is relative too, and so holds behind a proxy that adds a sub-path.
fn add_slash(response: Builder, uri: &Uri) -> Answer {
    let folder = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri
        .query()
        .map_or(String::new(), |query| format!("?{query}"));
    let response = response.header(header::LOCATION, format!("{folder}/{query}"));
    without_file(response, StatusCode::MOVED_PERMANENTLY)
}

fn without_file(response: Builder, status: StatusCode) -> Answer {
    response
        .status(status)
        .header(header::CONTENT_TYPE, PLAIN_TEXT)
        .header(header::CACHE_CONTROL, "no-store")
        .body(format!("{status}\n").into())
}

/// The comma-separated items of a header.
fn items(request: &Parts, name: HeaderName) -> Vec<&str> {
    (request.headers.get_all(name).iter())
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(',').map(str::trim))
        .collect()
}

fn content_type(path: &str) -> String {
    match mime_guess::from_path(path).first_or_octet_stream() {
        text if text.type_() == mime_guess::mime::TEXT => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    }
}
