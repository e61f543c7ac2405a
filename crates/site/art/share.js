// Prints the picture for share previews. It has no words, so it suits any name and language.
// From a folder of assets that `fairdeal site` wrote:
//   node crates/site/art/share.js DIR/app-*/ | rsvg-convert -o crates/site/assets/share.png
import { readFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";

const faces = readFileSync(path.join(process.argv[2], "en/deck-classic.txt"), "utf8").split("\n");
const HAND = [37, 40, 46, 51, 2];

const cards = HAND.map((index, place) => {
  const ink = [1, 2].includes(index % 4) ? "#c41e2f" : "#1b1d24";
  return `<g transform="translate(600 1400)rotate(${(place - 2) * 9.5})translate(-130 -1310)scale(2.6)" fill="${ink}" color="${ink}">
    <rect x="-1.5" y=".5" width="102" height="141" rx="8" fill="#0004"/>
    <rect width="100" height="140" rx="7" fill="#fffdf8" stroke="#0005" stroke-width=".4"/>${faces[index]}</g>`;
});

console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
  <rect width="1200" height="630" fill="#195d43"/>${cards.join("")}
</svg>`);
