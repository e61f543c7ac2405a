// What a game can do without: quiet tones, and the cascade of cards after a win.

/** @type {Record<string, number[]>} */
const PITCHES = { place: [330], foundation: [659], refusal: [165], win: [523, 659, 784, 1047] };
const VOLUME = 0.06;
const NOTE_SECONDS = 0.12;

/** Milliseconds between one card's leaving and the next's, and between a card's imprints. */
const LAUNCH_GAP = 70;
const IMPRINT_GAP = 18;
const RANKS = "A23456789TJQK";
const SUITS = "CDHS";

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} sound */
function play(sound) {
  const context = (audio ??= new AudioContext());
  // A call, or a switch of apps, leaves an iPhone's audio stopped until it is resumed.
  if (context.state !== "running") context.resume().catch(() => {});
  PITCHES[sound].forEach((pitch, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [tone, fade] = [new OscillatorNode(context, { frequency: pitch }), new GainNode(context)];
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  });
}

/**
 * Paints a card's shapes. An SVG picture would need an address, which the security policy forbids.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} shape
 * @param {Record<string, string>} inherited
 */
function paint(pen, shape, inherited) {
  const own = { ...inherited, ...Object.fromEntries([...shape.attributes].map(({ name, value }) => [name, value])) };
  const colour = (/** @type {string} */ name) => (own[name] === "currentColor" ? own.color : own[name]);
  pen.save();
  const matrix = /** @type {SVGGraphicsElement} */ (shape).transform.baseVal.consolidate()?.matrix;
  if (matrix) pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  const path = new Path2D(own.d);
  if (own.r) path.arc(Number(own.cx ?? 0), Number(own.cy ?? 0), Number(own.r), 0, 2 * Math.PI);
  pen.fillStyle = colour("fill");
  pen.strokeStyle = colour("stroke");
  pen.lineWidth = Number(own["stroke-width"] ?? 1);
  pen.lineJoin = "round";
  pen.setLineDash(own["stroke-dasharray"]?.split(" ").map(Number) ?? []);
  if (own.fill !== "none") pen.fill(path, own["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
  if (own.stroke !== "none") pen.stroke(path);
  if (shape instanceof SVGTextElement) {
    pen.font = `bold ${own["font-size"]}px sans-serif`;
    pen.textAlign = "center";
    pen.fillText(shape.textContent, Number(own.x), Number(own.y));
  }
  for (const child of shape.children) if (child.getAttribute("opacity") !== "0") paint(pen, child, own);
  pen.restore();
}

/**
 * @param {number} width
 * @param {number} height
 */
function sheet(width, height) {
  const canvas = document.createElement("canvas");
  const sharpness = Math.min(devicePixelRatio, 2);
  [canvas.width, canvas.height] = [width * sharpness, height * sharpness];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(sharpness, sharpness);
  return pen;
}

/**
 * A card that looks like `top`, with another face.
 * @param {HTMLElement} top
 * @param {string} face
 */
function picture(top, face) {
  const { color, backgroundColor } = getComputedStyle(top.querySelector(".paper") ?? top);
  const pen = sheet(top.offsetWidth, top.offsetHeight);
  pen.scale(top.offsetWidth / 100, top.offsetHeight / 140);
  pen.roundRect(0.7, 0.7, 98.6, 138.6, 7);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [backgroundColor, "#0007", 1.4];
  pen.fill();
  pen.stroke();
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  group.innerHTML = face;
  paint(pen, group, { color, fill: "currentColor", stroke: "none" });
  return pen.canvas;
}

/**
 * The card that leaves at `turn`, thrown from its foundation. Speeds are pixels a millisecond.
 * @param {number} turn
 * @param {string[]} faces
 */
function thrown(turn, faces) {
  const suit = turn % 4;
  const top = /** @type {HTMLElement} */ (document.querySelector(`[data-in="F${SUITS[suit]}"]`));
  const rank = (RANKS.indexOf(top.dataset.card?.[0] ?? "K") + 13 - Math.floor(turn / 4)) % 13;
  const { x, y, width, height } = top.getBoundingClientRect();
  const across = (0.3 + Math.random() * 0.45) * (innerWidth / 1000) * (Math.random() < x / innerWidth ? -1 : 1);
  const down = -Math.random() * (innerHeight / 1400);
  return { image: picture(top, faces[rank * 4 + suit]), x, y, width, height, across, down };
}

/** @param {string[]} faces */
async function cascade(faces) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pen = sheet(innerWidth, innerHeight);
  const over = new AbortController();
  over.signal.onabort = () => pen.canvas.remove();
  // The canvas takes the whole of the tap that skips it, so that tap presses nothing underneath.
  pen.canvas.onclick = () => over.abort();
  for (const name of ["keydown", "resize", "popstate"]) addEventListener(name, () => over.abort(), over);
  pen.canvas.className = "cascade";
  pen.canvas.ariaHidden = "true";
  document.body.append(pen.canvas);
  const flights = document.querySelector(".table")?.getAnimations({ subtree: true }) ?? [];
  await Promise.allSettled(flights.map((flight) => flight.finished));

  /** @type {ReturnType<typeof thrown>[]} */
  let flying = [];
  const gravity = innerHeight / 230_000;
  for (let [turn, drawn, start] = [0, 0, performance.now()]; turn < 52 || flying.length > 0;) {
    const now = (await new Promise(requestAnimationFrame)) - start;
    if (over.signal.aborted || !document.querySelector(".win")) break;
    // A slow frame is not caught up on, so the cascade never holds the page up.
    for (drawn = Math.max(drawn, now - 3 * IMPRINT_GAP); drawn < now; drawn += IMPRINT_GAP) {
      if (turn < 52 && turn * LAUNCH_GAP <= drawn) flying.push(thrown(turn++, faces));
      for (const card of flying) {
        card.down += gravity * IMPRINT_GAP;
        card.x += card.across * IMPRINT_GAP;
        card.y = Math.min(card.y + card.down * IMPRINT_GAP, innerHeight - card.height);
        if (card.y === innerHeight - card.height) card.down *= -0.78;
        pen.drawImage(card.image, card.x, card.y, card.width, card.height);
      }
    }
    flying = flying.filter((card) => card.x > -card.width && card.x < innerWidth);
  }
  await pen.canvas.animate({ opacity: [1, 0] }, 350).finished;
  over.abort();
}

const detail = (/** @type {Event} */ event) => /** @type {CustomEvent<string>} */ (event).detail;
document.addEventListener("fairdeal:sound", (event) => play(detail(event)));
document.addEventListener("fairdeal:celebrate", (event) => cascade(detail(event).split("\n")));
