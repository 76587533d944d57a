/** The shared screen's chimes. They are synthesised, and tell nothing that is not also shown. */
import { device } from "../lib/storage.js";
import { texts } from "../lib/texts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Button } from "./controls.js";

const t = texts({ sound: { en: "Sound", pl: "Dźwięk" } });

const BEAT_S = 0.11;
const RING_S = 0.45;

/** @type {AudioContext | null} */
let speaker = null;

/**
 * Plays notes, in semitones from the C above middle C, whenever `cue` changes. A phone stays silent.
 * @param {unknown} cue
 * @param {number[] | false} notes
 */
export function useChime(cue, notes) {
  useEffect(() => {
    if (!speaker || !notes) return;
    for (const [beat, note] of notes.entries()) {
      const start = speaker.currentTime + beat * BEAT_S;
      const tone = new OscillatorNode(speaker, { type: "triangle", frequency: 523.25 * 2 ** (note / 12) });
      const volume = new GainNode(speaker);
      volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + RING_S);
      tone.connect(volume).connect(speaker.destination);
      tone.start(start);
      tone.stop(start + RING_S);
    }
  }, [cue]);
}

/** A browser allows sound only on a page that has been clicked, so a screen opened by its address starts silent. */
export function SoundSwitch() {
  const [on, setOn] = useState(() => !device.load("muted") && Boolean(navigator.userActivation?.hasBeenActive));
  useEffect(() => {
    if (!on) return;
    speaker = new AudioContext();
    return () => {
      speaker?.close();
      speaker = null;
    };
  }, [on]);
  function toggle() {
    device.save("muted", on);
    setOn(!on);
  }
  const icon = on ? "sound" : "silence";
  return html`<${Button} look="quiet small" icon=${icon} role="switch" aria-checked=${on} aria-label=${t.sound} onClick=${toggle} />`;
}
