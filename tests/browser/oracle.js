// Brute force for the games of the path, on their notation. It knows their rules, and no formula.

const replaced = (items, index, item) => items.map((old, at) => (at === index ? item : old));
const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);
export const numbersOf = (text) => text.split(",").map(Number);

function subtraction(body, allows) {
  const piles = numbersOf(body);
  return piles.flatMap((pile, index) => range(1, pile).filter(allows).map((take) => replaced(piles, index, pile - take).join()));
}

function division(body) {
  const rows = body.split("/");
  const divisors = (number) => range(1, number).filter((divisor) => number % divisor === 0);
  const variants = (row) => numbersOf(row).reduce((starts, number) => starts.flatMap((start) => divisors(number).map((divisor) => [...start, divisor])), [[]]);
  return rows.flatMap((row, index) => variants(row).map(String).filter((other) => other !== row).map((other) => replaced(rows, index, other).join("/")));
}

function flip(body) {
  const [faces, width] = [[...body], body.split("/")[0].length + 1];
  const isPartner = (at, star) => faces[at] !== "/" && (Math.floor(at / width) === Math.floor(star / width) || at % width === star % width);
  const turned = (pair) => faces.map((face, at) => (pair.includes(at) ? 1 - face : face)).join("");
  return faces.flatMap((face, star) => (face === "1" ? range(0, star - 1).filter((at) => isPartner(at, star)).map((at) => turned([at, star])) : []));
}

const RULES = {
  nim: (body) => subtraction(body, () => true),
  batnum: (body, takes) => subtraction(body, (take) => takes.split(",").map((span) => span.split("-")).some((span) => take >= span[0] && take <= span.at(-1))),
  ferguson: (body) => numbersOf(body).flatMap((total) => range(1, total - 1).map((left) => `${left},${total - left}`)),
  division,
  flip,
};

/** Every position one move away. */
export function options(position) {
  const games = position.split("+");
  return games.flatMap((game, index) => {
    const words = game.split(":");
    const bodies = RULES[words[0]](words.at(-1), words[1]);
    return bodies.map((body) => replaced(games, index, [...words.slice(0, -1), body].join(":")).join("+"));
  });
}

const known = new Map();
const remembered = (key, work) => known.get(key) ?? known.set(key, work()).get(key);

/** Whether the player to move loses. */
export const isLost = (position, rule) => remembered(`${rule} ${position}`, () => {
  const next = options(position);
  return next.length === 0 ? rule === "normal" : next.every((option) => !isLost(option, rule));
});

export const value = (position) => remembered(position, () => {
  const reached = options(position).map(value);
  return range(0, reached.length).find((number) => !reached.includes(number));
});
