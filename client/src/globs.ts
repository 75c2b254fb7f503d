const inAnyCase = (text: string): string => text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** The editor's patterns tell `JOB.XLF` from `job.xlf`; the server does not. */
export const anyFileEnding = (endings: readonly string[]): string => `**/*.{${endings.map(inAnyCase).join(',')}}`;
