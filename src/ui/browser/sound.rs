//! Short, quiet notes, made by the browser's synthesiser.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::is_framed;

const VOLUME: f32 = 0.07;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Enables sound. Browsers only allow that during a click or a key press. A page in a frame stays
/// silent.
pub(crate) fn allow() {
    if is_framed() {
        return;
    }
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = context.resume();
        }
    });
}

/// Plays the `pitches`, given in hertz, one after another at intervals of `seconds`.
pub(crate) fn play(pitches: &[f32], seconds: f64) {
    CONTEXT.with(|context| {
        let Some(Some(context)) = context.get() else { return };
        for (index, &pitch) in pitches.iter().enumerate() {
            let start = context.current_time() + index as f64 * seconds;
            let _ = note(context, pitch, start, start + 2.0 * seconds);
        }
    });
}

fn note(context: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let tone = context.create_oscillator()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    let fade = context.create_gain()?;
    fade.gain().set_value_at_time(VOLUME, start)?;
    fade.gain().exponential_ramp_to_value_at_time(VOLUME / 100.0, end)?;
    tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
