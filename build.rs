//! On Windows, gives the program its icon and version, and makes it need no DLL beside it.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/icon/gridstep.ico");
    println!("cargo::rerun-if-changed=assets/platforms/gridstep.manifest");
    if env::var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/icon/gridstep.ico")
        .set_manifest_file("assets/platforms/gridstep.manifest")
        .set("OriginalFilename", "gridstep.exe")
        .set("LegalCopyright", &env::var("CARGO_PKG_LICENSE")?)
        .compile()?;
    if env::var("CARGO_CFG_TARGET_ENV")? == "gnu" && env::var_os("CARGO_FEATURE_APP").is_some() {
        prefer_static_cpp_library()?;
    }
    Ok(())
}

/// OpenH264 asks for `stdc++`, and the linker takes the first that it finds.
fn prefer_static_cpp_library() -> Result<(), Box<dyn Error>> {
    const ARCHIVE: &str = "libstdc++.a";
    let is_cross = env::var("HOST")? != env::var("TARGET")?;
    let compiler = if is_cross { "x86_64-w64-mingw32-g++" } else { "g++" };
    let answer = Command::new(compiler).arg(format!("-print-file-name={ARCHIVE}")).output()?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::copy(String::from_utf8(answer.stdout)?.trim(), folder.join(ARCHIVE))?;
    println!("cargo::rustc-link-search=native={}", folder.display());
    Ok(())
}
