//! Writes the JavaScript bindings of a WebAssembly file into a folder. As a library, wasm-bindgen
//! always has the version of `Cargo.lock`, and needs no installing.

fn main() -> anyhow::Result<()> {
    let [_, input, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        anyhow::bail!("give the WebAssembly file and a folder");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).out_name("engine").web(true)?.typescript(true).generate(folder)
}
