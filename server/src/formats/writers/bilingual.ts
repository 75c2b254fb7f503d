/** A text and its translation. Either may be empty. */
export interface TranslationUnit {
  readonly source: string;
  readonly target: string;
}

/** What a writer is given. It yields the file's lines. */
export interface Bilingual<Unit = TranslationUnit> {
  readonly sourceLang: string;
  readonly targetLang: string;
  /** Of the document, or the dictionary, that the units come from. */
  readonly name: string;
  readonly units: Iterable<Unit>;
}
