//! A table of attributes, set in one format's syntax.

use crate::graph::attributes::{Attribute, Reader};

/// Appends a text so that the format reads it back unchanged.
pub(super) type Quote = fn(&mut Vec<u8>, &str);

/// Whether no format escapes any of `text`. Nearly every text is so, and this test is quicker than
/// an escaper because it has no early exit.
pub(super) fn is_plain(text: &str) -> bool {
    let is_special = |byte| matches!(byte, ..b' ' | b'"' | b'\\' | b'<' | b'>' | b'&');
    !text.bytes().fold(false, |found, byte| found | is_special(byte))
}

pub(super) fn push_in_quotes(out: &mut Vec<u8>, text: &str) {
    out.push(b'"');
    out.extend(text.as_bytes());
    out.push(b'"');
}

pub(super) struct Fields<'a, Row> {
    fields: Vec<(String, Attribute<'a, Row>, Quote)>,
    /// What stands for a missing value, and its name.
    pub for_missing: &'static str,
    after_each: &'static str,
    after_all: &'static str,
}

impl<'a, Row> Fields<'a, Row> {
    /// `syntax` gives, for an attribute's name, what comes before its value and how to quote it.
    pub fn new(
        table: Vec<Attribute<'a, Row>>,
        [after_each, after_all]: [&'static str; 2],
        mut syntax: impl FnMut(&str) -> (String, Quote),
    ) -> Self {
        let field = |attribute: Attribute<'a, Row>| {
            let (before, quote) = syntax(&attribute.name);
            (before, attribute, quote)
        };
        Self {
            fields: table.into_iter().map(field).collect(),
            for_missing: "",
            after_each,
            after_all,
        }
    }

    pub fn push(&self, out: &mut Vec<u8>, row: &Row) {
        for (before, attribute, quote) in &self.fields {
            if !attribute.has_value(row) {
                out.extend(self.for_missing.as_bytes());
                continue;
            }
            out.extend(before.as_bytes());
            match &attribute.reader {
                Reader::Int(read) | Reader::Long(read) => {
                    out.extend(itoa::Buffer::new().format(read(row)).as_bytes());
                }
                // Unlike the usual form, this one keeps the point in 1.0, by which readers tell the type.
                Reader::Float(read) => out.extend(format!("{:?}", read(row)).as_bytes()),
                Reader::Boolean(read) => {
                    out.extend(if read(row) { &b"true"[..] } else { b"false" })
                }
                Reader::Text(read) => quote(out, &read(row)),
            }
            out.extend(self.after_each.as_bytes());
        }
        out.extend(self.after_all.as_bytes());
    }
}
