//! Figures as the bytes of their files.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::targets::{FileFormat, Target};
use crate::{Document, Figure, Painter};

/// Files that are painted, and wait to be written.
#[derive(Default)]
pub struct Painted {
    pub files: Vec<(Target, Vec<u8>)>,
    pub omissions: Option<String>,
    pub warnings: Vec<String>,
}

impl Painted {
    /// `figures` are one figure or, if they `are_frames`, its frames.
    pub fn new(figures: &[Figure], are_frames: bool, targets: &[Target], dpi: u32) -> Result<Self> {
        let (whole, painter) = (figures.last(), LazyCell::new(Painter::new));
        let mut painted = Self {
            files: Vec::new(),
            omissions: whole.and_then(Figure::omissions).map(Into::into),
            warnings: Vec::from_iter(whole.and_then(Figure::overflow)),
        };
        for target in targets {
            let is_numbered = are_frames && target.format != FileFormat::Pdf;
            for (index, pages) in
                figures.chunks(if is_numbered { 1 } else { figures.len() }).enumerate()
            {
                let (mut bytes, figure) = (Vec::new(), &pages[0]);
                let painting = match target.format {
                    FileFormat::Pdf => Some(painter.pdf(pages)?),
                    FileFormat::Png => Some(painter.png(figure, dpi)?),
                    FileFormat::Dot => figure.write_dot(&mut bytes).map(|()| None)?,
                    FileFormat::Tikz => figure.write_tikz(&mut bytes).map(|()| None)?,
                    _ => figure.write_svg(&mut bytes).map(|()| None)?,
                };
                if let Some(painting) = painting {
                    bytes = painting.bytes().into();
                    painted.warn(painting.warnings());
                }
                let path = match is_numbered {
                    true => numbered(&target.path, index + 1, figures.len()),
                    false => target.path.clone(),
                };
                painted.files.push((Target::new(&path, target.format)?, bytes));
            }
        }
        Ok(painted)
    }

    /// A report's text at `path`, and its figures beside it.
    pub fn of_document(
        path: &Path,
        compose: impl FnOnce(&str) -> Result<Document>,
    ) -> Result<Self> {
        let document = compose(&path.file_stem().unwrap_or_default().to_string_lossy())?;
        let mut files =
            vec![(Target::new(path, FileFormat::Markdown)?, document.markdown().into())];
        for (name, png) in document.figures() {
            files.push((Target::new(&path.with_file_name(name), FileFormat::Png)?, png.into()));
        }
        Ok(Self { files, omissions: None, warnings: document.warnings().into() })
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.files.iter().map(|(target, _)| target)
    }

    fn warn(&mut self, warnings: &[String]) {
        for warning in warnings {
            if !self.warnings.contains(warning) {
                self.warnings.push(warning.clone());
            }
        }
    }
}

/// `NAME-01.svg`, with as many digits as make the files sort in order.
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let (mut name, digits) =
        (path.file_stem().unwrap_or_default().to_owned(), count.to_string().len());
    name.push(format!("-{number:0digits$}", digits = digits.max(2)));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
