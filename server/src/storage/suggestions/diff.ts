const CONTEXT_LINES = 3;

/** The hunks of a unified diff. A fix never adds or removes a line, so the two texts' lines pair off. */
export function hunksBetween(before: string, after: string): string {
  const [old, fresh] = [before, after].map((text): string[] => text.match(/[^\n]*\n|[^\n]+$/g) ?? []);
  const hunks: { from: number; to: number }[] = [];
  old.forEach((line, at) => {
    if (line === fresh[at]) return;
    const [from, to] = [Math.max(0, at - CONTEXT_LINES), Math.min(old.length, at + CONTEXT_LINES + 1)];
    const last = hunks.at(-1);
    if (last && from <= last.to) last.to = to;
    else hunks.push({ from, to });
  });
  const marked = (mark: string, line: string) =>
    mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`);
  return hunks
    .flatMap(({ from, to }) => [
      `@@ -${from + 1},${to - from} +${from + 1},${to - from} @@\n`,
      ...old
        .slice(from, to)
        .map((line, i) =>
          line === fresh[from + i] ? marked(' ', line) : marked('-', line) + marked('+', fresh[from + i]),
        ),
    ])
    .join('');
}
