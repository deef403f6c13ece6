// Quiet sounds, made here so that nothing is downloaded, and a touch of vibration.
import * as v from 'valibot';
import { stored } from '../../storage/stored.ts';

export const soundOn = stored('localStorage', 'sound', v.boolean(), true);
export const vibrationOn = stored('localStorage', 'vibration', v.boolean(), true);

/** Pitches in hertz, how long each rings in seconds, and milliseconds of vibration and of rest. */
const CUES = {
  ownMove: { notes: [440], ring: 0.07, buzz: [8] },
  otherMove: { notes: [330], ring: 0.07, buzz: [8] },
  win: { notes: [523, 659, 784], ring: 0.3, buzz: [20, 70, 20] },
  end: { notes: [392, 330], ring: 0.3, buzz: [30] },
};
const VOLUME = 0.08;
const SECONDS_BETWEEN_NOTES = 0.12;

let audio: AudioContext | undefined;

export function cue(name: keyof typeof CUES): void {
  // Browsers refuse both until the page has been touched.
  if (document.hidden || !navigator.userActivation?.hasBeenActive) return;
  const { notes, ring, buzz } = CUES[name];
  if (vibrationOn.peek()) navigator.vibrate?.(buzz);
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  // Without a sound device this rejects, and the game goes on in silence.
  audio.resume().catch(() => undefined);
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * SECONDS_BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const fade = new GainNode(audio, { gain: VOLUME });
    fade.gain.setTargetAtTime(0, start, ring / 4);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * ring);
  }
}
