import { meritOf, type Trial, type Workbench, writtenProbability } from './trial.ts';

/** The rewrites that are safe at a flagged place and do away with one of its flags, the best first. */
export function fixesAt({ place, rewriters, test }: Workbench): Trial[] {
  const ranked = rewriters
    .flatMap((rewrite) => rewrite(place))
    .flatMap((proposal) => {
      const trial = test(proposal);
      return trial?.silenced.length ? { trial, merit: meritOf(writtenProbability(proposal.rank), trial) } : [];
    })
    .sort((a, b) => b.merit - a.merit);
  return Array.from(Map.groupBy(ranked, ({ trial }) => trial.result.tagged.text).values(), ([{ trial }]) => trial);
}
