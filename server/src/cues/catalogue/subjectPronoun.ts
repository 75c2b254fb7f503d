import { type Cue, countTokens, type Site } from '../cue.ts';

/**
 * Where a language drops its subjects, an overt one that does no work. Elsewhere every subject pronoun counts, and
 * only their density tells.
 */
export const subjectPronoun: Cue = {
  name: 'subject-pronoun',
  firing: 'rate',
  advice: 'The verb already shows who is meant: drop the pronoun, unless you want the emphasis.',
  weigh(site) {
    const repeats = countTokens(site.sentence.from, site.from, (token) => site.form(token) === site.form(site.from));
    if (!site.dropsSubjects) return 1 + repeats;

    const verb = finiteVerb(site, site.to, site.sentence.to);
    if (verb === undefined || isContrasted(site) || isAmbiguousAlone(site, verb)) return 0;
    const previous = finiteVerb(site, site.from - 1, -1);
    if (previous === undefined) return 1;
    return agree(site, previous, verb) ? 2 + repeats : 0;
  },
};

/** The first finite verb on the way from one token towards another. */
function finiteVerb(site: Site, start: number, stop: number): number | undefined {
  for (let token = start; token !== stop; token += Math.sign(stop - start)) {
    if (site.tag(token).features.VerbForm === 'Fin') return token;
  }
  return undefined;
}

function isContrasted(site: Site): boolean {
  const isOtherSubject = (token: number) => site.is('subject', token) && site.form(token) !== site.form(site.from);
  return (
    site.tag(Math.max(site.from - 1, 0)).pos === 'ADP' ||
    site.is('focus', site.from - 1) ||
    countTokens(site.sentence.from, site.sentence.to, isOtherSubject) > 0
  );
}

/** The persons of a singular subjunctive sound alike, so there the pronoun is needed. */
function isAmbiguousAlone(site: Site, verb: number): boolean {
  const { Mood, Number: number } = site.tag(verb).features;
  return (Mood === 'Sub' && number !== 'Plur') || site.is('subjunctive', verb);
}

/** Verbs that differ in person or number show a change of subject, which a pronoun rightly marks. */
function agree(site: Site, a: number, b: number): boolean {
  const [first, second] = [site.tag(a).features, site.tag(b).features];
  return first.Person === second.Person && first.Number === second.Number;
}
