// The buzzer: one square wave, whose pitch and loudness follow the PWM pin.

const LOUDEST = 0.12;
const FADE_SECONDS = 0.002; // a sudden edge would click
const BRIGHTEST_HZ = 5000;

let audio, wave, volume;

/** A browser allows sound only once someone has pressed something. */
function wake() {
  if (!audio) {
    audio = new AudioContext({ latencyHint: "interactive" });
    wave = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    wave.connect(new BiquadFilterNode(audio, { frequency: BRIGHTEST_HZ })).connect(volume).connect(audio.destination);
    wave.start();
  }
  if (audio.state !== "running") audio.resume();
}

export function sound({ hz, duty }) {
  if (!audio) return;
  if (duty) wave.frequency.setValueAtTime(hz, audio.currentTime);
  // A pulse wave's fundamental goes with the sine of its duty.
  volume.gain.setTargetAtTime(LOUDEST * Math.sin(Math.PI * duty), audio.currentTime, FADE_SECONDS);
}

export const hush = () => sound({ hz: 0, duty: 0 });

for (const type of ["keydown", "pointerup"]) addEventListener(type, wake);
document.addEventListener("visibilitychange", () => document.hidden && audio?.suspend());
