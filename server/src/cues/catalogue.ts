import type { CueName } from '../protocol/findings.ts';
import { adverbCluster } from './catalogue/adverbCluster.ts';
import { articlePreposition } from './catalogue/articlePreposition.ts';
import { calque } from './catalogue/calque.ts';
import { carriedOver } from './catalogue/carriedOver.ts';
import { connective } from './catalogue/connective.ts';
import { falseFriend } from './catalogue/falseFriend.ts';
import { ofChain } from './catalogue/ofChain.ts';
import { overusedFunctionWords } from './catalogue/overusedFunctionWords.ts';
import { overusedPattern } from './catalogue/overusedPattern.ts';
import { overusedPhrase } from './catalogue/overusedPhrase.ts';
import { passive } from './catalogue/passive.ts';
import { possessive } from './catalogue/possessive.ts';
import { progressive } from './catalogue/progressive.ts';
import { subjectPronoun } from './catalogue/subjectPronoun.ts';
import { wordForWord } from './catalogue/wordForWord.ts';
import type { Cue } from './cue.ts';

/** Where findings overlap, the cue that stands first here names the merged one. */
const CUES_BY_PRIORITY = [
  calque,
  falseFriend,
  wordForWord,
  carriedOver,
  subjectPronoun,
  possessive,
  progressive,
  passive,
  articlePreposition,
  adverbCluster,
  ofChain,
  connective,
  overusedPhrase,
  overusedPattern,
  overusedFunctionWords,
];

export const CATALOGUE = Object.fromEntries(CUES_BY_PRIORITY.map((cue) => [cue.name, cue])) as Record<CueName, Cue>;

export const MINED_CUES = [overusedPhrase, overusedPattern, overusedFunctionWords];

export const priorityOf = (name: CueName): number => CUES_BY_PRIORITY.indexOf(CATALOGUE[name]);
