export const tmx = (pairs, from = 'en', to = 'it') =>
  `<tmx version="1.4"><header srclang="${from}"/><body>\n${pairs
    .map(
      ([source, target]) =>
        `<tu><tuv xml:lang="${from}"><seg>${source}</seg></tuv><tuv xml:lang="${to}"><seg>${target}</seg></tuv></tu>\n`,
    )
    .join('')}</body></tmx>\n`;

export const xliff = (pairs, from = 'en', to = 'it') =>
  `<xliff version="1.2"><file source-language="${from}" target-language="${to}"><body>\n${pairs
    .map(
      ([source, target], id) =>
        `<trans-unit id="${id}"><source>${source}</source>\n<target>${target}</target></trans-unit>\n`,
    )
    .join('')}</body></file></xliff>\n`;

export const MEMORY = [
  ['The government must solve the problem today.', 'Il governo deve risolvere il problema oggi.'],
  ['The government has a new problem.', 'Il governo ha un nuovo problema.'],
  ['Currently the water is cold.', 'Oggi l’acqua è fredda.'],
  ['The house is currently empty.', 'La casa è oggi vuota.'],
  ['The school is currently closed.', 'La scuola è attualmente chiusa.'],
];
