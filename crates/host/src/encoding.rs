//! Compression: which kind a client takes, and each file's compressed forms.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, OnceLock};

use hyper::body::Bytes;
use tokio::sync::OnceCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Gzip,
    Brotli,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Encoding::Gzip => "gzip",
            Encoding::Brotli => "br",
        }
    }

    /// The best that the items of `Accept-Encoding` allow; brotli where they do not mind.
    pub fn choose<'a>(accepted: impl Iterator<Item = &'a str> + Clone) -> Option<Encoding> {
        let weight_of = |wanted: &str| {
            accepted.clone().find_map(|item| {
                let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
                let weight = weight.split_once('=')?.1.trim().parse::<f32>().ok()?;
                name.trim().eq_ignore_ascii_case(wanted).then_some(weight)
            })
        };
        [Encoding::Gzip, Encoding::Brotli]
            .into_iter()
            .filter_map(|e| Some((e, weight_of(e.name()).or_else(|| weight_of("*"))?)))
            .filter(|&(_, weight)| weight > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(encoding, _)| encoding)
    }
}

/// A file, compressed when first asked for and then kept.
///
/// Brotli's best setting takes seconds on the WebAssembly, so the first visitors get a quick
/// setting while a background thread works on the best.
pub struct Content {
    pub plain: Bytes,
    gzip: OnceCell<Option<Bytes>>,
    quick_brotli: OnceCell<Option<Bytes>>,
    best_brotli: Arc<OnceLock<Bytes>>,
}

impl Content {
    pub fn new(plain: Bytes) -> Content {
        Content {
            plain,
            gzip: OnceCell::new(),
            quick_brotli: OnceCell::new(),
            best_brotli: Arc::default(),
        }
    }

    /// `None` if compression does not make the file smaller.
    pub async fn compressed(&self, encoding: Encoding) -> Option<Bytes> {
        let form = match (encoding, self.best_brotli.get()) {
            (Encoding::Brotli, Some(best)) => return Some(best.clone()),
            (Encoding::Brotli, None) => self.quick_brotli.get_or_init(|| self.start_brotli()).await,
            (Encoding::Gzip, _) => self.gzip.get_or_init(|| self.shrink(gzip)).await,
        };
        form.clone()
    }

    async fn start_brotli(&self) -> Option<Bytes> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let quick = self.shrink(|plain| brotli(plain, 5)).await?;
        let (plain, slot, to_beat) = (self.plain.clone(), self.best_brotli.clone(), quick.len());
        // With no thread to be had, the quick form stays.
        let _ = std::thread::Builder::new().spawn(move || {
            let _turn = ONE_AT_A_TIME.lock();
            if let Ok(best) = brotli(&plain, 11)
                && best.len() < to_beat
            {
                slot.get_or_init(|| best.into());
            }
        });
        Some(quick)
    }

    async fn shrink(&self, compress: fn(&[u8]) -> io::Result<Vec<u8>>) -> Option<Bytes> {
        let plain = self.plain.clone();
        let task = tokio::task::spawn_blocking(move || compress(&plain));
        let packed = task.await.ok()?.ok()?;
        (packed.len() < self.plain.len()).then(|| packed.into())
    }
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(plain)?;
    encoder.finish()
}

fn brotli(mut plain: &[u8], quality: i32) -> io::Result<Vec<u8>> {
    let settings = brotli::enc::BrotliEncoderParams {
        quality,
        size_hint: plain.len(),
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut packed, &settings)?;
    Ok(packed)
}
