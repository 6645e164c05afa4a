//! Names the machine that the figures come from.

use std::process::Command;
use std::{env, fs};

pub fn cpu_model() -> String {
    fs::read_to_string("/proc/cpuinfo")
        .ok()
        .and_then(|cpuinfo| model_in_cpuinfo(&cpuinfo))
        .or_else(model_from_sysctl)
        .unwrap_or_else(|| format!("unknown {} CPU", env::consts::ARCH))
}

fn model_in_cpuinfo(cpuinfo: &str) -> Option<String> {
    let field = |name: &str| {
        let mut fields = cpuinfo.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
    };
    let name = field("model name")?;
    // Virtual machines often cut the name down to the brand; the numbers still give the generation.
    Some(match field("cpu family").zip(field("model")) {
        Some((family, model)) => format!("{name} (family {family}, model {model})"),
        None => name.to_owned(),
    })
}

fn model_from_sysctl() -> Option<String> {
    let output = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
