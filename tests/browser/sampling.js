// `./x test` runs a fixed sample of the repetitive cases. `./x test --full` sets NIMSUM_FULL=1, and runs them all.

export const FULL = process.env.NIMSUM_FULL === "1";

/** Every `step`th of `items`, starting at `offset % step`. In a full run, all of them. */
export const sample = (items, step, offset = 0) => items.filter((_, index) => FULL || index % step === offset % step);

/** One of `items`, chosen in rotation by `turn`, as a list. In a full run, all of them. */
export const oneOf = (items, turn) => sample(items, items.length, turn);
