import { createHash } from 'node:crypto';

/** Choices that depend only on the seed and the name, so that one part's timing doesn't change another's choices. */
export function chance(seed, name) {
  let drawn = 0;
  const fraction = () => createHash('sha256').update(`${seed} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    within: (least, most) => least + fraction() * (most - least),
    oneOf: (choices) => choices[between(0, choices.length - 1)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
