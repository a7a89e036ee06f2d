//! Words about pictures.

catalogue! {
    not_a_picture_name(path) {
        en: "cannot draw {path}: a picture's name ends in .svg, .png or .gif",
        zh: "无法绘制 {path}：图片的文件名须以 .svg、.png 或 .gif 结尾",
    }
    too_large_to_draw(size, format, area, side) {
        en: "{size} is too large for {format}, which takes up to {area} squares and {side} a side; png takes larger boards",
        zh: "{size} 太大，{format} 至多容纳 {area} 格、每边 {side} 格；更大的棋盘请用 png",
    }
    too_large_for_png(size, area) {
        en: "{size} is too large for png, which takes up to {area} squares; --format compass writes it as text",
        zh: "{size} 太大，png 至多容纳 {area} 格；可用 --format compass 写成文本",
    }
    picture_on_terminal(format) {
        en: "{format} is not text; name a file with --output, or redirect the output",
        zh: "{format} 不是文本；请用 --output 指定文件，或重定向输出",
    }
    picture_is_no_tour() {
        en: "it is a picture; write the tour in a text format to verify it",
        zh: "这是图片；请把巡游写成文本格式再验证",
    }
    batch_is_no_picture() {
        en: "--output draws one position, and this is a file of many; give a record or --moves",
        zh: "--output 只绘制一个局面，而这是多个局面的文件；请给出棋谱或 --moves",
    }
}
