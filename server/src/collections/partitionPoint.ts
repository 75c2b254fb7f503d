/** How many of the indexes below `length` pass a test that the first ones pass and the rest fail. */
export function partitionPoint(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
