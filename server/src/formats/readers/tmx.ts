import { verbatim } from '../../text/mappedText.ts';
import { joinPieces } from '../prose.ts';
import type { Segment } from '../segment.ts';
import { chooseSides, declaredLanguage, segmentsOf } from '../translation.ts';
import { attribute, child, descendants, type Element } from '../xml/element.ts';
import { contentOf } from '../xml/inline.ts';
import { xmlReader } from '../xml/xmlReader.ts';

export interface Languages {
  readonly source: string | undefined;
  readonly wanted: string | undefined;
}

export interface Variant {
  readonly lang: string | undefined;
  readonly element: Element;
}

export const tmx = xmlReader<Languages>({
  roots: ['tmx'],
  units: ['tu'],
  start: (head, { language }) => ({
    source: declaredLanguage(/\ssrclang\s*=\s*["']([^"']*)/.exec(head)?.[1]),
    wanted: declaredLanguage(language),
  }),
  enter: (scope) => scope,
  segments(unit, { source, wanted }) {
    const variants = descendants(unit, /^tuv$/).flatMap((variant) => {
      const element = child(variant, 'seg');
      return element ? [{ lang: declaredLanguage(attribute(variant, 'lang')), element }] : [];
    });
    const own = attribute(unit, 'srclang');
    const languages = { source: own ? declaredLanguage(own) : source, wanted };
    return segmentsOfVariants(attribute(unit, 'tuid') ?? '', unit.start, variants, languages);
  },
});

/** A segment for each target among the variants of a memory's unit or a glossary's entry. */
export function segmentsOfVariants(
  id: string,
  start: number,
  variants: readonly Variant[],
  languages: Languages,
): Segment[] {
  const { source, targets } = chooseSides(variants, languages.source, languages.wanted);
  const sourceFlows = source ? flowsOf(source.element) : [];
  const sourceLang = source?.lang;
  if (targets.length === 0) return segmentsOf({ id, source: sourceFlows[0], target: verbatim('', start), sourceLang });
  return targets.flatMap(({ lang: targetLang, element }) =>
    flowsOf(element).flatMap((target, i, { length }) => {
      const twin = i === 0 || length === sourceFlows.length ? sourceFlows[i] : undefined;
      return segmentsOf({ id, source: twin, target, sourceLang, targetLang });
    }),
  );
}

/** The element's own text, then that of its sub flows. */
function flowsOf(element: Element) {
  const { pieces, subFlows } = contentOf(element, false);
  const flows = [joinPieces(pieces, element.start).text];
  for (const flow of subFlows) flows.push(joinPieces(contentOf(flow, false).pieces, flow.start).text);
  return flows;
}
