// A click for each throw: on the side of the hand that makes it, and higher for a higher throw.

import type { ThrowInfo } from "../engine.ts";

/** In hertz: the pitch of a 3. Each step of height is two semitones more. */
const CASCADE_PITCH = 520;
const SECONDS = 0.07;
/** A crowd's clicks would only be a roar. */
const MOST_AT_ONCE = 8;

let audio: AudioContext | undefined;
let sounding = 0;

/** Call it from a press, since a browser lets nothing else start the sound. */
export function allowClicks(): void {
  audio ??= new AudioContext();
  audio.resume();
}

/** `side` is from -1 for the left to 1 for the right. */
export function click(hertz: number, side: number): void {
  if (audio?.state !== "running" || sounding === MOST_AT_ONCE) return;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.35, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + SECONDS);
  tone
    .connect(volume)
    .connect(new StereoPannerNode(audio, { pan: side }))
    .connect(audio.destination);
  tone.onended = () => sounding--;
  sounding++;
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}

export function clickFor({ height, hand }: ThrowInfo): void {
  click(CASCADE_PITCH * 2 ** ((Math.min(height, 15) - 3) / 6), hand === "left" ? -0.8 : 0.8);
}
