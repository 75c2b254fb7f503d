// Globs come from other people's repositories. Compiled to a regular expression, `*a*a*a*a*a*b` can take minutes on
// one name; following every way at once takes the length of the pattern times that of the path.

/** From the places in a path that the pattern so far can reach, those that it can reach next. Both ascend. */
type Step = (path: string, places: readonly number[]) => number[];

const TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\*+|\?|\[[^\][/]+\]|\{[^{}]*\}|\\.|[^*?[{\\]+|./gsu;

/** Whether a whole path, with forward slashes, fits a glob. A backslash takes the next character as it is. */
export function globMatcher(glob: string): (path: string) => boolean {
  const step = sequenceOf(glob.normalize());
  return (path) => {
    const plain = path.normalize();
    return step(plain, [0]).at(-1) === plain.length;
  };
}

/** As in .gitignore: a pattern with no inner slash matches at any depth, and any other from the top. */
export const anchored = (pattern: string): string =>
  pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;

function sequenceOf(glob: string): Step {
  const steps = (glob.match(TOKEN) ?? []).map(stepOf);
  return (path, places) => steps.reduce((now, step) => (now.length > 0 ? step(path, now) : now), [...places]);
}

function stepOf(token: string): Step {
  if (token === '**/') return (path, [first]) => placesFrom(first, path, (at) => at === first || path[at - 1] === '/');
  if (token === '**') return (path, [first]) => placesFrom(first, path, () => true);
  if (token[0] === '*') return star;
  if (token === '?') return character(() => true);
  // Folders such as `[locale]` are common, so a class also stands for itself.
  if (/^\[.+\]$/s.test(token)) return either([character(classOf(token.slice(1, -1))), literal(token)]);
  if (/^\{.*,/s.test(token)) return either(token.slice(1, -1).split(',').map(sequenceOf));
  return literal(token.replace(/^\\(?=.)/s, ''));
}

function placesFrom(first: number, path: string, isReached: (at: number) => boolean): number[] {
  const places = [];
  for (let at = first; at <= path.length; at++) if (isReached(at)) places.push(at);
  return places;
}

const star: Step = (path, places) => {
  let next = 0;
  let isOpen = false;
  return placesFrom(places[0], path, (at) => {
    if (path[at - 1] === '/') isOpen = false;
    if (at === places[next]) [isOpen, next] = [true, next + 1];
    return isOpen;
  });
};

const literal =
  (text: string): Step =>
  (path, places) =>
    places.filter((at) => path.startsWith(text, at)).map((at) => at + text.length);

const character =
  (fits: (character: string) => boolean): Step =>
  (path, places) =>
    places.filter((at) => at < path.length && path[at] !== '/' && fits(path[at])).map((at) => at + 1);

const either =
  (steps: readonly Step[]): Step =>
  (path, places) =>
    [...new Set(steps.flatMap((step) => step(path, places)))].sort((a, b) => a - b);

function classOf(members: string): (character: string) => boolean {
  const isNegated = /^[!^]./.test(members);
  const ranges = [...members.slice(isNegated ? 1 : 0).matchAll(/(.)(?:-(.))?/gs)];
  return (character) => ranges.some(([, low, high = low]) => low <= character && character <= high) !== isNegated;
}
