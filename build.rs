//! On Windows, gives the program its icon and version.

use std::env;
use std::error::Error;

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
    Ok(())
}
