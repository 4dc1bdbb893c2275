// Quiet sounds, made on the spot, so there is nothing to download.

import { preferences } from "./preferences.js";

/** @typedef {keyof typeof TUNES | keyof typeof RUSTLES} SoundName */

/** Pitches in hertz, and the seconds between them. */
const TUNES = Object.freeze({
  refuse: { notes: [165, 139], gap: 0.07, volume: 0.05 },
  clear: { notes: [523, 659, 784, 1047], gap: 0.075, volume: 0.05 },
  win: { notes: [392, 523, 659, 784, 659, 784, 1047, 1319], gap: 0.12, volume: 0.06 },
  rival: { notes: [440, 554], gap: 0.09, volume: 0.02 },
  tick: { notes: [587], gap: 0, volume: 0.06 },
  go: { notes: [880, 1175], gap: 0.06, volume: 0.07 },
});

/** Bursts of filtered noise: a card on felt. */
const RUSTLES = Object.freeze({
  move: { bursts: 1, hertz: 1100, volume: 0.3 },
  undo: { bursts: 1, hertz: 650, volume: 0.25 },
  deal: { bursts: 10, hertz: 1900, volume: 0.12 },
});

/** Sound is an extra: where a browser has none, or its device fails, play goes on in silence. */
export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;

  constructor() {
    // Browsers let sound start only from a gesture, and the countdown comes long after the last one.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#wake());
  }

  /** @param {SoundName} name */
  play(name) {
    if (this.#audio || navigator.userActivation?.hasBeenActive) this.#wake();
    if (preferences.soundOff.value || !this.#audio) return;
    try {
      this.#sound(this.#audio, name);
    } catch {
      // The move that asked for the sound must still be played.
    }
  }

  /** @param {AudioContext} audio @param {SoundName} name */
  #sound(audio, name) {
    if (name === "move" || name === "undo" || name === "deal") {
      const { bursts, hertz, volume } = RUSTLES[name];
      const buffer = new AudioBuffer({
        length: audio.sampleRate / 10,
        sampleRate: audio.sampleRate,
      });
      buffer.copyToChannel(
        Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
        0,
      );
      for (let burst = 0; burst < bursts; burst += 1) {
        const noise = new AudioBufferSourceNode(audio, { buffer });
        const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
        strike(noise, noise.connect(filter), burst * 0.03, 0.07, volume);
      }
      return;
    }
    const { notes, gap, volume } = TUNES[name];
    notes.forEach((frequency, index) => {
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      strike(tone, tone, index * gap, 0.3, volume);
    });
  }

  async #wake() {
    if (preferences.soundOff.value) return;
    try {
      if (!this.#audio || this.#audio.state === "closed") this.#audio = new AudioContext();
      // After a call or a switch of apps, iOS leaves the state `interrupted`, not `suspended`.
      if (this.#audio.state !== "running") await this.#audio.resume();
    } catch {
      // The next gesture tries again.
    }
  }
}

/**
 * Sound a source briefly, and let it die away.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output The end of its chain.
 * @param {number} delay @param {number} seconds @param {number} volume
 */
function strike(source, output, delay, seconds, volume) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
