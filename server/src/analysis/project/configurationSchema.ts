import * as z from 'zod/mini';
import { CUES, GENRES, SENSITIVITIES } from '../../protocol/findings.ts';
import { SEVERITIES } from '../../protocol/requests.ts';
import { CUE_NAMES, LANGUAGE_SETTING } from './settings.ts';

const setting = <Type extends z.ZodMiniType>(type: Type, description: string) =>
  z.optional(type).check(z.describe(description));

const path = z.string().check(z.minLength(1, 'a path'));
const globs = z.array(z.string().check(z.regex(/^[^!]/, 'a pattern such as "docs/**", with no leading "!"')));

const settings = {
  language: setting(
    z.string().check(z.regex(LANGUAGE_SETTING, 'a language tag such as "it" or "pt-BR", or "auto"')),
    'The language of the text, such as "it" or "pt-BR". It wins over what a file declares; "auto" leaves it to the file.',
  ),
  genre: setting(z.enum([...GENRES, 'auto']), 'The kind of text to compare with; "auto" tells it from the text.'),
  reference: setting(
    path,
    'A folder of native texts of your own genre, which sets the baseline for verdicts and rates.',
  ),
  model: setting(path, 'A model trained on your own corpus, used instead of the bundled one for its language.'),
  sensitivity: setting(z.enum(SENSITIVITIES), 'How readily findings are shown. The default is "normal".'),
  severity: setting(
    z.enum(SEVERITIES),
    'The severity of findings. The default is "information"; "hint" keeps them out of the Problems panel.',
  ),
  cues: setting(
    z.strictObject(
      Object.fromEntries(CUE_NAMES.map((cue) => [cue, setting(z.enum([...SEVERITIES, 'off']), CUES[cue])])),
    ),
    'A severity, or "off", for single cues.',
  ),
  calques: setting(z.array(path), 'Your own calque lists, used beside the bundled ones.'),
  glossaries: setting(z.array(path), 'TBX files whose terms are never flagged.'),
  memories: setting(
    z.array(path),
    'Your translation memories (TMX, XLIFF, PO, TSV), for precedent, matches and the concordance.',
  ),
  dictionaries: setting(
    z.array(path),
    'Your own dictionaries, used beside the bundled ones for highlights, hovers and the alignment panel.',
  ),
};

export const configurationSchema = z
  .strictObject({
    $schema: z.optional(z.string()),
    version: setting(z.literal(1), 'The version of this file format.'),
    ...settings,
    exclude: setting(globs, 'Files and folders that are not checked.'),
    overrides: setting(
      z.array(
        z.strictObject({ files: globs.check(z.describe('The files that these settings are for.')), ...settings }),
      ),
      'Settings for some files only. Where several match, a later one wins.',
    ),
  })
  .check(
    z.meta({ title: 'Translationese configuration', description: "Paths and patterns start from this file's folder." }),
  );
