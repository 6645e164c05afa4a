//! Workbooks, each sheet of which is written as CSV and then read like any other input.

use std::error::Error;
use std::io::{self, BufReader, Cursor, Read};
use std::panic;

use calamine::{
    Data, Ods, OdsError, Reader, SheetType, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx,
};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::binary::Kind;
use super::sheet::Sheet;
use crate::format::ReadError;

/// A workbook cannot be streamed. These two leave room for a million puzzles and their solutions.
const FILE_LIMIT: u64 = 128 << 20;
const EXPANDED_LIMIT: u64 = 512 << 20;
/// The most cells in all sheets, each counted from A1 to its last row and column. Google Sheets
/// allows as many.
const CELL_LIMIT: u64 = 10_000_000;

type Bytes<'a> = Cursor<&'a [u8]>;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("this is a zip archive or a workbook of over {} MiB; unpack it, or save the sheet as CSV", FILE_LIMIT >> 20)]
    FileSize,
    #[error("the workbook expands to over {} MiB; save the sheet as CSV", EXPANDED_LIMIT >> 20)]
    ExpandedSize,
    #[error(
        "the workbook's sheets span over {CELL_LIMIT} cells; delete any stray cell far from the \
         puzzles, or save the sheet as CSV"
    )]
    Extent,
    #[error("the workbook is encrypted; save it without a password, or as CSV")]
    Encrypted,
    #[error("this is a damaged workbook or zip archive; get it again, or save the sheet as CSV")]
    Damaged,
    #[error("this is a zip archive; unpack it first")]
    Archive,
    #[error("this is an Office document, and no workbook that can be read; save it as text or CSV")]
    Document,
}

/// The libraries' own words name parts of the file that no user has seen.
fn damaged(_: impl Error) -> Refusal {
    Refusal::Damaged
}

/// The name and CSV of each sheet in a zip or an Office file. A line's number is its row's.
pub(in crate::format) fn sheets(
    input: impl Read,
    kind: Kind,
) -> Result<Vec<(String, Vec<u8>)>, ReadError> {
    let mut bytes = Vec::new();
    input.take(FILE_LIMIT + 1).read_to_end(&mut bytes)?;
    // calamine trusts some of the lengths in a file.
    let sheets = panic::catch_unwind(|| convert(&bytes, kind)).unwrap_or(Err(Refusal::Damaged));
    sheets.map_err(|refusal| ReadError::NotText(refusal.to_string()))
}

fn convert(bytes: &[u8], kind: Kind) -> Result<Vec<(String, Vec<u8>)>, Refusal> {
    if bytes.len() as u64 > FILE_LIMIT {
        return Err(Refusal::FileSize);
    }
    let mut workbook = if kind == Kind::Zip { open_zip(bytes)? } else { open_xls(bytes)? };
    let (mut sheets, mut cells, mut size) = (Vec::new(), 0, 0);
    for about in workbook.sheets_metadata().to_vec() {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let mut sheet = Sheet::default();
        each_cell(&mut workbook, &about.name, |place, value| {
            // Many cells can share one long text.
            size += sheet.set(place, &value) as u64;
            match () {
                () if size > EXPANDED_LIMIT => Err(Refusal::ExpandedSize),
                () if cells + sheet.extent() > CELL_LIMIT => Err(Refusal::Extent),
                () => Ok(()),
            }
        })?;
        cells += sheet.extent();
        sheets.push((about.name, sheet.into_csv().map_err(damaged)?));
    }
    Ok(sheets)
}

/// One by one where calamine can, since its ranges take memory for every empty cell too.
fn each_cell(
    workbook: &mut Sheets<Bytes>,
    name: &str,
    mut take: impl FnMut((u32, u32), Data) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    match workbook {
        Sheets::Xlsx(workbook) => {
            let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                take(cell.get_position(), cell.get_value().clone().into())?;
            }
        }
        Sheets::Xlsb(workbook) => {
            let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                take(cell.get_position(), cell.get_value().clone().into())?;
            }
        }
        _ => {
            let range = workbook.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                take((top + row as u32, left + column as u32), value.clone())?;
            }
        }
    }
    Ok(())
}

fn open_xls(bytes: &[u8]) -> Result<Sheets<Bytes<'_>>, Refusal> {
    let mut options = XlsOptions::default();
    options.max_cells = CELL_LIMIT as usize;
    // An encrypted `.xlsx` is wrapped in the container of an `.xls`.
    let is_wrapped = || matches!(Xlsx::new(Cursor::new(bytes)), Err(calamine::XlsxError::Password));
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => Ok(Sheets::Xls(workbook)),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Refusal::Extent),
        Err(XlsError::Password) => Err(Refusal::Encrypted),
        Err(_) if is_wrapped() => Err(Refusal::Encrypted),
        Err(_) => Err(Refusal::Document),
    }
}

fn open_zip(bytes: &[u8]) -> Result<Sheets<Bytes<'_>>, Refusal> {
    let file = Cursor::new(bytes);
    let mut zip = ZipArchive::new(file.clone()).map_err(damaged)?;
    let has = |name| zip.index_for_name(name).is_some();
    let (is_office, is_open_document) = (has("[Content_Types].xml"), has("content.xml"));
    let (is_xlsb, is_word) = (has("xl/workbook.bin"), has("word/document.xml"));
    if is_word {
        return Err(Refusal::Document);
    } else if !is_office && !is_open_document && !has("xl/workbook.xml") {
        return Err(Refusal::Archive);
    }
    check_expanded_size(&mut zip)?;
    if is_open_document {
        check_ods_extent(zip.by_name("content.xml").map_err(damaged)?)?;
        match Ods::new(file) {
            Ok(workbook) => Ok(Sheets::Ods(workbook)),
            Err(OdsError::Password) => Err(Refusal::Encrypted),
            Err(_) => Err(Refusal::Document),
        }
    } else if is_xlsb {
        Xlsb::new(file).map(Sheets::Xlsb).map_err(damaged)
    } else {
        Xlsx::new(file).map(Sheets::Xlsx).map_err(|_| Refusal::Document)
    }
}

/// Unpacks every part, since a stated size may be false. That tests the checksums too.
fn check_expanded_size(zip: &mut ZipArchive<Bytes>) -> Result<(), Refusal> {
    let mut room = EXPANDED_LIMIT;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(Refusal::ExpandedSize);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Refusal::ExpandedSize)?;
    }
    Ok(())
}

/// calamine lays out every cell of an `.ods` as it opens it, so the sheets are measured before.
/// Bad XML is left for calamine to explain.
fn check_ods_extent(content: impl Read) -> Result<(), Refusal> {
    let repeats = |tag: &BytesStart, name: &str| {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute.and_then(|it| it.value.parse::<u32>().ok()).map_or(1, u64::from)
    };
    let is_filled = |tag: &BytesStart| {
        let names = ["office:value-type", "office:value", "table:formula"];
        names.into_iter().any(|name| matches!(tag.try_get_attribute(name), Ok(Some(_))))
    };
    let (mut xml, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut earlier, mut extent, mut row, mut column, mut width) = (0, 0, 0, 0, 0);
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => continue,
        };
        match tag.name().as_ref() {
            "table:table" => (earlier, extent, row, width) = (earlier + extent, 0, 0, 0),
            "table:table-row" => {
                (row, column) = (row + repeats(&tag, "table:number-rows-repeated"), 0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                column += repeats(&tag, "table:number-columns-repeated");
                if is_filled(&tag) {
                    width = column.max(width);
                    extent = row.saturating_mul(width);
                }
            }
            _ => {}
        }
        if extent > CELL_LIMIT - earlier {
            return Err(Refusal::Extent);
        }
    }
}
