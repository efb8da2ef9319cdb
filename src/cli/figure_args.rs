//! The flags of every command that draws, and the writing of what it drew.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};

use super::choices::{THEMES, named};
use super::numbers::{count, whole};
use super::output::Job;
use super::targets::{FileFormat, Target};
use super::{progress, tell, warn_idle};
use crate::error::Result as Drawn;
pub use crate::front::painted::Painted;
use crate::language::words;
use crate::{Drawing, Explorer, Figure, Language, Painter, Size, StateSpace, Theme, Trace};

/// The flags that an exported diagram takes too.
#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Figure")]
pub struct PageArgs {
    /// The most room: page (16x24cm), column (8.5x22cm), slide (32x17cm), or WxH with cm, mm, in or pt
    /// [default: page]
    #[arg(long, allow_hyphen_values = true)]
    pub size: Option<Size>,

    /// The smallest text allowed, in points [default: 6.5, or 12 on a slide]
    #[arg(long, value_name = "PT", allow_negative_numbers = true, hide_short_help = true)]
    pub text_size: Option<f64>,

    /// The colours [default: light]
    #[arg(long, value_parser = named(THEMES))]
    pub theme: Option<Theme>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Figure")]
pub struct FigureArgs {
    #[command(flatten)]
    page: PageArgs,

    /// Leave out the title and notes, for a figure with its own caption
    #[arg(long)]
    bare: bool,

    /// The font family; one no wider than Arial fits best
    #[arg(long, value_name = "FAMILY", hide_short_help = true)]
    font: Option<String>,

    /// The resolution of a PNG [default: 300]
    #[arg(long, value_parser = |text: &str| whole(text, 10, 2400), allow_negative_numbers = true, hide_short_help = true)]
    dpi: Option<u64>,

    /// Draw only the states within D crossings of the start
    #[arg(long, value_name = "D", value_parser = count, allow_negative_numbers = true)]
    #[arg(help_heading = "Teaching")]
    pub max_depth: Option<u32>,

    /// Make an exercise: the start is written, and other states and moves are blank
    #[arg(long, help_heading = "Teaching")]
    pub worksheet: bool,

    /// Draw a figure per step: the pages of a PDF, or NAME-01.svg and so on
    #[arg(long, help_heading = "Teaching")]
    pub frames: bool,
}

impl From<PageArgs> for FigureArgs {
    fn from(page: PageArgs) -> Self {
        Self { page, ..Self::default() }
    }
}

impl FigureArgs {
    pub fn drawing(&self, language: Language) -> Drawing {
        let PageArgs { size, text_size, theme } = self.page;
        let mut drawing =
            Drawing::new().language(language).bare(self.bare).worksheet(self.worksheet);
        drawing = theme.into_iter().fold(drawing.size(size.unwrap_or_default()), Drawing::theme);
        drawing = text_size.into_iter().fold(drawing, Drawing::text_size);
        drawing = self.max_depth.into_iter().fold(drawing, Drawing::max_depth);
        self.font.iter().fold(drawing, |drawing, font| drawing.font(font))
    }

    /// Refuses, before any work, flags that do not suit the `targets`.
    pub fn check(&self, targets: &[Target], language: Language) -> Result<()> {
        if self.dpi.is_some() && !targets.iter().any(|target| target.format == FileFormat::Png) {
            bail!("--dpi applies only to PNG; leave it out, or write a .png file");
        }
        if self.font.is_some() && targets.iter().all(|target| target.format == FileFormat::Tikz) {
            warn_idle("--font", words::ONLY_TIKZ, language);
        }
        if targets.iter().all(|target| target.format == FileFormat::Html) {
            for (flag, _) in
                [("--frames", self.frames), ("--bare", self.bare)].into_iter().filter(|flag| flag.1)
            {
                warn_idle(flag, words::ONLY_EXPLORER, language);
            }
        }
        for target in targets {
            let is_binary = matches!(target.format, FileFormat::Pdf | FileFormat::Png);
            if is_binary && target.is_stdout() && io::stdout().is_terminal() {
                bail!("a terminal cannot show {}; name a file with -o", target.format.name());
            }
            if self.frames && target.format != FileFormat::Pdf && !target.is_file() {
                bail!(
                    "--frames writes a file for each frame; name one to number, such as steps.svg"
                );
            }
        }
        Ok(())
    }

    pub fn paint_space(
        &self,
        drawing: &Drawing,
        space: &StateSpace,
        targets: &[Target],
    ) -> Result<Painted> {
        let figures = || {
            if self.frames { drawing.draw_frames(space) } else { Ok(vec![drawing.draw(space)?]) }
        };
        self.paint(targets, figures, || Explorer::new(space, drawing))
    }

    pub fn paint_search(
        &self,
        drawing: &Drawing,
        trace: &Trace,
        targets: &[Target],
    ) -> Result<Painted> {
        let figures = || {
            if self.frames {
                drawing.draw_tree_frames(trace)
            } else {
                Ok(vec![drawing.draw_tree(trace)?])
            }
        };
        self.paint(targets, figures, || Explorer::of_search(trace, drawing))
    }

    /// Makes only what the `targets` need.
    fn paint(
        &self,
        targets: &[Target],
        figures: impl FnOnce() -> Drawn<Vec<Figure>>,
        explorer: impl FnOnce() -> Drawn<Explorer>,
    ) -> Result<Painted> {
        let (pages, pictures): (Vec<_>, Vec<_>) =
            targets.iter().cloned().partition(|target| target.format == FileFormat::Html);
        let dpi = self.dpi.map_or(Painter::PRINT_DPI, |dpi| dpi as u32);
        progress::during("Drawing", |_| {
            let mut painted = Painted::default();
            if !pictures.is_empty() {
                painted = Painted::new(&figures()?, self.frames, &pictures, dpi)?;
            }
            if !pages.is_empty() {
                let explorer = explorer()?;
                painted.files.extend(pages.into_iter().map(|page| (page, explorer.html().into())));
            }
            Ok(painted)
        })
    }
}

impl Painted {
    pub(super) fn jobs(&self) -> Vec<Job<'_>> {
        self.files.iter().map(|(target, bytes)| Job::of_bytes(target, bytes)).collect()
    }

    pub(super) fn tell(&self) {
        self.omissions.iter().for_each(|omissions| tell("note", omissions));
        self.warnings.iter().for_each(|warning| tell("warning", warning));
    }
}
