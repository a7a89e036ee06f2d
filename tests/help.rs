//! Help and argument errors, in Chinese and with or without colour.

use crate::support::{Home, Run, run};

#[test]
fn help_is_in_chinese_wherever_the_language_is_named() {
    for args in
        ["--lang zh tour -h", "tour --help --lang zh", "tour -h --lang=ZH", "help tour --lang zh"]
    {
        let help = run(args);
        let words = ["用法：knightfive tour [选项]", "题目：", "[默认：8]", "[可选值：auto、"];
        assert!(help.code == 0 && words.iter().all(|word| help.stdout.contains(word)), "{help}");
    }
    let home = Home::new();
    let mut command = home.command("gomoku match --help");
    command.env("LANG", "zh_CN.UTF-8");
    assert!(Run::of(command, b"").stdout.starts_with("让 Gomocup"));
}

#[test]
fn argument_errors_are_in_chinese() {
    let cases = [
        ("tour --siez 5", "是不是想写 --size"),
        ("tuor", "是不是想写 tour"),
        ("tour --method gredy", "是不是想写 greedy"),
        ("tour --seed", "需要一个值"),
        ("tour verify", "缺少必需的参数"),
        ("tour --size 5 --board x", "不能与 --board <FILE> 同用"),
        ("tour --threads 0", "须在 1 到 256 之间"),
        ("tour --time-limit x", "秒数"),
        ("tour --size 5 all", "写在 all 之后"),
    ];
    cases.iter().for_each(|(args, cause)| run(&format!("{args} --lang zh")).assert_refused(cause));
}

#[test]
fn help_and_errors_honour_the_choice_of_colour() {
    let home = Home::new();
    for args in
        ["--help", "tour -h --lang zh", "--nonsense", "--nonsense --lang zh", "tour --closed all"]
    {
        for (colour, force) in [("always", ""), ("never", "1")] {
            let mut command = home.command(&format!("{args} --color {colour}"));
            command.env("CLICOLOR_FORCE", force);
            let shown = Run::of(command, b"").to_string();
            assert_eq!(shown.contains('\x1b'), colour == "always", "{shown}");
        }
    }
}
