// Runs templates/show/player.html. A scene is acted, then told, then held for reading. It needs field.js, fit.js,
// sound.js and speech.js.
"use strict";

class Show {
  static SPEEDS = [1, 1.5, 2, 0.5];
  static SETTLED = 1.5; // seconds after the whistle by which everybody has fallen or begun to celebrate
  static KEYS = { " ": "pause", k: "pause", arrowleft: "back", arrowright: "forward", x: "speed", s: "scores", o: "stepping", m: "sound", v: "voice", f: "fullScreen" };

  constructor(root) {
    this.root = root;
    Object.assign(this, JSON.parse(this.part("script").textContent)); // see games/display/show/player.py
    this.field = new Field(this.part(".field"));
    this.speaker = new Speaker();
    this.rate = 1;
    this.playing = false;
    // A show of several games numbers its plays through, and one game's keeps the reel's numbers.
    let plays = 0;
    const several = root.querySelectorAll("template").length > 1;
    for (const scene of this.scenes) scene.number = scene.highlight && several ? ++plays : scene.highlight;

    root.addEventListener("click", (event) => this[event.target.closest("button")?.dataset.show]?.());
    document.addEventListener("keydown", (event) => this.onKey(event), true);
    document.addEventListener("fullscreenchange", () => this.fill(Boolean(document.fullscreenElement)));
    document.addEventListener("visibilitychange", () => document.hidden && this.setPlaying(false));
    window.addEventListener("hashchange", () => this.followAddress());
    document.addEventListener("click", (event) => event.target.href === location.href && this.followAddress());
    for (const box of root.querySelectorAll(".caption, .show-card")) new ResizeObserver(() => fitWords(box)).observe(box);
    this.turn("stepping", Boolean(root.closest("[data-stepping]")));
    // ?seen=5 opens on the end of the fifth highlight.
    const seen = Math.min(new URLSearchParams(location.search).get("seen"), Math.max(...this.scenes.map((scene) => scene.number)));
    this.open(Math.max(0, this.lastSceneOf(seen)));
    this.followAddress();
  }

  // Each score or record, such as 9-7, stays on one line, as the templates' `unbroken` filter keeps it elsewhere.
  static write(element, text) {
    const tight = (textContent) => Object.assign(document.createElement("span"), { className: "tight", textContent });
    element.replaceChildren(...text.split(/\b(\d{1,3}(?:[-–]\d{1,3}){1,2})\b/).map((part, at) => (at % 2 ? tight(part) : part)));
    return element;
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  control(name) {
    return this.part(`[data-show="${name}"]`);
  }

  isOn(name) {
    return this.control(name).getAttribute("aria-pressed") === "true";
  }

  turn(name, on) {
    this.control(name).setAttribute("aria-pressed", on);
  }

  get scene() {
    return this.scenes[this.index];
  }

  get isLast() {
    return this.index === this.scenes.length - 1;
  }

  get acted() {
    return this.scene.film?.seconds ?? 0;
  }

  lastSceneOf(number) {
    return number ? this.scenes.map((scene) => scene.number === number && !scene.isReplay).lastIndexOf(true) : -1;
  }

  // #play starts from the top, and #play-5 from the fifth highlight.
  followAddress() {
    const asked = location.hash.match(/^#play(?:-(\d+))?$/);
    if (!asked) return;
    this.playFrom(Math.max(0, this.scenes.findIndex((scene) => scene.number === Number(asked[1]))));
    this.root.scrollIntoView({ block: "nearest" });
    this.root.focus({ preventScroll: true });
  }

  onKey(event) {
    const name = Show.KEYS[event.key.toLowerCase()];
    if (event.key === "Escape") this.fill(false);
    if (!name || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, textarea")) return;
    if (event.key === " " && event.target.closest("button, summary")) return;
    const { top, bottom } = this.root.getBoundingClientRect();
    if (bottom <= 0 || top >= innerHeight) return; // on a longer page, the keys are for whatever is in view
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this[name]();
  }

  // Scenes

  open(index) {
    const previousIndex = this.index;
    this.index = index;
    this.told = false;
    this.speaker.hush();
    this.control("news").textContent = "";
    const { scene } = this;
    const isStill = Field.still || !this.playing;
    this.time = scene.isReplay ? Math.max(0, this.acted - this.replay.seconds) : 0;
    if (isStill && scene.film) this.time = this.acted;
    this.isStill = isStill;
    this.dress(scene.game);
    let manner = scene.isReplay ? "replay" : "";
    if (isStill) manner = "still";
    if (!scene.film) manner = "wide";
    if (this.looks.length) this.field.load(this.looks[scene.game ?? 0], scene.film ?? this.empty, manner);
    this.part(".show-banner").hidden = this.part(".show-scorer").hidden = true;
    const bug = scene.isReplay ? "Replay" : scene.down;
    Object.assign(this.part(".show-bug"), { textContent: bug, hidden: !bug });
    this.root.classList.toggle("replaying", scene.isReplay);
    this.showScore(scene.before);
    this.showCard();
    if (scene.isReplay) this.caption("The play of the game", scene.lines[0]);
    else this.caption(scene.down, `${scene.leadIn} ${scene.setUp}`.trim());
    if (scene.film && !isStill && !scene.isReplay) this.audible?.swell(this.acted / this.rate);
    else this.audible?.murmur();
    this.draw();
    this.label();
    if (previousIndex !== undefined) this.keepAddress();
  }

  // The address is always that of the highlight on show, ready to be copied.
  keepAddress() {
    const { number } = this.scene;
    if (number) history.replaceState(null, "", `#play-${number}`);
    else if (!this.index || this.isLast) history.replaceState(null, "", location.pathname + location.search);
  }

  dress(game) {
    if (game === this.game) return;
    this.game = game;
    const parts = this.root.querySelectorAll("template")[game ?? -1]?.content.cloneNode(true);
    this.part(".show-board").replaceChildren(parts?.querySelector(".scoreboard") ?? "");
  }

  showScore(score) {
    if (this.game === null) return;
    this.part(".status").textContent = this.scene.status;
    this.root.querySelectorAll(".points").forEach((points, side) => {
      points.textContent = score?.[side] ?? "";
      points.classList.toggle("changed", score?.[side] !== this.scene.before?.[side]);
    });
  }

  showCard() {
    const { scene } = this;
    const card = this.part(".show-card");
    if (card.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    card.hidden = Boolean(scene.highlight);
    const lines = scene.highlight ? [] : scene.lines;
    card.querySelector("h2").textContent = scene.highlight ? "" : scene.title;
    card.querySelector("div").replaceChildren(...lines.map((line) => Show.write(document.createElement("p"), line)));
    card.querySelector("dl").replaceChildren(...scene.leaders.flatMap(([side, name, text]) => [
      this.inColours(Object.assign(document.createElement("dt"), { textContent: name }), side),
      Object.assign(document.createElement("dd"), { textContent: text }),
    ]));
    if (this.control("after")) this.control("after").hidden = !this.isLast;
    fitWords(card);
  }

  inColours(element, side) {
    element.style.cssText = this.root.querySelectorAll(".side")[side].style.cssText;
    return element;
  }

  caption(heading, text) {
    this.part(".caption b").textContent = heading;
    Show.write(this.part(".caption p"), text);
    fitWords(this.part(".caption"));
  }

  draw() {
    this.field.draw(this.isStill ? this.acted + Show.SETTLED : this.time);
    if (!this.told && this.time >= this.acted) this.tell();
  }

  // Only now, with the ball at rest, do the result and the new score appear.
  tell() {
    const { scene } = this;
    this.told = true;
    if (scene.isReplay) return;
    this.showScore(scene.after);
    if (scene.highlight) {
      const banner = this.inColours(this.part(".show-banner"), scene.side);
      Object.assign(banner, { textContent: scene.title, className: `show-banner ${scene.tone}`, hidden: false });
      this.part(".show-bug").hidden = true;
      this.caption(scene.down, [scene.leadIn, ...scene.lines].join(" ").trim());
    }
    if (scene.scorer) {
      const card = this.inColours(this.part(".show-scorer"), scene.side);
      scene.scorer.forEach((text, at) => (card.children[at].textContent = text));
      card.hidden = false;
    }
    if (scene.film) this.audible?.whistle();
    this.audible?.react(scene.cheer);
    this.offerTakeOver();
    if (!this.isOn("voice")) this.control("news").textContent = this.words;
    this.speak();
  }

  // The sound, if it is to be heard now.
  get audible() {
    return this.playing && this.isOn("sound") ? this.noises : null;
  }

  get words() {
    const { highlight, title, leadIn, lines } = this.scene;
    const sentences = highlight ? [leadIn, ...lines] : [title, ...lines];
    return sentences.filter(Boolean).map((text) => (/[.!?]\W?$/.test(text) ? text : `${text}.`)).join(" ");
  }

  speak() {
    if (this.isOn("voice") && this.told && !this.scene.isReplay) this.speaker.say(this.words, this.rate);
  }

  tick(now) {
    const { scene, acted } = this;
    const before = this.time;
    this.time += (Math.max(0, Math.min(now - this.then, 250)) / 1000) * this.rate * (scene.isReplay ? this.replay.pace : 1);
    this.then = now;
    if (scene.film?.kicks.some((tick) => before < tick / ART.ticks && tick / ART.ticks <= this.time)) this.audible?.kick();
    if (scene.film && !this.isStill) this.draw();
    // A slide stays for as long as its play would have taken.
    const end = acted + scene.hold + (this.isStill && scene.film ? acted : 0);
    const waits = this.isOn("stepping") && this.index && this.time > acted + Show.SETTLED && !this.scenes[this.index + 1]?.isReplay;
    if (!this.speaker.speaking) {
      if (waits) this.setPlaying(false);
      else if (this.time >= end || (this.isLast && !scene.film)) this.step(1);
    }
    if (this.playing) this.frame = requestAnimationFrame((time) => this.tick(time));
  }

  step(way) {
    let index = this.index + way;
    while (this.scenes[index] && !this.isShown(index)) index += way;
    if (!this.scenes[index]) return way > 0 && this.setPlaying(false);
    this.open(index);
  }

  isShown(index) {
    const { isReplay, highlight, before, after } = this.scenes[index];
    if (isReplay) return this.playing && !Field.still && index === this.index + 1;
    return !this.isOn("scores") || !highlight || String(before) !== String(after);
  }

  playFrom(index) {
    this.setPlaying(true);
    this.open(index);
  }

  setPlaying(playing) {
    this.playing = playing;
    cancelAnimationFrame(this.frame);
    if (playing) {
      this.then = performance.now();
      this.frame = requestAnimationFrame((time) => this.tick(time));
    } else {
      this.speaker.hush();
    }
    if (this.audible) this.noises.audio.resume();
    else this.noises?.crowd([0, 0, 1, 0.8]);
    this.label();
  }

  label() {
    if (this.playing && document.activeElement === this.control("start")) this.root.focus({ preventScroll: true });
    let resting = this.isOn("stepping") && this.told && this.index ? "Next" : "Play";
    if (this.isLast) resting = "Replay";
    this.control("pause").querySelector("span").textContent = this.playing ? "Pause" : resting;
    this.control("start").hidden = this.index > 0 || this.playing;
    this.offerTakeOver();
  }

  // A game is taken over after the last highlight that has been seen to its end, unless that ended the game.
  offerTakeOver() {
    const button = document.querySelector("[data-take-over]");
    if (!button) return;
    const seen = this.scenes.slice(0, this.index + Number(this.told)).filter((scene) => scene.number).at(-1)?.number ?? 0;
    const isWhole = this.lastSceneOf(seen) < this.index + Number(this.told);
    button.value = isWhole ? seen : seen - 1;
    button.hidden = !this.scenes.some((scene) => scene.number > button.value);
  }

  // Controls, by the names in data-show

  start() {
    this.playFrom(0);
  }

  pause() {
    if (this.playing) return this.setPlaying(false);
    if (this.isLast) return this.playFrom(0);
    this.setPlaying(true);
    if (this.isOn("stepping") && this.told && this.index) this.step(1);
    else if (this.isStill && this.scene.film) this.open(this.index); // a still is acted from its start
    else this.speak();
  }

  back() {
    this.step(-1);
  }

  forward() {
    this.step(1);
  }

  speed() {
    this.rate = Show.SPEEDS[(Show.SPEEDS.indexOf(this.rate) + 1) % Show.SPEEDS.length];
    this.control("speed").querySelector("span").textContent = `Speed ${this.rate}×`;
  }

  scores() {
    this.turn("scores", !this.isOn("scores"));
  }

  stepping() {
    this.turn("stepping", !this.isOn("stepping"));
    this.label();
  }

  sound() {
    this.turn("sound", !this.isOn("sound"));
    this.noises ??= new Sound();
    this.setPlaying(this.playing);
    this.audible?.murmur();
  }

  voice() {
    const found = Boolean(Speaker.voice());
    this.part(".show-notice").textContent = found ? "" : "This browser has no English voice on the device, so the captions will have to do.";
    this.turn("voice", found && !this.isOn("voice"));
    // Phones allow speech only if it starts inside a press.
    if (this.isOn("voice")) this.speaker.say(this.told ? this.words : this.scene.setUp, this.rate);
    else this.speaker.hush();
  }

  // Where a browser has no full screen to give, as on an iPhone, the show still fills the window.
  fullScreen() {
    this.fill(!this.isOn("fullScreen"));
    if (this.isOn("fullScreen")) this.root.requestFullscreen?.().catch(() => {});
  }

  fill(filling) {
    this.turn("fullScreen", filling);
    this.root.classList.toggle("filling", filling);
    if (!filling && document.fullscreenElement) document.exitFullscreen();
  }
}

for (const root of document.querySelectorAll(".show")) new Show(root);
