// The spoken announcer. Only a voice on the device will do, since any other sends the words away to be read.
"use strict";

class Speaker {
  constructor() {
    this.speaking = false;
    Speaker.voice(); // some browsers only start to load their voices when first asked
  }

  static voice() {
    const english = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
    return english.find((voice) => voice.default) ?? english.find((voice) => /US/.test(voice.lang)) ?? english[0];
  }

  say(text, rate) {
    this.hush();
    this.sentences = text.replace(/([.!?])\s+/g, "$1\n").split("\n").filter(Boolean);
    this.next(rate);
  }

  // Browsers cut long speeches short, and may never report an end: so one sentence at a time, each with a timer.
  next(rate) {
    const [sentence, voice] = [this.sentences.shift(), Speaker.voice()];
    this.speaking = Boolean(sentence && voice);
    if (!this.speaking) return;
    const words = new SpeechSynthesisUtterance(sentence.replace(/(\d)-(\d)/g, "$1 to $2"));
    Object.assign(words, { voice, lang: voice.lang, rate });
    const done = () => {
      if (this.words !== words) return;
      clearTimeout(this.timer);
      this.words = null;
      this.next(rate);
    };
    this.words = words;
    this.timer = setTimeout(done, 1500 + (sentence.length * 90) / rate);
    words.onend = words.onerror = done;
    speechSynthesis.speak(words);
  }

  hush() {
    clearTimeout(this.timer);
    if (this.speaking) speechSynthesis.cancel();
    this.words = null;
    this.speaking = false;
  }
}
