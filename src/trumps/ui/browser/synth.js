// Each sound is a few notes, made on the spot: there is no file to fetch or to license.

/**
 * @typedef {object} Note
 * @property {number} at Seconds from the start.
 * @property {number} length
 * @property {number} hz The pitch, or for noise the middle of its band.
 * @property {number} [to] The pitch that it slides to.
 * @property {number} level
 * @property {OscillatorType | "noise"} wave
 */

/** @type {(at: number, hz: number, length: number, level?: number) => Note[]} */
const bell = (at, hz, length, level = 0.2) => [
  { at, hz, length, level, wave: "sine" },
  { at, hz: hz * 3, length: length / 3, level: level / 4, wave: "sine" },
];

/** @type {(at: number, hz: number, length: number) => Note[]} */
const horn = (at, hz, length) => [
  { at, hz, length, level: 0.15, wave: "triangle" },
  { at, hz: hz * 1.004, length, level: 0.035, wave: "sawtooth" },
];

/** @type {(at: number, hz: number, to: number, length: number, level: number) => Note} */
const swish = (at, hz, to, length, level) => ({ at, hz, to, length, level, wave: "noise" });

/** @type {(at: number, hz: number, length: number, level: number) => Note} */
const knock = (at, hz, length, level) => ({ at, hz, to: hz / 2, length, level, wave: "triangle" });

const [G4, A4, C5, D5, E5, G5, A5, C6, E6] = [392, 440, 523, 587, 659, 784, 880, 1047, 1319];

/** @type {<Made>(count: number, make: (nth: number) => Made) => Made[]} */
const times = (count, make) => Array.from({ length: count }, (_, nth) => make(nth));

/** A phone's speaker gives nothing below about 200 Hz, so every sound has a part above that. */
export const SOUNDS = {
  deal: times(7, (nth) => swish(nth * 0.075, 1800, 3600, 0.07, 0.5)),
  call: [...bell(0, G5, 0.18), ...bell(0.07, C6, 0.3)],
  roll: times(14, (nth) => swish(nth * 0.045, 520, 440, 0.07, 0.45 + nth * 0.06)),
  turn: [swish(0, 900, 3200, 0.14, 0.6), knock(0.11, 420, 0.07, 0.25)],
  win: [C5, E5, G5, C6].flatMap((hz, nth) => bell(nth * 0.07, hz, 0.45, 0.17)),
  lose: [...bell(0, A4, 0.3, 0.18), ...bell(0.16, 349, 0.5, 0.18)],
  tie: [...bell(0, D5, 0.22), ...bell(0.17, D5, 0.4)],
  spinner: times(24, (nth) => knock(nth * 0.035 + (nth / 23) ** 3 * 1.2, 1300, 0.035, 0.28)),
  peg: [knock(0, 640, 0.08, 0.3), ...bell(0.04, E6, 0.25, 0.1)],
  hit: [swish(0, 900, 200, 0.6, 0.8), knock(0, 240, 0.4, 0.26)],
  splash: [swish(0, 2600, 700, 0.4, 0.45), knock(0, 700, 0.1, 0.14)],
  pencil: [swish(0, 3000, 4200, 0.13, 0.5)],
  whistle: times(9, (nth) => bell(nth * 0.04, nth % 2 ? 2350 : 2500, 0.12, 0.13)[0]),
  pop: [{ ...knock(0, 420, 0.12, 0.26), to: 980 }],
  chime: [...bell(0, A5, 0.5), ...bell(0.13, E6, 0.7, 0.16)],
  fanfare: [
    ...[G4, C5, E5].flatMap((hz, nth) => horn(nth * 0.13, hz, 0.22)),
    ...horn(0.39, G5, 0.36),
    ...horn(0.65, E5, 0.2),
    ...[C5, G5, C6].flatMap((hz) => horn(0.8, hz, 1.1)),
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @returns {[AudioScheduledSourceNode, AudioNode, AudioParam]} Its source, output and pitch.
 */
function voice(context, { wave }) {
  if (wave !== "noise") {
    const tone = new OscillatorNode(context, { type: wave });
    return [tone, tone, tone.frequency];
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).set(times(hiss.length, () => Math.random() * 2 - 1));
  }
  const noise = new AudioBufferSourceNode(context, { buffer: hiss });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
  return [noise, noise.connect(band), band.frequency];
}

/**
 * @param {BaseAudioContext} context
 * @param {Sound} name
 */
export function synthesise(context, name) {
  for (const note of /** @type {Note[]} */ (SOUNDS[name])) {
    const start = context.currentTime + note.at;
    const end = start + note.length;
    const [source, output, pitch] = voice(context, note);
    pitch.setValueAtTime(note.hz, start).exponentialRampToValueAtTime(note.to ?? note.hz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level, start + 0.008)
      .exponentialRampToValueAtTime(note.level / 100, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
