// Runs templates/show/player.html. A scene is acted, then told, then held for reading. It needs field.js, fit.js and speech.js.
"use strict";

class Show {
  static SPEEDS = [1, 1.5, 2, 0.5];
  static KEYS = { " ": "pause", k: "pause", arrowleft: "back", arrowright: "forward", x: "speed", s: "scores", v: "voice", f: "fullScreen" };

  constructor(root) {
    this.root = root;
    this.scenes = JSON.parse(this.part("script").textContent);
    this.svg = this.part(".field");
    this.ground = { width: this.svg.viewBox.baseVal.width, height: this.svg.viewBox.baseVal.height };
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
    new ResizeObserver(() => this.aim()).observe(this.svg);
    for (const box of root.querySelectorAll(".caption, .show-card")) new ResizeObserver(() => fitWords(box)).observe(box);
    this.open(0);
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
    const previous = index === previousIndex + 1 && this.told ? this.scene : null;
    this.index = index;
    this.time = 0;
    this.told = false;
    this.speaker.hush();
    this.control("news").textContent = "";
    const { scene } = this;
    this.dress(scene.game);
    this.acting = scene.act ? new Acting(this.part(".acting"), scene.act) : null;
    if (!this.acting) this.part(".acting").replaceChildren();
    this.part(".show-banner").hidden = true;
    this.showScore(scene.before);
    this.showCard();
    const lastCall = previous?.highlight && previous.game === scene.game ? `Last play: ${previous.lines[0]}` : "";
    this.caption(scene.situation, scene.leadIn || lastCall, "waiting");
    if (Acting.still || !this.playing) this.time = this.acting?.seconds ?? 0;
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
    this.part(".ends").replaceChildren(...(parts?.querySelector("svg").children ?? []));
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
    if (this.control("after")) this.control("after").hidden = !this.isLast;
    fitWords(card);
  }

  caption(heading, text, state) {
    this.part(".caption b").textContent = heading;
    Show.write(this.part(".caption p"), text);
    this.part(".caption").className = `caption ${state}`;
    fitWords(this.part(".caption"));
  }

  draw() {
    this.acting?.draw(this.time);
    this.aim();
    if (!this.told && this.time >= (this.acting?.seconds ?? 0)) this.tell();
  }

  // Only now, with the ball at rest, do the result and the new score appear.
  tell() {
    const { scene } = this;
    this.told = true;
    this.showScore(scene.after);
    if (scene.highlight) {
      const banner = this.part(".show-banner");
      Object.assign(banner, { textContent: scene.title, className: `show-banner ${scene.tone}`, hidden: false });
      banner.style.cssText = this.root.querySelectorAll(".end-zone")[scene.side].style.cssText;
      this.caption(scene.situation, [scene.leadIn, ...scene.lines].join(" ").trim(), "told");
    }
    if (!this.isOn("voice")) this.control("news").textContent = this.words;
    this.speak();
  }

  get words() {
    const { highlight, title, leadIn, lines } = this.scene;
    const sentences = highlight ? [leadIn, ...lines] : [title, ...lines];
    return sentences.filter(Boolean).map((text) => (/[.!?]\W?$/.test(text) ? text : `${text}.`)).join(" ");
  }

  speak() {
    if (this.isOn("voice") && this.told) this.speaker.say(this.words, this.rate);
  }

  // The camera follows the ball. For a still picture it pulls back until the whole play is in view.
  aim() {
    const { clientWidth, clientHeight } = this.svg;
    if (!clientWidth || !clientHeight) return;
    const shape = clientWidth / clientHeight;
    let width = this.ground.height * shape;
    let middle = this.ground.width / 2;
    if (this.acting && Acting.still) {
      const across = this.acting.track.map((place) => place.x);
      width = Math.max(width, Math.max(...across) - Math.min(...across) + 200);
      middle = (Math.max(...across) + Math.min(...across)) / 2;
    } else if (this.acting) {
      const around = [-0.4, -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.4].map((lead) => this.acting.ballAt(this.time + lead).x);
      middle = around.reduce((sum, x) => sum + x) / around.length;
    }
    const spare = this.ground.width - width;
    const left = spare < 0 ? spare / 2 : Math.max(0, Math.min(spare, middle - width / 2));
    const height = width / shape;
    this.svg.setAttribute("viewBox", `${left} ${(this.ground.height - height) * 0.7} ${width} ${height}`);
  }

  tick(now) {
    const { scene, acting } = this;
    this.time += (Math.max(0, Math.min(now - this.then, 250)) / 1000) * this.rate;
    this.then = now;
    const acted = acting?.seconds ?? 0;
    if (!this.told || this.time < acted + 0.8) this.draw();
    const hold = scene.hold + (Acting.still ? acted : 0);
    const isOver = this.time >= acted + hold || (this.isLast && !acting);
    if (isOver && !this.speaker.speaking) this.step(1);
    if (this.playing) this.frame = requestAnimationFrame((time) => this.tick(time));
  }

  step(way) {
    const isShown = (scene) => !this.isOn("scores") || !scene.highlight || String(scene.before) !== String(scene.after);
    let index = this.index + way;
    while (this.scenes[index] && !isShown(this.scenes[index])) index += way;
    if (!this.scenes[index]) return way > 0 && this.setPlaying(false);
    this.open(index);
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
    this.label();
  }

  label() {
    if (this.playing && document.activeElement === this.control("start")) this.root.focus({ preventScroll: true });
    const resting = this.isLast ? "Replay" : "Play";
    this.control("pause").querySelector("span").textContent = this.playing ? "Pause" : resting;
    this.control("start").hidden = this.index > 0 || this.playing;
  }

  // Controls, by the names in data-show

  start() {
    this.playFrom(0);
  }

  pause() {
    if (this.playing) return this.setPlaying(false);
    if (this.isLast) return this.playFrom(0);
    if (this.time === this.acting?.seconds) return this.playFrom(this.index); // a still is acted from its start
    this.setPlaying(true);
    this.speak();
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

  voice() {
    const found = Boolean(Speaker.voice());
    this.part(".show-notice").textContent = found ? "" : "This browser has no English voice on the device, so the captions will have to do.";
    this.turn("voice", found && !this.isOn("voice"));
    // Phones allow speech only if it starts inside a press.
    if (this.isOn("voice")) this.speaker.say(this.told ? this.words : this.scene.situation, this.rate);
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
