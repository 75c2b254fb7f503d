// A rewrite turns a form into its lemma. It is three fields between tabs: an infix to drop (the "ge" of "aufgebaut"),
// an ending to strip, and an ending to add.

export const UNCHANGED = '\t\t';

export interface Rewrite {
  readonly infix: string;
  readonly strip: string;
  readonly append: string;
}

export function parseRewrite(rewrite: string): Rewrite {
  const [infix, strip, append] = rewrite.split('\t');
  return { infix, strip, append };
}

/** The shortest rewrite from `form` to `lemma`. */
export function rewriteBetween(form: string, lemma: string, infixes: readonly string[] = []): string {
  const rewrites = ['', ...infixes.filter((infix) => form.includes(infix))].map((infix) => {
    const stem = form.replace(infix, '');
    let shared = 0;
    while (shared < stem.length && stem[shared] === lemma[shared]) shared++;
    return `${infix}\t${stem.slice(shared)}\t${lemma.slice(shared)}`;
  });
  return rewrites.reduce((best, rewrite) => (rewrite.length < best.length ? rewrite : best));
}

/** Undefined where the rewrite does not fit the form. */
export function applyRewrite({ infix, strip, append }: Rewrite, form: string): string | undefined {
  const stem = infix ? form.replace(infix, '') : form;
  if ((infix && stem === form) || !stem.endsWith(strip)) return undefined;
  return stem.slice(0, stem.length - strip.length) + append || undefined;
}
