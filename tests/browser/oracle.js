// Brute force for the games of the path, on their notation. It knows their rules, and no formula.

const replaced = (items, index, item) => items.map((old, at) => (at === index ? item : old));
const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);
export const numbersOf = (text) => text.split(",").map(Number);
export const pairsOf = (text) =>
  text
    .split(",")
    .filter((pair) => pair.includes("-"))
    .map((pair) => pair.split("-").map(Number));

function subtraction(body, allows) {
  const piles = numbersOf(body);
  return piles.flatMap((pile, index) =>
    range(1, pile)
      .filter(allows)
      .map((take) => replaced(piles, index, pile - take).join()),
  );
}

function division(body) {
  const rows = body.split("/");
  const divisors = (number) => range(1, number).filter((divisor) => number % divisor === 0);
  const variants = (row) =>
    numbersOf(row).reduce(
      (starts, number) => starts.flatMap((start) => divisors(number).map((divisor) => [...start, divisor])),
      [[]],
    );
  return rows.flatMap((row, index) =>
    variants(row)
      .map(String)
      .filter((other) => other !== row)
      .map((other) => replaced(rows, index, other).join("/")),
  );
}

function flip(body) {
  const [faces, width] = [[...body], body.split("/")[0].length + 1];
  const isPartner = (at, star) =>
    faces[at] !== "/" && (Math.floor(at / width) === Math.floor(star / width) || at % width === star % width);
  const turned = (pair) => faces.map((face, at) => (pair.includes(at) ? 1 - face : face)).join("");
  return faces.flatMap((face, star) =>
    face === "1"
      ? range(0, star - 1)
          .filter((at) => isPartner(at, star))
          .map((at) => turned([at, star]))
      : [],
  );
}

function chomp(body) {
  const rows = numbersOf(body);
  const bitten = (top, left) =>
    rows
      .map((length, row) => (row < top ? length : Math.min(length, left)))
      .filter(Boolean)
      .join();
  return rows.flatMap((length, row) => range(row === 0 ? 1 : 0, length - 1).map((column) => bitten(row, column)));
}

function fibonacci(body) {
  const [pile, most = pile - 1] = numbersOf(body);
  return range(1, Math.min(pile, most)).map((take) => `${pile - take},${2 * take}`);
}

function staircase(body) {
  const steps = numbersOf(body);
  return steps.flatMap((stones, step) =>
    range(1, stones).map((count) =>
      replaced(replaced(steps, step, stones - count), step - 1, steps[step - 1] + count).join(),
    ),
  );
}

/** The edges that remain once the edge at `index` is cut. */
export function afterCut(body, index) {
  const left = pairsOf(body).filter((_, at) => at !== index);
  const held = new Set([0]);
  for (const point of held)
    left
      .filter((edge) => edge.includes(point))
      .flat()
      .forEach((end) => held.add(end));
  return (
    left
      .filter(([end]) => held.has(end))
      .map((edge) => edge.join("-"))
      .join() || "0"
  );
}

/** Tries every set of coins whose rightmost is a head. */
const coins = (allows) => (body) => {
  const faces = [...body];
  const sets = faces.reduce((sets, _, coin) => sets.flatMap((set) => [set, [...set, coin]]), [[]]);
  return sets
    .filter((set) => faces[set.at(-1)] === "1" && allows(set))
    .map((set) => faces.map((face, at) => (set.includes(at) ? 1 - face : face)).join(""));
};

function moore(body, most) {
  const reached = range(1, most).reduce((bodies) => bodies.flatMap((each) => [each, ...RULES.nim(each)]), [body]);
  return [...new Set(reached)].filter((other) => other !== body);
}

/** Replaces each number in turn by each of the results that `rule` gives for it. */
const eachNumber = (body, rule) =>
  numbersOf(body).flatMap((number, index, all) => rule(number).map((other) => replaced(all, index, other).join()));

const RULES = {
  nim: (body) => subtraction(body, () => true),
  batnum: (body, takes) =>
    subtraction(body, (take) =>
      takes
        .split(",")
        .map((span) => span.split("-"))
        .some((span) => take >= span[0] && take <= span.at(-1)),
    ),
  ferguson: (body) => numbersOf(body).flatMap((total) => range(1, total - 1).map((left) => `${left},${total - left}`)),
  division,
  flip,
  chomp,
  fibonacci,
  staircase,
  hackenbush: (body) => pairsOf(body).map((_, index) => afterCut(body, index)),
  turtles: coins((set) => set.length <= 2),
  mock: coins((set) => set.length <= 3),
  ruler: coins((set) => set.at(-1) - set[0] === set.length - 1),
  moore,
  lasker: (body) =>
    eachNumber(body, (pile) => [...range(0, pile - 1), ...range(1, pile - 1).map((left) => [left, pile - left])]),
  graph: (body, arrows) =>
    eachNumber(body, (node) =>
      pairsOf(arrows)
        .filter(([from]) => from === node)
        .map(([, to]) => to),
    ),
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
export const isLost = (position, rule) =>
  remembered(`${rule} ${position}`, () => {
    const next = options(position);
    return next.length === 0 ? rule === "normal" : next.every((option) => !isLost(option, rule));
  });

export const value = (position) =>
  remembered(position, () => {
    const reached = options(position).map(value);
    return range(0, reached.length).find((number) => !reached.includes(number));
  });
