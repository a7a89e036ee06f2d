//! Words of the page. Those of the terminal are used too, unless they name a key or an option.

mod gomoku;
mod labels;
mod tour;

use crate::Lang;

catalogue! {
    no_such_page(path) { en: "There is no page '{path}'.", zh: "没有“{path}”这个页面。" }
    bad_address(key, text) { en: "In this address, '{text}' is no valid {key}. Check that it was copied whole.", zh: "地址中的“{text}”不是 {key} 的有效值。请检查地址是否复制完整。" }
    bad_request(cause) { en: "The request was not understood ({cause}). Reload the page.", zh: "无法理解该请求（{cause}）。请刷新页面。" }
    request_too_large(mib) { en: "The request is over the limit of {mib} MiB.", zh: "请求超过了 {mib} MiB 的上限。" }
    upload_too_large(mib) { en: "The file is over the limit of {mib} MiB.", zh: "文件超过了 {mib} MiB 的上限。" }
    installed_does_more() { en: "The installed program takes larger ones.", zh: "安装版可以处理更大的文件。" }
    not_a_backup() { en: "This is not a backup of Knightfive, or it is cut off. Nothing was changed.", zh: "这不是 Knightfive 的备份，或文件不完整。没有做任何更改。" }
    backup_too_new(version) { en: "This backup has version {version}, and needs a newer Knightfive. Nothing was changed.", zh: "这个备份的版本是 {version}，需要更新的 Knightfive。没有做任何更改。" }
    backup_restored(added, known) { en: "Restored. Games added: {added}; here already: {known}.", zh: "已恢复。新增对局 {added} 局；已有 {known} 局。" }
    progress_not_restored(cause) { en: "Its puzzle progress cannot be read, and is left out: {cause}", zh: "其中的做题进度无法读取，未予恢复：{cause}" }
    progress_is_further() { en: "Your puzzle progress here is further on, and stays.", zh: "这里的做题进度更靠前，因此保持不变。" }
    too_many_searches(limit) {
        en: "{limit} searches are running already, which is the limit. Stop one in another tab, and try again.",
        zh: "已有 {limit} 个搜索在进行，达到了上限。请在其他标签页停止一个，再重试。",
    }
    off_the_board() { en: "That is not on the board.", zh: "该位置不在棋盘上。" }
    cannot_open_file(name, cause) { en: "Cannot open {name}: {cause}", zh: "无法打开 {name}：{cause}" }
    cannot_open_text(cause) { en: "Cannot open this text: {cause}", zh: "无法打开这段文字：{cause}" }
    serving_at(url) { en: "Knightfive is at {url}\nCtrl-C stops it. Every move is saved as it is played.", zh: "Knightfive 已在 {url} 运行\n按 Ctrl-C 停止。每一手都会即时保存。" }
    cannot_listen(port) { en: "cannot listen on port {port}; choose another with --port, or 0 for any free one", zh: "无法监听端口 {port}；请用 --port 另选一个，0 表示任意空闲端口" }
    usual_port_taken(port) { en: "Port {port} is taken, so another is used.", zh: "端口 {port} 已被占用，改用其他端口。" }
    cannot_open_browser() { en: "No browser could be opened. Open that address in one.", zh: "无法打开浏览器，请手动打开上面的地址。" }
    secret_not_kept(cause) { en: "The address will change with the next start: {cause}", zh: "下次启动时地址会改变：{cause}" }
}

impl Lang {
    /// `name` is blank for text that was pasted.
    pub fn cannot_open(self, name: &str, cause: String) -> String {
        if name.is_empty() {
            self.cannot_open_text(cause)
        } else {
            self.cannot_open_file(name, cause)
        }
    }

    /// `words` with a capital. A point, such as h8, keeps its small letter.
    pub fn capitalised(self, words: &str) -> String {
        let mut text = words.to_owned();
        if text.as_bytes().get(1).is_some_and(|&next| next.is_ascii_alphabetic() || next == b' ') {
            text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        }
        text
    }

    /// A clause for the command line as a sentence, which names the page's fields in place of options.
    pub fn for_page(self, clause: &str) -> String {
        let mut text = clause.to_owned();
        for (option, en, zh) in [
            ("--encoding", "the option Encoding", "“编码”选项"),
            ("--rule", "the option Rule", "“规则”选项"),
            ("--size", "the option Size", "“大小”选项"),
            ("--board", "a map, in the terminal", "地图（仅限终端）"),
        ] {
            text = text.replace(option, if self == Self::En { en } else { zh });
        }
        let text = self.capitalised(&text);
        if text.ends_with(['.', '。', '!', '！', '?', '？']) {
            text
        } else {
            self.full_stop(text)
        }
    }
}
