// Calls a player who is not looking at the screen.

const NOTES_HZ = [880, 1175];
const NOTE_S = 0.22;
const BUZZ_MS = [200, 100, 200];

/** @type {AudioContext | null} */
let audio = null;

/** A browser lets a page make sound only if it has asked during a tap or a key. */
export function prepareBell() {
  if (!audio && "AudioContext" in window) audio = new AudioContext();
  audio?.resume().catch(() => null);
}

export function ring() {
  if ("vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  if (audio?.state !== "running") return; // or it would sound later, for nothing
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_S);
  }
}
