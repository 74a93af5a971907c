//! Runs one of the lab's jobs natively, and prints its milliseconds. `benches/lab.js` calls it as
//! `cargo bench --bench lab -- values|quotient RULE HEAPS`, between its runs in the browser.

use std::{env, error::Error, hint::black_box, time::Instant};

use nimsum::{HeapValues, MisereQuotient};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    // A plain `cargo bench` names no job.
    let [job, rule, heaps] = &arguments[..] else { return Ok(()) };
    let heaps: usize = heaps.parse()?;
    let began = Instant::now();
    if job == "quotient" {
        let mut quotient: MisereQuotient = rule.parse()?;
        quotient.compute(heaps);
        black_box(quotient.order());
    } else {
        let mut values: HeapValues = rule.parse()?;
        values.compute(heaps);
        black_box(values.period());
    }
    println!("{}", began.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
