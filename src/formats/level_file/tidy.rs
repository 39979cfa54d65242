//! A level as the file that a person would write: a field a line, and the board in columns.

use super::write;
use crate::board::{Cell, Layout, Level};
use crate::formats::json::{Json, Value};

pub fn tidy_file(level: &Level) -> String {
    let json = write(level);
    let fields = json.as_object().unwrap_or_default().iter().map(|(key, value)| {
        format!("  \"{key}\": {}", if key == "board" { board(&level.layout) } else { spaced(value) })
    });
    format!("{{\n{}\n}}\n", fields.collect::<Vec<_>>().join(",\n"))
}

fn spaced(json: &Json) -> String {
    match &json.value {
        Value::List(items) => format!("[{}]", items.iter().map(spaced).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) if !fields.is_empty() => {
            let fields = fields.iter().map(|(key, value)| format!("\"{key}\": {}", spaced(value)));
            format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
        }
        _ => json.to_string(),
    }
}

fn board(Layout { grid, random }: &Layout) -> String {
    let width = grid.cells().into_iter().map(|cell| grid.cell_text(cell).len()).max().unwrap_or(1);
    let mut text = String::from("[");
    for row in 0..grid.rows() {
        let mut line = String::new();
        for cell in (0..grid.columns()).map(|column| Cell::new(row, column)) {
            let written = grid.cell_text(cell);
            line += &" ".repeat(usize::from(cell.column()) * (width + 1) - line.len());
            line += if random.contains(cell) { "." } else { &written[..1] };
            line += &written[1..];
        }
        text += &format!("{}\n    \"{line}\"", if row == 0 { "" } else { "," });
    }
    text + "\n  ]"
}
