import type { Stage } from "../server/types.ts";
import { settings } from "../storage/settings.ts";
import { hasWon } from "./seats.ts";

let audio: AudioContext | undefined;

/** A struck note that dies away. Browsers allow sound only after a tap or a key, so until then there is none. */
function strike(pitch: number, loudness: number, seconds: number, delay = 0) {
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  const at = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(loudness, at + 0.002);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

/** Glass on wood: a dull knock, with a bright tick if it lands on other pebbles. */
export function clack(onPebbles: boolean, delay = 0) {
  const vary = 0.9 + 0.2 * Math.random();
  strike(310 * vary, 0.16, 0.07, delay);
  strike(870 * vary, 0.07, 0.04, delay);
  if (onPebbles) {
    strike(2700 * vary, 0.04, 0.05, delay);
    strike(4100 * vary, 0.02, 0.03, delay + 0.025);
  }
}

export function rattle(pebbles: number, delay = 0) {
  for (let i = 0; i < Math.min(pebbles, 5); i++) clack(true, delay + 0.035 * i + 0.02 * Math.random());
}

const TUNES = { again: [659, 880], won: [523, 659, 784, 1047], over: [523, 392] };

export function chime(tune: keyof typeof TUNES) {
  TUNES[tune].forEach((pitch, i) => {
    strike(pitch, 0.07, 0.5, 0.11 * i);
  });
}

export function chimeEnding(game: Stage) {
  chime(game.players.some(({ mine }, seat) => mine && hasWon(game, seat)) ? "won" : "over");
}
