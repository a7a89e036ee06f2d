//! Words of loading and saving games.

catalogue! {
    saved(path) { en: "Saved as {path}.", zh: "已保存为 {path}。" }
    left_out(path, things) { en: "The format of {path} leaves out: {things}.", zh: "{path} 的格式无法保存：{things}。" }
    backed_up(path, copy) { en: "What {path} held before is kept in {copy}.", zh: "{path} 原有的内容已备份到 {copy}。" }
    left_alone(path) {
        en: "Nothing was played, so {path} is left as it was. --load opens a record, and --save writes one.",
        zh: "没有落子，{path} 保持原样。打开棋谱用 --load，写入棋谱用 --save。",
    }
    not_saved(cause) { en: "Not saved, but the game goes on: {cause}", zh: "未能保存，对局仍可继续：{cause}" }
    save_needs_a_file() { en: "name a file to save to, such as game.sgf", zh: "请给出要保存的文件名，如 game.sgf" }
    needs_sgf(path) { en: "cannot write {path}: comments and variations need an .sgf file", zh: "无法写入 {path}：注释和变化需要 .sgf 文件" }
    several_games(count) {
        en: "The file has {count} games, and this is the first; --game N picks another.",
        zh: "文件中有 {count} 局，这是第一局；可用 --game N 选择其他对局。",
    }
    cut_at_ply(count) {
        en: "--ply keeps {count} moves and the names; later moves, comments and variations are left out.",
        zh: "--ply 保留前 {count} 手和棋手姓名；之后的着法、注释和变化图均被略去。",
    }
    bad_line(number, cause) { en: "line {number}: {cause}", zh: "第 {number} 行：{cause}" }
    bad_lines(count, all) { en: "{count} of {all} positions could not be read", zh: "{all} 个局面中有 {count} 个无法读取" }
    nothing_to_resume() {
        en: "there is no unfinished game to resume, other than any that are open elsewhere",
        zh: "没有可以继续的未完对局（正在别处进行的不算）",
    }
    autosave_skipped(cause) { en: "Passing over a saved game: {cause}", zh: "跳过一局已保存的对局：{cause}" }
}
