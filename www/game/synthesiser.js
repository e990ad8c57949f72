// Sounds, made on the spot. It is a bundle of its own, fetched when sound is turned on.

/** @typedef {{wave: OscillatorType | "noise", pitches: number[], seconds: number, volume: number}} Sound */

/** @type {Record<string, Sound | undefined>} By percept, event or outcome. Noise is filtered at its pitches. */
const SOUNDS = {
  breeze: { wave: "noise", pitches: [300, 900, 400], seconds: 1.1, volume: 0.35 },
  stench: { wave: "sawtooth", pitches: [55, 48, 58, 44], seconds: 0.7, volume: 0.08 },
  glitter: { wave: "sine", pitches: [1320, 1760, 2640], seconds: 0.35, volume: 0.08 },
  bump: { wave: "triangle", pitches: [120, 50], seconds: 0.12, volume: 0.4 },
  scream: { wave: "sawtooth", pitches: [500, 980, 860, 260], seconds: 1, volume: 0.1 },
  moo: { wave: "sawtooth", pitches: [95, 130, 125, 85], seconds: 0.9, volume: 0.1 },
  bellow: { wave: "sawtooth", pitches: [180, 150, 50], seconds: 1.1, volume: 0.12 },
  slip: { wave: "sine", pitches: [700, 1500, 1100], seconds: 0.3, volume: 0.08 },
  arrow: { wave: "noise", pitches: [3000, 1800, 600], seconds: 0.35, volume: 0.4 },
  gold: { wave: "triangle", pitches: [988, 988, 1319, 1319], seconds: 0.3, volume: 0.12 },
  fed: { wave: "triangle", pitches: [262, 330, 392, 330], seconds: 0.5, volume: 0.15 },
  held: { wave: "sine", pitches: [600, 180, 420, 380], seconds: 0.7, volume: 0.18 },
  escaped: { wave: "sine", pitches: [262, 330, 392], seconds: 0.6, volume: 0.12 },
  fell: { wave: "sine", pitches: [900, 400, 90], seconds: 1, volume: 0.15 },
  eaten: { wave: "noise", pitches: [900, 150, 600, 100], seconds: 0.6, volume: 0.6 },
  won: { wave: "triangle", pitches: [392, 523, 659, 784], seconds: 0.6, volume: 0.15 },
};

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
export function play(audio, name) {
  const sound = SOUNDS[name];
  if (!sound) return;
  const { wave, pitches, seconds, volume } = sound;
  const source =
    wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const filter = new BiquadFilterNode(
    audio,
    wave === "noise" ? { type: "bandpass" } : { frequency: 6 * pitches[1] },
  );
  const gain = new GainNode(audio);
  const now = audio.currentTime;
  (source instanceof OscillatorNode ? source : filter).frequency.setValueCurveAtTime(
    pitches,
    now,
    seconds,
  );
  gain.gain.setValueCurveAtTime([0, volume, volume, 0.6 * volume, 0], now, seconds);
  source.connect(filter).connect(gain).connect(audio.destination);
  source.start(now);
  source.stop(now + seconds);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
