// Checks each text that its parent sends with the peer named on its command line, and answers with the count of findings.
const PEERS = {
  async 'cspell-lib'() {
    const { spellCheckDocument } = await import('cspell-lib');
    const options = { generateSuggestions: false, noConfigSearch: true };
    return async (text) =>
      (await spellCheckDocument({ uri: 'file:///a.txt', languageId: 'plaintext', text }, options, {})).issues.length;
  },
  async 'harper.js'() {
    const [{ LocalLinter }, { binary }] = await Promise.all([import('harper.js'), import('harper.js/binary')]);
    const linter = new LocalLinter({ binary });
    return async (text) => (await linter.lint(text, { language: 'plaintext' })).length;
  },
};

const checker = PEERS[process.argv[2]]();
process.on('message', async (text) => process.send(await (await checker)(text)));
