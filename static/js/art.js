// The pixel art of the stadium and the figures. figures.js draws it in a page and games/display/show/art.py in a GIF,
// so what follows the equals sign must stay plain JSON.
//
// colours  By letter. A uniform (games/display/show/uniforms.py) adds its own letters, and so does the stadium.
// stamps   Little pictures, a row of letters at a time. Each is placed by its middle.
// legs     x and y (upward) of the hip, far knee, far foot, near knee and near foot, of a figure who faces right.
// tops     The same, from the hip, of the chest, head, far elbow, far hand, near elbow and near hand.
// body     Groups of parts, back to front, each group with an outline. A part is a stroke [from, to, width, colour] or
//          a stamp [joint, name]. The uniform says which stamps are its "head" and "shirt".
// moves    Frames a second, and then each frame's top and legs.
// turf     Boxes [colour, x, y, width, height, copies, step]. The ground is painted flat, and then slanted.
// numbers  Yard numbers [x of the first, step, y of each row].
// words    [which, x, y, size, room, degrees turned, colour]: 0 and 1 are the teams' names, and 2 is the game's.
// props    [stamp, x, y] and benches [side, x, y, players, step] stand on the slanted ground.
"use strict";

const ART = {
  "ticks": 6,
  "size": [1600, 560],
  "origin": [300, 300],
  "yard": [10, 4, 8],
  "slant": 0.5,
  "colours": {"k": "#10141f", "w": "#ffffff", "m": "#dfe5ee", "f": "#c98d5e", "F": "#a06a42", "b": "#b45f25", "B": "#7c3b14", "y": "#ffd93b", "Y": "#8a6410", "o": "#ff7a1a", "d": "#00000040", "g": "#37964b", "G": "#318a45", "a": "#2a7740", "c": "#d9efdc", "n": "#141c2e", "l": "#4aa3ff", "3": "#3d4a66", "4": "#76819a", "5": "#2b3650", "6": "#9b7b66", "7": "#6d5040", "8": "#43342c"},
  "stamps": {
    "helmet": ["...kkkkk....", "..kTTTTTk...", ".kHhhHHHTk..", "kHhHHHHHHHk.", "kHHHHHHkkkk.", "kHHHHHkfkfk.", "kHHkHHkfffmk", "kHHHHHmmmmmk", ".kHHHHkkfkmk", "..kkkk.kmmk."],
    "cap": ["............", "...kkkkk....", "..kwwwwwk...", "..kwwwwwwkk.", "..kwwwwwwwwk", "..kkfffkfkk.", "..kffffffk..", "..kffffffk..", "...kffffk...", "....kkkk...."],
    "number": ["..N.NN", "..N.NN", "..N.NN"],
    "stripes": ["k.k.k.k", "k.k.k.k", "k.k.k.k", "k.k.k.k", "k.k.k.k", "k.k.k.k"],
    "shoe": ["kkk..", "kkkkk"],
    "ball1": ["..kkkkk..", ".kbwwwbk.", "kbbbbbbbk", "kBbbbbbBk", ".kBBBBBk.", "..kkkkk.."],
    "ball2": ["...kkkk", "..kbbbk", ".kbwbbk", "kbwbbBk", "kbbbBk.", "kbBBk..", "kkkk..."],
    "ball3": ["..kk..", ".kbbk.", "kbbbBk", "kwbbBk", "kwbbBk", "kwbbBk", "kbbbBk", ".kbBk.", "..kk.."],
    "shadow": ["..dddddddd..", "dddddddddddd", "..dddddddd.."],
    "ring": ["....yyyyyyyyyy....", ".yyy..........yyy.", "yy..............yy", "yy..............yy", ".yyy..........yyy.", "....yyyyyyyyyy...."],
    "flag": ["..kkk...", ".kyyykk.", "kyyyyyyk", "kyyyyyk.", ".kkyyk..", "...kk..."],
    "streak": ["ww", "ww"],
    "pylon": ["ooo", "ooo", "ooo", "ooo", "ooo", "ooo"],
    "0": [".ccc.", "cc.cc", "cc.cc", "cc.cc", "cc.cc", "cc.cc", ".ccc."],
    "1": ["..cc.", ".ccc.", "..cc.", "..cc.", "..cc.", "..cc.", ".cccc"],
    "2": [".ccc.", "cc.cc", "...cc", "..cc.", ".cc..", "cc...", "ccccc"],
    "3": ["cccc.", "...cc", "...cc", ".ccc.", "...cc", "...cc", "cccc."],
    "4": ["cc.cc", "cc.cc", "cc.cc", "ccccc", "...cc", "...cc", "...cc"],
    "5": ["ccccc", "cc...", "cccc.", "...cc", "...cc", "cc.cc", ".ccc."],
    "crowd": [
      "n888nnnn888nnnn111nnnnkkknnnn888nnnn111nnnn888nnnnkkknnn", "n666nnnn666nnnn666nnnn666nnn6666nnnn666nnnn666nnn7777nnn",
      "n666nnnn666nnnn666nnnn666nnn2666nnnn666nnnn666nnn1777nnn", "22222nn11111nn11111nn11111nn22222nn33333nn44444nn11111nn",
      "22222nn11111nn11111nn11111nn22222nn33333nn44444nn11111nn", "22222nn11111nn11111nn11111nn22222nn33333nn44444nn11111nn",
      "22222nn11111nn11111nn11111nn22222nn33333nn44444nn11111nn", "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn",
      "nnnnkkknnnnnnnnnnn888nnnn888nnnn888nnnn888nnnnnnnnnnnnnn", "nnnn777nnnn888nnnn666nnnn666nnnn777nnnn666nnnn888nnnn111",
      "nnnn777nnnn666nnnn666nnnn666nnnn777nnnn666nnnn666nnn6666", "nnn55555nnn666nnn44444nn11111nn44444nn22222nnn666nnn5666",
      "5nn55555nn22222nn44444nn11111nn44444nn22222nn44444nn5555", "5nn55555nn22222nn44444nn11111nn44444nn22222nn44444nn5555",
      "5nn55555nn22222nn44444nn11111nn44444nn22222nn44444nn5555", "5nnnnnnnnn22222nnnnnnnnnnnnnnnnnnnnnnnnnnnnnn44444nn5555",
      "n888nnnnnnnnnnnkkknnnnnnnnnnn888nnnnnnnnnnnkkknnnnkkknnn", "n666nnnnkkknnn6666nnnnkkknnnn666nnnn111nnnn666nnnn777nnn",
      "n666nnnn666nnn2666nnn6666nnnn666nnn6666nnnn666nnnn777nnn", "11111nnn666nnn22222nn1666nnn33333nn1666nnn22222nn33333nn",
      "11111nn55555nn22222nn11111nn33333nn11111nn22222nn33333nn", "11111nn55555nn22222nn11111nn33333nn11111nn22222nn33333nn",
      "11111nn55555nn22222nn11111nn33333nn11111nn22222nn33333nn", "nnnnnnn55555nnnnnnnnn11111nnnnnnnnn11111nnnnnnnnnnnnnnnn"
    ]
  },
  "legs": {
    "stand": [0, 10, 2, 6, 2, 1, -1, 6, -2, 1],
    "bent": [-2, 9, 3, 6, 2, 1, 0, 5, -4, 1],
    "crouch": [-5, 8, 0, 6, -2, 1, -3, 4, -7, 1],
    "drive1": [-3, 9, 1, 6, -1, 1, -4, 5, -8, 1],
    "drive2": [-3, 9, -3, 5, -7, 1, 1, 6, -2, 2],
    "stride": [0, 10, 4, 6, 5, 1, -3, 5, -6, 1],
    "jump": [0, 15, 3, 11, 1, 6, -1, 10, -5, 8],
    "backswing": [0, 10, 2, 6, 2, 1, -4, 7, -8, 9],
    "kick": [0, 11, 0, 6, -1, 1, 5, 14, 10, 18],
    "kneel": [-2, 6, 3, 7, 3, 1, -2, 2, -7, 1],
    "dive": [-6, 8, -10, 8, -14, 10, -10, 6, -15, 5],
    "fall": [-5, 8, -5, 4, -10, 2, -8, 6, -13, 7],
    "down": [-8, 3, -12, 2, -15, 6, -13, 2, -18, 2],
    "run1": [0, 11, -3, 7, -8, 7, 4, 7, 6, 2],
    "run2": [0, 10, 1, 6, -3, 6, 2, 5, 1, 1],
    "run3": [0, 11, 5, 9, 3, 4, -2, 6, -6, 2],
    "run4": [0, 11, 4, 7, 6, 2, -3, 7, -8, 7],
    "run5": [0, 10, 2, 5, 1, 1, 1, 6, -3, 6],
    "run6": [0, 11, -2, 6, -6, 2, 5, 9, 3, 4]
  },
  "tops": {
    "stand": [0, 6, 1, 13, 4, 3, 5, 0, -3, 2, -2, -1],
    "ready": [3, 5, 6, 11, 6, 2, 9, 2, 1, 1, 4, -1],
    "set": [6, 2, 11, 5, 4, -1, 3, -2, 7, -2, 8, -6],
    "swing1": [2, 6, 4, 12, 6, 3, 9, 6, -3, 4, -3, 0],
    "swing2": [2, 6, 4, 12, 3, 2, 6, 2, 0, 2, 3, 1],
    "swing3": [2, 6, 4, 12, -3, 4, -4, 1, 3, 2, 7, 4],
    "tuck1": [2, 6, 4, 12, 6, 5, 10, 6, -1, 2, 4, 2],
    "tuck2": [2, 6, 4, 12, 6, 4, 10, 4, -1, 2, 4, 3],
    "block": [4, 5, 6, 11, 8, 5, 11, 8, 6, 2, 10, 4],
    "hold": [0, 6, 1, 13, 4, 3, 5, 6, -1, 2, 4, 5],
    "windup": [-1, 6, 0, 13, 4, 6, 7, 8, -6, 7, -8, 12],
    "throw": [2, 6, 3, 13, -2, 3, -3, 0, 7, 7, 11, 8],
    "reach": [1, 6, 1, 13, 6, 9, 10, 13, 5, 6, 9, 11],
    "kick": [-2, 6, -2, 13, 3, 7, 7, 9, -6, 5, -9, 3],
    "place": [3, 5, 6, 11, 7, 2, 10, 0, 5, 1, 9, -1],
    "dive": [6, 2, 11, 6, 11, 1, 16, 1, 9, -1, 14, -1],
    "fall": [5, 4, 10, 8, 9, 2, 13, 0, 5, 0, 9, 0],
    "down": [6, 0, 12, 2, 10, 0, 17, -1, 7, -1, 12, -1],
    "cheer": [0, 6, 0, 13, 7, 10, 8, 17, -6, 10, -7, 17],
    "pump": [0, 6, 0, 13, 6, 5, 8, 10, -6, 7, -7, 13],
    "slump": [1, 6, 4, 11, 3, 2, 3, -2, -1, 2, 0, -2],
    "wave": [0, 6, 1, 13, 5, 6, 10, 6, -5, 6, -10, 6],
    "cross": [0, 6, 1, 13, 4, 3, 0, 4, -2, 3, 3, 4]
  },
  "body": [
    [["chest", "farElbow", 3, "s"], ["farElbow", "farHand", 2, "F"]],
    [["farKnee", "farFoot", 2, "p"], ["hip", "farKnee", 4, "p"], ["farFoot", "shoe"]],
    [["nearKnee", "nearFoot", 2, "N"], ["hip", "nearKnee", 4, "P"], ["nearFoot", "shoe"]],
    [["hip", "hip", 6, "P"], ["waist", "chest", 7, "S"], ["chest", "chest", 8, "S"], ["waist", "shirt"]],
    [["head", "head"]],
    [["nearElbow", "nearHand", 2, "f"], ["chest", "nearElbow", 3, "S"], ["nearElbow", "nearElbow", 3, "N"]]
  ],
  "moves": {
    "stand": [1, "stand stand"],
    "ready": [1, "ready bent"],
    "set": [1, "set crouch"],
    "run": [14, "swing1 run1", "swing2 run2", "swing3 run3", "swing3 run4", "swing2 run5", "swing1 run6"],
    "jog": [9, "swing2 run1", "swing2 run2", "swing2 run3", "swing2 run4", "swing2 run5", "swing2 run6"],
    "carry": [15, "tuck1 run1", "tuck1 run2", "tuck1 run3", "tuck2 run4", "tuck2 run5", "tuck2 run6"],
    "drop": [10, "hold stride", "hold stand"],
    "hold": [1, "hold stride"],
    "block": [7, "block drive1", "block drive2"],
    "windup": [1, "windup stride"],
    "throw": [1, "throw stride"],
    "reach": [14, "reach run1", "reach run2", "reach run3", "reach run4", "reach run5", "reach run6"],
    "leap": [1, "reach jump"],
    "field": [1, "reach stand"],
    "backswing": [1, "kick backswing"],
    "kick": [1, "kick kick"],
    "kneel": [1, "place kneel"],
    "dive": [1, "dive dive"],
    "fall": [1, "fall fall"],
    "down": [1, "down down"],
    "cheer": [4, "pump stand", "cheer jump"],
    "slump": [1, "slump stand"],
    "signal": [1, "cheer stand"],
    "wave": [4, "wave stand", "cross stand"]
  },
  "turf": [
    ["n", 108, 138, 1384, 324],
    ["5", 112, 142, 1376, 316],
    ["Z", 112, 139, 1376, 4],
    ["a", 124, 160, 1352, 290],
    ["w", 194, 189, 1212, 222],
    ["G", 300, 193, 1000, 214],
    ["g", 300, 193, 50, 214, 10, 100],
    ["A", 200, 193, 100, 214],
    ["Z", 1300, 193, 100, 214],
    ["c", 349, 193, 2, 214, 19, 50],
    ["w", 298, 193, 3, 214, 2, 1001],
    ["c", 310, 195, 1, 4, 99, 10],
    ["c", 310, 274, 1, 4, 99, 10],
    ["c", 310, 322, 1, 4, 99, 10],
    ["c", 310, 401, 1, 4, 99, 10]
  ],
  "numbers": [400, 100, 226, 374],
  "words": [
    [0, 250, 300, 60, 196, -90, "E"],
    [1, 1350, 300, 60, 196, 90, "e"],
    [2, 300, 151, 14, 200, 0, "w"],
    [2, 800, 151, 14, 200, 0, "w"],
    [2, 1300, 151, 14, 200, 0, "w"]
  ],
  "props": [["pylon", 253, 190], ["pylon", 147, 404], ["pylon", 353, 190], ["pylon", 247, 404], ["pylon", 1353, 190], ["pylon", 1247, 404], ["pylon", 1453, 190], ["pylon", 1347, 404]],
  "benches": [[0, 560, 180, 11, 21], [1, 950, 180, 11, 21]]
};
