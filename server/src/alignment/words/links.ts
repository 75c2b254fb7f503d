import type { Grid, Link } from './grid.ts';

/** Of the product of the two directions' probabilities. */
const LEAST_AGREEMENT = 0.09;
/** How sure one direction must be that a word left over goes with the word after it, as an article does, or before it. */
const LEAST_TO_LEAD = 0.25;
const LEAST_TO_FOLLOW = 0.5;
const LEAST_FAR_LIFT = 200;
/** How many times stronger than any other of either word a far link must be. */
const LEAST_FAR_LEAD = 3;

/** Decides the links of a grid that has been inferred, in the order of the source words and then of the target words. */
export function chooseLinks(grid: Grid): Link[] {
  const { source, target, picksTarget, picksSource, lifts } = grid;
  const rows = source.length;
  const columns = target.length;
  const agreed: number[] = [];
  const isSourceLinked = new Uint8Array(rows);
  const isTargetLinked = new Uint8Array(columns);
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      if (picksTarget[cell] * picksSource[j * rows + i] <= LEAST_AGREEMENT) continue;
      agreed.push(cell);
      isSourceLinked[i] = isTargetLinked[j] = 1;
    }
  }

  const cells = new Set(agreed);
  for (const cell of agreed) {
    const [i, j] = [Math.floor(cell / columns), cell % columns];
    if (!source.letterPairs(i) || !target.letterPairs(j)) continue;
    for (let step = -1; step <= 1; step += 2) {
      const least = step < 0 ? LEAST_TO_LEAD : LEAST_TO_FOLLOW;
      if (isSourceLinked[i + step] === 0 && source.letterPairs(i + step)) {
        if (picksTarget[cell + step * columns] > least) cells.add(cell + step * columns);
      }
      if (isTargetLinked[j + step] === 0 && target.letterPairs(j + step)) {
        if (picksSource[(j + step) * rows + i] > least) cells.add(cell + step);
      }
    }
  }

  // The walks can miss a word that has moved far, as the participle in "hat ein Auto gekauft" has.
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      if (lifts[cell] < LEAST_FAR_LIFT || (isSourceLinked[i] && isTargetLinked[j])) continue;
      if (standsOut(grid, i, j)) cells.add(cell);
    }
  }
  return Array.from(Int32Array.from(cells).sort(), (cell) => [Math.floor(cell / columns), cell % columns]);
}

function standsOut({ source, target, lifts }: Grid, i: number, j: number): boolean {
  const most = lifts[i * target.length + j] / LEAST_FAR_LEAD;
  for (let row = 0; row < source.length; row++) if (row !== i && lifts[row * target.length + j] > most) return false;
  for (let column = 0; column < target.length; column++) {
    if (column !== j && lifts[i * target.length + column] > most) return false;
  }
  return true;
}
