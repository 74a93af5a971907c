//! Checks the catalogues in `locales/`, and writes a method of `Lang` for each text.

#[cfg(feature = "web")]
mod catalogues;
#[cfg(feature = "web")]
mod methods;

#[cfg(not(feature = "web"))]
fn main() {}

#[cfg(feature = "web")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    const ARGUMENTS: &str = "src/ui/text/arguments.txt";
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed={ARGUMENTS}");
    if cfg!(feature = "split") {
        // The relocations tell the splitter which code and data each function uses.
        println!("cargo::rustc-link-arg-bin=nimsum=--emit-relocs");
    }
    let english = fs::read_to_string("locales/en.json")?;
    let signatures = catalogues::signatures(&english, &fs::read_to_string(ARGUMENTS)?)?;

    for file in fs::read_dir("locales")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let Some(tag) = name.strip_suffix(".json") else { continue };
        let catalogue = fs::read_to_string(Path::new("locales").join(&name))?;
        for fault in catalogues::faults(tag, &catalogue, &signatures) {
            println!("cargo::error=locales/{name}: {fault}");
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("texts.rs"), methods::write(&signatures))?;
    Ok(())
}
