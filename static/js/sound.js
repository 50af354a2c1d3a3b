// The crowd, the whistle and the kick, made from noise and tones. A browser allows it to start only inside a click.
"use strict";

class Sound {
  static MURMUR = 0.05;

  constructor() {
    const audio = (this.audio = new AudioContext());
    this.noise = audio.createBuffer(1, 4 * audio.sampleRate, audio.sampleRate);
    this.noise.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
    this.out = new DynamicsCompressorNode(audio);
    this.out.connect(audio.destination);
    // A crowd is noise through the two resonances of a vowel: "ah" when it is glad, and "oh" when it is not.
    const source = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
    this.level = new GainNode(audio, { gain: 0 });
    this.vowel = [600, 1150].map((frequency) => new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2.5 }));
    const restless = new GainNode(audio, { gain: 3 });
    for (const filter of this.vowel) source.connect(filter).connect(restless);
    restless.connect(new BiquadFilterNode(audio, { frequency: 2600 })).connect(this.level).connect(this.out);
    for (const rate of [0.31, 0.83, 2.3]) this.waver(restless.gain, rate, 0.3);
    source.start();
  }

  waver(value, frequency, gain) {
    const wave = new OscillatorNode(this.audio, { frequency });
    wave.connect(new GainNode(this.audio, { gain })).connect(value);
    wave.start();
    return wave;
  }

  // Each stage is [seconds from now, loudness, pitch, seconds that it takes to get there].
  crowd(...stages) {
    const now = this.audio.currentTime;
    const values = [this.level.gain, ...this.vowel.map((filter) => filter.frequency)];
    for (const value of values) value.cancelScheduledValues(now);
    for (const [after, loudness, pitch, seconds] of stages) {
      [loudness, 600 * pitch, 1150 * pitch].forEach((target, at) => values[at].setTargetAtTime(target, now + after, seconds / 3));
    }
  }

  murmur() {
    this.crowd([0, Sound.MURMUR, 1, 1]);
  }

  swell(seconds) {
    this.crowd([0, 0.16, 1.12, seconds * 1.5]);
  }

  // From a groan at -1 to a roar at 1.
  react(cheer) {
    if (cheer > 0) this.crowd([0, 0.15 + 0.45 * cheer, 1.15 + 0.25 * cheer, 0.3], [0.6 + 1.4 * cheer, Sound.MURMUR, 1, 3]);
    else if (cheer < 0) this.crowd([0, 0.12 - 0.2 * cheer, 0.9, 0.15], [0.2, 0.1, 0.5, 1], [1.2, 0.03, 0.8, 1.5]);
    else this.murmur();
  }

  tone(frequency, loudness, held, fade) {
    const now = this.audio.currentTime;
    const wave = new OscillatorNode(this.audio, { frequency });
    const level = new GainNode(this.audio, { gain: 0 });
    level.gain.setTargetAtTime(loudness, now, 0.003);
    level.gain.setTargetAtTime(0, now + held, fade / 4);
    wave.connect(level).connect(this.out);
    wave.start();
    wave.stop(now + held + 2 * fade);
    return wave;
  }

  whistle() {
    for (const pitch of [2750, 2930]) {
      const wave = this.tone(pitch, 0.05, 0.35, 0.08);
      this.waver(wave.frequency, 34, 110).stop(this.audio.currentTime + 0.6); // the pea
    }
  }

  // A thud, with a higher knock that a phone's speaker can make.
  kick() {
    for (const [pitch, loudness] of [[170, 0.8], [520, 0.3]]) {
      this.tone(pitch, loudness, 0.015, 0.12).frequency.setTargetAtTime(pitch / 3, this.audio.currentTime, 0.04);
    }
  }
}
