// Plays a film that games/display/show/film.py has made. No football is known here: only tracks to follow.
"use strict";

class Field {
  static MOVES = Object.values(ART.moves);
  static CLOSE = [215, 135]; // the least of the stadium's pixels that a close shot takes in

  // It fills `root`, and draws itself again when that changes size.
  constructor(root) {
    this.root = root;
    this.pen = root.appendChild(document.createElement("canvas")).getContext("2d", { alpha: false });
    this.tag = root.appendChild(Object.assign(document.createElement("b"), { className: "carrier", hidden: true }));
    this.measure();
    this.watcher = new ResizeObserver(() => {
      this.measure();
      this.draw();
    });
    this.watcher.observe(root);
  }

  static get still() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  static placeAt(track, time) {
    const next = track.findIndex(([tick]) => tick > time);
    if (next <= 0) return track.at(next).slice(1);
    const [before, after] = [track[next - 1], track[next]];
    const share = (time - before[0]) / (after[0] - before[0]);
    const [, x, y, height] = Field.between(before, after, share);
    return [x, y, height + 4 * after[4] * share * (1 - share)];
  }

  static between(before, after, share) {
    return before.map((value, at) => value + (after[at] - value) * share);
  }

  // From a list that has an entry for each tick.
  static sample(list, time) {
    const at = (tick) => list[Math.min(tick, list.length - 1)];
    return Field.between(at(Math.floor(time)), at(Math.floor(time) + 1), time % 1);
  }

  static unpack([side, name, x, y, steps]) {
    const figure = { side, name, places: [], moves: [] };
    for (let at = 0; at < steps.length; at += 3) {
      const move = steps.charCodeAt(at + 2) - 65;
      figure.places.push([(x += steps.charCodeAt(at) - 105), (y += steps.charCodeAt(at + 1) - 105)]);
      figure.moves.push([move % 2 ? -1 : 1, ...Field.MOVES[move >> 1]]);
    }
    return figure;
  }

  measure() {
    const { clientWidth, clientHeight } = this.root;
    this.density = Math.min(devicePixelRatio, 2000 / clientWidth);
    Object.assign(this.pen.canvas, { width: clientWidth * this.density, height: clientHeight * this.density });
  }

  // `manner` is "still" for one picture of the whole play, "replay" for a closer look, or "wide".
  load(look, film, manner = "") {
    Object.assign(this, { film, manner, seconds: 0, pictures: Pictures.of(look), figures: film.figures.map(Field.unpack) });
    this.pictures.repainted?.then(() => this.draw());
  }

  draw(seconds = this.seconds) {
    const { pen, film, pictures } = this;
    this.seconds = seconds;
    if (!film || !pen.canvas.width || !pen.canvas.height) return;
    const time = seconds * ART.ticks;
    const tick = Math.min(Math.floor(time), film.holders.length - 1);
    this.aim(time);
    pen.drawImage(pictures.ground, 0, 0);
    this.lines(film.marks);
    if (this.manner === "still" || this.manner === "replay") this.trail(time);

    const figures = this.figures.map(({ side, name, places, moves }, number) => {
      const [facing, rate, ...frames] = moves[Math.min(tick, moves.length - 1)];
      const [x, y] = Field.sample(places, time);
      return { side, name, x, y, facing, frame: frames[Math.floor(seconds * rate + number) % frames.length] };
    });
    const holder = figures[film.holders[tick]];
    for (const { x, y } of figures) Pictures.put(pen, pictures.stamp("shadow"), x, y);
    const [x, y, height] = Field.placeAt(film.ball, time);
    if (figures.length) Pictures.put(pen, pictures.stamp(holder ? "ring" : "shadow"), holder?.x ?? x, holder?.y ?? y);
    for (const figure of [...figures].sort((far, near) => far.y - near.y)) {
      pen.drawImage(pictures.figure(figure.frame, figure.side, figure.facing), figure.x - Pictures.FEET[0], figure.y - Pictures.FEET[1]);
    }
    if (time >= film.flag[0]?.[0]) {
      const flag = Field.placeAt(film.flag, time);
      Pictures.put(pen, pictures.stamp("flag"), flag[0], flag[1] - flag[2]);
    }
    if (holder) {
      const hand = Pictures.joints(holder.frame).nearHand;
      Pictures.put(pen, pictures.stamp("ball1"), holder.x + hand[0] * holder.facing, holder.y + hand[1]);
    } else if (figures.length) {
      for (const earlier of seconds < film.seconds && height > 14 ? [0.2, 0.35, 0.5, 0.65] : []) {
        const was = Field.placeAt(film.ball, time - earlier);
        Pictures.put(pen, pictures.stamp("streak"), was[0], was[1] - was[2]);
      }
      const tumbles = time >= film.kicks[0] && seconds < film.seconds;
      Pictures.put(pen, pictures.stamp(`ball${tumbles ? 1 + (Math.floor(seconds * 14) % 3) : 1}`), x, y - height);
    }
    this.lines(film.posts);
    this.label(figures[film.named[tick]]);
    this.root.dataset.yard = ((x + (y - ART.origin[1]) * ART.slant - ART.origin[0]) / ART.yard[0]).toFixed(1);
  }

  aim(time) {
    const { pen, film } = this;
    const { width, height } = pen.canvas;
    let [x, y, zoom] = Field.sample(film.camera, time);
    const close = Math.max(0.85 * this.density, Math.min(width / Field.CLOSE[0], height / Field.CLOSE[1]));
    let scale = ((close >= 2 ? Math.floor(close + 0.3) : close) * 100) / zoom; // whole pixels look best
    if (this.manner === "replay") scale *= 4 / 3;
    if (this.manner === "wide") scale = Math.max(scale / 2.5, 0.85 * this.density);
    if (this.manner === "still") {
      // As much of the ball's path as leaves the figures large enough to read, and always its end.
      const from = film.ball[0][1] - x;
      scale = Math.max(scale / 2, Math.min(scale, width / (Math.abs(from) + 130)));
      x += Math.sign(from) * Math.min(Math.abs(from) / 2, width / scale / 2 - 65);
    }
    scale = Math.max(scale, width / ART.size[0], height / ART.size[1]);
    const corner = (middle, seen, whole) => Math.round(Math.max(0, Math.min(whole * scale - seen, middle * scale - seen / 2)));
    this.view = { scale, left: corner(x, width, ART.size[0]), top: corner(y, height, ART.size[1]) };
    pen.setTransform(scale, 0, 0, scale, -this.view.left, -this.view.top);
    pen.imageSmoothingEnabled = scale < 1;
  }

  lines(lines) {
    const { pen } = this;
    Object.assign(pen, { lineWidth: 2, lineCap: "square" });
    for (const [colour, x1, y1, x2, y2] of lines) {
      pen.strokeStyle = ART.colours[colour];
      pen.stroke(new Path2D(`M${x1} ${y1}L${x2} ${y2}`));
    }
  }

  trail(time) {
    this.pen.fillStyle = ART.colours.y;
    for (let tick = 0; tick < Math.min(time, this.film.ball.at(-1)[0]); tick += 0.4) {
      const [x, y, height] = Field.placeAt(this.film.ball, tick);
      this.pen.fillRect(x - 1, y - height - 1, 2, 2);
    }
  }

  label(figure) {
    const { tag, density } = this;
    const { scale, left, top } = this.view;
    const name = figure?.name ?? "";
    if (tag.textContent !== name) Object.assign(tag, { textContent: name, hidden: !name });
    if (!name) return;
    const headroom = Math.min(-20, Pictures.joints(figure.frame).head[1] - 9);
    const [x, y] = [(figure.x * scale - left) / density, ((figure.y + headroom) * scale - top) / density];
    tag.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) translate(-50%, -100%)`;
  }

  // A game's page acts its latest play briskly. Nothing waits for it: the next roll simply replaces it.
  static onGamePage() {
    const [LONGEST, AFTERMATH] = [2, 2]; // seconds
    const root = document.querySelector("[data-play]");
    if (!root) return;
    const { look, film } = JSON.parse(root.dataset.play);
    delete root.dataset.play;
    Field.onPage?.watcher.disconnect();
    const field = (Field.onPage = new Field(root));
    const isStill = Field.still || root.closest(".still") || !film.seconds;
    field.load(look, film, isStill ? "still" : "");
    if (isStill) return field.draw(film.seconds + AFTERMATH);
    const began = performance.now();
    const pace = Math.max(1.4, film.seconds / LONGEST);
    (function frame() {
      const passed = (performance.now() - began) / 1000;
      const acting = Math.min(passed, film.seconds / pace); // what follows the whistle is at its own speed
      const seconds = acting * pace + passed - acting;
      field.draw(seconds);
      if (seconds < film.seconds + AFTERMATH && root.isConnected) requestAnimationFrame(frame);
    })();
  }
}

Field.onGamePage();
document.addEventListener("htmx:afterSwap", Field.onGamePage);
