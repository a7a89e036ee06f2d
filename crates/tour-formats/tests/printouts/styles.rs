//! Ways in which programs print a tour.

use board_core::column_name;

/// What a program believes its tour to be.
#[derive(Clone)]
pub struct Attempt {
    pub rows: i64,
    pub cols: i64,
    /// Rows and columns from 0.
    pub path: Vec<[i64; 2]>,
    /// Steps from 1, and 0 where there is none.
    pub board: Vec<Vec<i64>>,
}

pub type Style = fn(&Attempt) -> String;

fn join(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(between)
}

fn wrap(parts: &[String], count: usize, between: &str, line_end: &str) -> String {
    join(parts.chunks(count).map(|line| line.join(between)), line_end)
}

fn letter(col: i64) -> String {
    column_name(col as u32)
}

fn padded(step: i64) -> String {
    format!("{step:3}")
}

fn plain(step: i64) -> String {
    step.to_string()
}

impl Attempt {
    fn cells(&self, cell: fn(i64) -> String) -> Vec<Vec<String>> {
        self.board.iter().map(|row| row.iter().map(|&step| cell(step)).collect()).collect()
    }

    /// Each row as `line` writes it, given its index and its cells.
    fn table(
        &self,
        cell: fn(i64) -> String,
        between: &str,
        line: impl Fn(i64, String) -> String,
    ) -> String {
        (0..).zip(self.cells(cell)).map(|(index, row)| line(index, row.join(between))).collect()
    }

    fn grid(&self, cell: fn(i64) -> String, between: &str) -> String {
        self.table(cell, between, |_, row| row + "\n")
    }

    pub fn plain(&self) -> String {
        self.grid(padded, " ")
    }

    fn nested(&self, cell: fn(i64) -> String, within: &str, between: &str) -> String {
        join(self.cells(cell).iter().map(|row| row.join(within)), between)
    }

    fn header(&self, label: fn(i64) -> String, between: &str) -> String {
        join((0..self.cols).map(label), between)
    }

    fn rule(&self, piece: &str) -> String {
        piece.repeat(self.cols as usize)
    }

    /// Each step as `step` writes it, given its index, row and column, all from 0.
    fn steps(&self, step: impl Fn(i64, i64, i64) -> String) -> Vec<String> {
        (0..).zip(&self.path).map(|(index, &[row, col])| step(index, row, col)).collect()
    }

    fn lines(&self, step: impl Fn(i64, i64, i64) -> String) -> String {
        self.steps(step).join("\n") + "\n"
    }

    fn moves(&self, step: fn(usize, [i64; 2], [i64; 2]) -> String) -> String {
        (1..)
            .zip(self.path.windows(2))
            .map(|(index, ends)| step(index, ends[0], ends[1]) + "\n")
            .collect()
    }

    fn tuples(&self) -> Vec<String> {
        self.steps(|_, r, c| format!("({r}, {c})"))
    }

    fn names(&self) -> Vec<String> {
        self.steps(|_, r, c| format!("{}{}", letter(c), self.rows - r))
    }

    fn indices(&self, origin: i64) -> Vec<String> {
        self.steps(|_, r, c| plain(r * self.cols + c + origin))
    }

    fn start(&self, origin: i64) -> String {
        format!("{} {}", self.path[0][0] + origin, self.path[0][1] + origin)
    }

    /// MATLAB's display of a matrix that is wider than its window.
    fn panels(&self) -> String {
        let (cells, half) = (self.cells(padded), self.cols as usize / 2 + 1);
        let panel = |from: usize, to: usize| {
            let rows = join(cells.iter().map(|row| row[from..to].join("  ")), "\n");
            format!("  Columns {} through {to}\n\n{rows}\n\n", from + 1)
        };
        if self.cols < 8 { self.plain() } else { panel(0, half) + &panel(half, self.cols as usize) }
    }
}

fn full_width(text: &str) -> String {
    let widen = |c| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    text.chars().map(widen).collect()
}

#[rustfmt::skip]
pub const BOARDS: &[Style] = &[
    Attempt::plain,
    |t| format!("Enter the size: {} {}\nEnter the start (1-8): {}\n{}Time: 0.013 s\n", t.rows, t.cols, t.start(1), t.plain()),
    |t| format!("Enter rows (3-12): Enter columns (3-12): {}calls = 8250733", t.plain()),
    |t| format!("{}\n{}\n{}\n{}64\n", t.rows, t.cols, t.start(0), t.plain()),
    |t| format!("{} {} {}\n{}", t.rows, t.cols, t.start(1), t.plain()),
    |t| format!("请输入起点：\n{}\n{}\n共耗时：31 毫秒\n请按任意键继续. . .", t.start(1), t.plain()),
    |t| format!("{}\n--------\nProcess exited after 1.52 seconds with return value 0\nPress any key to continue . . .", t.plain()),
    |t| format!("{}\nProcess returned 0 (0x0)   execution time : 0.047 s\n", t.plain()),
    |t| format!("\"C:\\jdk-17.0.2\\bin\\java.exe\" -javaagent:rt.jar=51234:C:\\bin Main\n{}\nProcess finished with exit code 0\n", t.plain()),
    |t| format!("$ time ./a.out {} {}\n{}\nreal\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.003s\n", t.rows, t.cols, t.plain()),
    |t| format!("2026-03-14 09:26:53\nStudent 20260417, class 3\n{}True\n0.0021\n", t.plain()),
    |t| format!("{}D:\\Tour\\x64\\Debug\\Tour.exe (进程 18244)已退出，代码为 0。\n", t.plain()),
    |t| t.grid(|step| format!("{step:03}"), " "),
    |t| t.grid(|step| padded(step - 1), " "),
    |t| t.table(plain, "\t", |_, row| row + "\t\n\n"),
    |t| t.grid(|step| format!("[{step:2}]"), ""),
    |t| t.grid(|step| format!("\x1b[1;3{}m{step:3}\x1b[0m", step % 7), " "),
    |t| full_width(&format!("结果（{}×{}）：\n{}", t.rows, t.cols, t.grid(plain, ","))),
    |t| format!("    {}\n{}", t.header(padded, " "), t.plain()),
    |t| t.table(padded, " ", |r, row| format!("{}: {row}\n", r + 1)),
    |t| t.table(padded, " ", |r, row| format!("Row {r}: {row}\n")),
    |t| t.table(padded, " ", |r, row| format!("第{}行：{row}\n", r + 1)),
    |t| format!("   {}\n{}", t.header(|c| padded(c + 1), " "), t.table(padded, " ", |r, row| format!("{} |{row}\n", r + 1))),
    |t| format!("{}   {}\n", t.table(padded, " ", |r, row| format!("{} {row}\n", t.rows - r)), t.header(letter, "   ")),
    |t| format!("  {0}\n{1}  {0}\n", t.header(letter, "   "), t.table(padded, " ", |r, row| format!("{0} | {row} | {0}\n", t.rows - r))),
    |t| format!("{0}\n{1}{0}\n", t.header(|c| padded(c + 1), " "), t.table(padded, " ", |r, row| format!("{row}  {}\n", r + 1))),
    |t| format!("  {}\n{}", t.header(|c| padded(c + 1), " "), t.table(padded, " ", |r, row| format!("{} {row}\n", letter(r).to_uppercase()))),
    |t| format!(",{}\n{}", t.header(|c| format!("C{}", c + 1), ","), t.table(plain, ",", |r, row| format!("R{},{row}\n", r + 1))),
    |t| format!("{}+\n{}", t.rule("+---"), t.table(padded, "|", |_, row| format!("|{row}|\n{}+\n", t.rule("+---")))),
    |t| format!("  {}\n ┌{}\n{}", t.header(padded, " "), t.rule("───┬"), t.table(padded, "│", |r, row| format!("{r}│{row}│\n ├{}\n", t.rule("───┼")))),
    |t| format!("| | {} |\n|{}\n{}", t.header(plain, " | "), t.rule(":-:|"), t.table(plain, " | ", |r, row| format!("| **{r}** | {row} |\n"))),
    |t| format!("```\n{}```\n", t.plain()),
    |t| format!("[[{}]]\n", t.nested(|step| format!("{step:2}."), " ", "]\n [")),
    |t| format!("Out[7]: array([[{}]], dtype=int64)\n", t.nested(padded, ",", "],\n       [")),
    |t| format!("[[{}]]\n", join(t.cells(|step| format!("{step}.0")).iter().map(|row| wrap(row, 3, " ", "\n  ")), "]\n [")),
    |t| t.grid(|step| format!("{}.{}00000000000000000e+01", step / 10, step % 10), " "),
    |t| format!("   {}\n{}\n[{} rows x {} columns]\n", t.header(padded, " "), t.table(padded, " ", |r, row| format!("{r} {row}\n")), t.rows, t.cols),
    |t| format!(",{}\n{}", t.header(plain, ","), t.table(plain, ",", |r, row| format!("{r},{row}\n"))),
    |t| format!("{}\n{}", t.header(plain, ","), t.grid(plain, ",")),
    |t| format!("[[{}]]", t.nested(|step| plain(step - 1), ", ", "], [")),
    |t| format!("[[{}]] 1.2ms\n", t.nested(plain, " ", "] [")),
    |t| format!("int board[{}][{}] = {{\n  {{{}}}\n}};\n", t.rows, t.cols, t.nested(plain, ", ", "},\n  {")),
    |t| format!("[\n  [\n    {}\n  ]\n]\n", t.nested(plain, ",\n    ", "\n  ],\n  [\n    ")),
    |t| format!("{{\"size\": {}, \"board\": [[{}]], \"ms\": 12}}", t.rows, t.nested(plain, ",", "],[")),
    |t| format!("│ (index) │ {} │\n{}", t.header(plain, " │ "), t.table(plain, " │ ", |r, row| format!("│ {r} │ {row} │\n"))),
    |t| format!("     {}\n{}", t.header(|c| format!("[,{}]", c + 1), " "), t.table(padded, " ", |r, row| format!("[{},] {row}\n", r + 1))),
    |t| format!(">> tour({})\n\nboard =\n\n{}Elapsed time is 0.004 seconds.\n", t.rows, t.panels()),
    |t| format!("B = [{}];\n", t.nested(plain, " ", "; ")),
    |t| format!("{}\n", t.nested(plain, " ", " ")),
    |t| t.table(|step| format!("\"{step}\""), ";", |_, row| format!(";{row};;\n")) + ";;;;\n",
    |t| t.table(plain, ", ", |_, row| format!("tour.js:27 ({}) [{row}]\n", t.cols)),
    |t| t.table(padded, " ", |r, row| format!("2026-03-14 09:26:53,{} INFO {row}\n", 100 + 7 * r)),
    |t| t.table(plain, ", ", |r, row| format!("{r}: ({}) [{row}]\n", t.cols)),
    |t| t.table(padded, " ", |_, row| format!("09:26:53 {row}\n")),
    |t| t.grid(|step| format!("{:E}", step as f64).replace('E', "E+0"), ","),
    |t| format!("{0}-1 -1\n{1}{0}-1 -1\n", t.rule("-1 "), t.table(padded, " ", |_, row| format!("-1 {row} -1\n"))),
];

#[rustfmt::skip]
pub const LISTS: &[Style] = &[
    |t| t.lines(|_, r, c| format!("{},{}", r + 1, c + 1)),
    |t| t.lines(|_, r, c| format!("{r} {c}")),
    |t| format!("Start: {}\n{}Total: {} moves\n", t.start(0), t.lines(|_, r, c| format!("{r} {c}")), t.path.len()),
    |t| format!("{}\n{}17\n", t.rows, t.lines(|_, r, c| format!("{} {}", r + 1, c + 1))),
    |t| format!("[{}]\n", t.tuples().join(", ")),
    |t| format!("Path of length {}: {}\nFound in 3 ms", t.path.len(), t.tuples().join(" -> ")),
    |t| format!("{} -> END\n", wrap(&t.tuples(), 8, " -> ", " ->\n")),
    |t| full_width(&format!("路径：{}\n", t.steps(|_, r, c| format!("({},{})", r + 1, c + 1)).join("→"))),
    |t| t.lines(|i, r, c| format!("Step {}: ({r}, {c})", i + 1)),
    |t| format!("起点：({})\n{}", t.start(1), t.lines(|i, r, c| format!("第{}步：({},{})", i + 1, r + 1, c + 1))),
    |t| t.lines(|i, r, c| format!("第 {} 步：第{}行第{}列", i + 1, r + 1, c + 1)),
    |t| t.lines(|_, r, c| format!("x={r} y={c}")),
    |t| t.lines(|i, r, c| format!("Move {:02}: row {}, column {}", i + 1, r + 1, c + 1)),
    |t| t.lines(|i, r, c| format!("{}. ({r},{c})", i + 1)),
    |t| t.lines(|i, r, c| format!("{}) {r} {c}", i + 1)),
    |t| t.lines(|i, r, c| format!("({r},{c}) is step {}, with {} exits", i + 1, i % 5)),
    |t| format!("step,row,col\n{}", t.lines(|i, r, c| format!("{},{r},{c}", i + 1))),
    |t| wrap(&t.steps(|i, r, c| format!("{}:({r},{c})", i + 1)), 5, "  ", "\n"),
    |t| t.moves(|_, [a, b], [r, c]| format!("({a},{b}) -> ({r},{c})")),
    |t| t.moves(|i, [a, b], [r, c]| format!("Move {}: from ({a}, {b}) to ({r}, {c})", i + 1)),
    |t| format!("Start at ({})\n{}", t.start(0), t.moves(|i, _, [r, c]| format!("Jump {} to ({r}, {c})", i + 1))),
    |t| format!("[{}]", t.steps(|_, r, c| format!("java.awt.Point[x={r},y={c}]")).join(", ")),
    |t| format!("[{}]", t.steps(|_, r, c| format!("(np.int64({r}), np.int64({c}))")).join(", ")),
    |t| format!("[{}]\n", t.steps(|_, r, c| format!("{{{r} {c}}}")).join(" ")),
    |t| format!("[\n  {}\n]\n", wrap(&t.steps(|_, r, c| format!("[ {r}, {c} ]")), 4, ", ", ",\n  ")),
    |t| format!("{{\"n\": {}, \"path\": [{}]}}", t.rows, t.steps(|_, r, c| format!("[{r}, {c}]")).join(", ")),
    |t| format!("[\n{}\n]", t.steps(|i, r, c| format!(" {{\n  \"step\": {},\n  \"row\": {r},\n  \"col\": {c}\n }}", i + 1)).join(",\n")),
    |t| format!("{{\"rows\":{},\"cols\":{},\"squares\":[{}]}}", t.rows, t.cols, t.steps(|_, r, c| format!("[{r},{c}]")).join(",")),
    |t| format!("Start: {}\n{}\n", t.names()[0], t.names().join(" ")),
    |t| wrap(&t.names(), 10, "-", "-\n").to_uppercase(),
    |t| format!("{{\"tour\": [\"{}\"]}}", t.names().join("\", \"")),
    |t| join((1..).zip(t.names()).map(|(i, name)| format!("{i}. N{name}")), " "),
    |t| join((1..).zip(t.names()).map(|(i, name)| format!("Move {i}: {name}")), "\n"),
    |t| format!("[{}]\n", t.indices(0).join(", ")),
    |t| format!("Order of visits:\n{}\n", t.indices(1).join(" ")),
    |t| t.indices(0).join("->"),
    |t| t.indices(1).join("\n"),
    |t| format!("[{}]\n", wrap(&t.indices(0), 18, " ", "\n ")),
    |t| format!("{{{}}}\n", t.steps(|i, r, c| format!("({r}, {c}): {}", i + 1)).join(", ")),
    |t| t.steps(|i, r, c| format!("({r},{c})={}", i + 1)).join(" "),
    |t| format!("({})\n", t.steps(|_, r, c| format!("({r} . {c})")).join(" ")),
    |t| t.steps(|_, r, c| format!("({},{})", letter(c).to_uppercase(), t.rows - r)).join(" "),
    |t| t.steps(|_, r, c| format!("({},{})", t.rows - r, letter(c))).join(" "),
    |t| format!("L = [{}].\n", t.steps(|_, r, c| format!("{r}/{c}")).join(", ")),
    |t| format!("col,row,step\n{}", t.lines(|i, r, c| format!("{c},{r},{}", i + 1))),
    |t| t.lines(|_, r, c| format!("{} {}", letter(c), t.rows - r)),
    |t| join(t.steps(|i, r, c| format!("Step {}: ({r}, {c})", i + 1)).into_iter().rev(), "\n"),
];
