//! The hidden rows and columns of a sheet, which the library that reads its cells does not tell.

use std::collections::BTreeSet;
use std::error::Error;
use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Rows and columns are numbered from 1.
#[derive(Default)]
pub struct Hidden {
    pub rows: BTreeSet<u32>,
    pub columns: BTreeSet<u32>,
}

impl Hidden {
    pub fn in_sheet(archive: &mut Archive<'_>, sheet: &str) -> Result<Self> {
        const LAST_COLUMN: u32 = 1 << 14;
        let id = look_up(archive, "xl/workbook.xml", ("name", sheet), "id")?;
        let target = look_up(archive, "xl/_rels/workbook.xml.rels", ("Id", &id), "Target")?;
        let part = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
        let (mut hidden, mut row) = (Self::default(), 0_u32);
        each_element(archive, &part, |element| {
            let number = |name| attribute(element, name)?.parse::<u32>().ok();
            let is_hidden =
                || matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"));
            match element.local_name().as_ref() {
                "row" => {
                    row = number("r").unwrap_or(row.saturating_add(1));
                    hidden.rows.extend(is_hidden().then_some(row));
                }
                "col" if is_hidden() => {
                    let last = number("max").unwrap_or(0).min(LAST_COLUMN);
                    hidden.columns.extend(number("min").unwrap_or(1)..=last);
                }
                _ => {}
            }
        })?;
        Ok(hidden)
    }
}

/// The attribute `wanted` of the element whose attribute `key.0` is `key.1`.
fn look_up(
    archive: &mut Archive<'_>,
    part: &str,
    key: (&str, &str),
    wanted: &str,
) -> Result<String> {
    let mut found = None;
    each_element(archive, part, |element| {
        if found.is_none() && attribute(element, key.0).as_deref() == Some(key.1) {
            found = attribute(element, wanted);
        }
    })?;
    Ok(found.ok_or("a sheet is missing")?)
}

fn each_element(
    archive: &mut Archive<'_>,
    part: &str,
    mut each: impl FnMut(&BytesStart<'_>),
) -> Result<()> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(part)?));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) => each(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}
