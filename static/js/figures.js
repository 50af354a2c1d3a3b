// Paints the stadium and the figures of art.js on little canvases, as games/display/show/art.py does with Pillow.
"use strict";

class Pictures {
  static FEET = [24, 42]; // where a figure stands in his square
  static FONT = '"Barlow Condensed", "Arial Narrow", sans-serif';
  static kept = new Map();

  // `look` is two teams' colours and names: see games/display/show/field.py. Only the last few are kept.
  static of(look) {
    const key = JSON.stringify(look);
    if (!Pictures.kept.has(key)) {
      if (Pictures.kept.size >= 4) Pictures.kept.delete(Pictures.kept.keys().next().value);
      Pictures.kept.set(key, new Pictures(look));
    }
    return Pictures.kept.get(key);
  }

  constructor(look) {
    this.look = look;
    this.made = new Map();
    this.ground = this.paintGround();
    const font = `700 20px ${Pictures.FONT}`;
    if (document.fonts.check(font)) return;
    this.repainted = document.fonts.load(font).then(() => (this.ground = this.paintGround()), () => {});
  }

  static blank(width, height) {
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.imageSmoothingEnabled = false;
    return pen;
  }

  // By its middle.
  static put(pen, picture, x, y, scale = 1) {
    const [width, height] = [picture.width * scale, picture.height * scale];
    pen.drawImage(picture, x - (width >> 1), y - (height >> 1), width, height);
  }

  // With a square brush, whose corners are off if it is wide.
  static stroke(pen, [x1, y1], [x2, y2], width, colour) {
    const steps = Math.max(1, Math.abs(x2 - x1), Math.abs(y2 - y1));
    const corner = Number(width > 3);
    pen.fillStyle = colour;
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(x1 + ((x2 - x1) * step) / steps) - (width >> 1);
      const y = Math.round(y1 + ((y2 - y1) * step) / steps) - (width >> 1);
      pen.fillRect(x + corner, y, width - 2 * corner, width);
      if (corner) pen.fillRect(x, y + corner, width, width - 2 * corner);
    }
  }

  // From the figure's feet, with y downward.
  static joints(frame) {
    const [topName, legsName] = frame.split(" ");
    const [top, legs] = [ART.tops[topName], ART.legs[legsName]];
    const found = { waist: [legs[0] + (top[0] >> 1), -legs[1] - (top[1] >> 1)] };
    ["hip", "farKnee", "farFoot", "nearKnee", "nearFoot"].forEach((name, at) => (found[name] = [legs[2 * at], -legs[2 * at + 1]]));
    ["chest", "head", "farElbow", "farHand", "nearElbow", "nearHand"].forEach(
      (name, at) => (found[name] = [legs[0] + top[2 * at], -legs[1] - top[2 * at + 1]]),
    );
    return found;
  }

  once(key, make) {
    if (!this.made.has(key)) this.made.set(key, make().canvas);
    return this.made.get(key);
  }

  colour(letter, side) {
    return this.look.uniforms[side]?.colours[letter] ?? this.look.colours[letter] ?? ART.colours[letter];
  }

  stamp(name, side) {
    return this.once(`${name} ${side}`, () => {
      const rows = ART.stamps[name];
      const pen = Pictures.blank(rows[0].length, rows.length);
      rows.forEach((row, y) =>
        [...row].forEach((letter, x) => {
          if (letter === ".") return;
          pen.fillStyle = this.colour(letter, side);
          pen.fillRect(x, y, 1, 1);
        }),
      );
      return pen;
    });
  }

  figure(frame, side, facing) {
    return this.once(`${frame} ${side} ${facing}`, () => {
      const pen = Pictures.blank(48, 48);
      const at = Pictures.joints(frame);
      pen.setTransform(facing, 0, 0, 1, ...Pictures.FEET);
      for (const group of ART.body) {
        const strokes = group.filter((part) => part.length === 4);
        for (const [from, to, width] of strokes) Pictures.stroke(pen, at[from], at[to], width + 2, ART.colours.k);
        for (const [from, to, width, letter] of strokes) Pictures.stroke(pen, at[from], at[to], width, this.colour(letter, side));
        for (const [joint, name] of group.filter((part) => part.length === 2)) {
          Pictures.put(pen, this.stamp(this.look.uniforms[side][name] ?? name, side), ...at[joint]);
        }
      }
      return pen;
    });
  }

  paintGround() {
    const [width, height] = ART.size;
    const pen = Pictures.blank(width, height);
    pen.fillStyle = pen.createPattern(this.stamp("crowd"), "repeat");
    pen.fillRect(0, 0, width, height);
    const turf = this.paintTurf();
    for (let y = 0; y < height; y++) pen.drawImage(turf, 0, y, width, 1, Math.floor((ART.origin[1] - y) * ART.slant), y, width, 1);
    for (const [name, x, y] of ART.props) Pictures.put(pen, this.stamp(name), x, y);
    for (const [side, x, y, count, step] of ART.benches) {
      for (let at = 0; at < count; at++) {
        const player = this.figure("stand stand", side, at % 3 === side ? -1 : 1);
        pen.drawImage(player, x + at * step - Pictures.FEET[0], y + ((at * at) % 5) - Pictures.FEET[1]);
      }
    }
    return pen.canvas;
  }

  paintTurf() {
    const pen = Pictures.blank(...ART.size);
    for (const [letter, x, y, width, height, copies = 1, step = 0] of ART.turf) {
      pen.fillStyle = this.colour(letter);
      for (let copy = 0; copy < copies; copy++) pen.fillRect(x + copy * step, y, width, height);
    }
    const [first, step, ...rows] = ART.numbers;
    [..."123454321"].forEach((tens, at) => {
      for (const y of rows) {
        Pictures.put(pen, this.stamp(tens), first + at * step - 9, y, 2);
        Pictures.put(pen, this.stamp("0"), first + at * step + 9, y, 2);
      }
    });
    for (const [which, x, y, size, room, degrees, letter] of ART.words) {
      const words = this.look.words[which];
      pen.font = `700 ${size}px ${Pictures.FONT}`;
      const fitting = Math.max(12, size * Math.min(1, room / pen.measureText(words).width));
      Object.assign(pen, { font: `700 ${fitting}px ${Pictures.FONT}`, textAlign: "center", fillStyle: this.colour(letter) });
      pen.setTransform(new DOMMatrix().translate(x, y).rotate(degrees));
      pen.fillText(words, 0, fitting * 0.35, room);
    }
    return pen.canvas;
  }
}
