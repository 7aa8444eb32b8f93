import type { Step } from '../../shared/rules/index.js';
import { settings } from './settings.js';

/** Pitch in hertz, then start and length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const knocks = (...notes: Note[]) => ({ wave: 'triangle', volume: 0.5, fall: 0.45, notes }) as const;
const bells = (...notes: Note[]) => ({ wave: 'sine', volume: 0.16, fall: 1, notes }) as const;

const SOUNDS = {
  move: knocks([260, 0, 0.08]),
  capture: knocks([420, 0, 0.06], [190, 0.05, 0.12]),
  pass: bells([330, 0.1, 0.15], [262, 0.22, 0.25]),
  check: bells([880, 0.08, 0.2], [831, 0.2, 0.35]),
  turn: bells([659, 0.15, 0.35]),
  arrival: bells([523, 0, 0.3], [784, 0.16, 0.6]),
  crowning: bells([392, 0.1, 0.3], [523, 0.26, 0.3], [659, 0.42, 0.3], [784, 0.58, 0.9], [523, 0.58, 0.9]),
  end: bells([587, 0.15, 0.5], [440, 0.4, 0.5], [294, 0.65, 1], [440, 0.65, 1]),
  hurry: bells([988, 0, 0.1], [988, 0.16, 0.1]),
};
export type Sound = keyof typeof SOUNDS;

/** The one sound of a turn that is shown on its own. */
export function soundOfStep({ crowned, check, piece, captured }: Step): Sound {
  if (crowned) return 'crowning';
  if (check) return 'check';
  if (!piece) return 'pass';
  return captured ? 'capture' : 'move';
}

let audio: AudioContext | undefined;

function startAudio(): void {
  if (!settings.sound.peek()) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

/** Browsers allow audio to start only during a user gesture. */
export function allowSounds(): void {
  for (const type of ['click', 'mouseup', 'touchend', 'keydown']) addEventListener(type, startAudio, { capture: true });
}

export function playSound(sound: Sound): void {
  if (!settings.sound.peek() || audio?.state !== 'running') return;
  const { wave, volume, fall, notes } = SOUNDS[sound];
  for (const [pitch, start, length] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave, frequency: pitch });
    const gain = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(pitch * fall, from + length);
    gain.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(gain).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
