const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** No sentence runs across these. */
export const BLOCK_TAGS = names(
  'address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption ' +
    'figure footer form h1 h2 h3 h4 h5 h6 head header hr html label legend li main menu nav noscript ol optgroup ' +
    'option p pre section select summary table tbody td textarea tfoot th thead title tr ul',
);

/** These only dress the words inside them. */
export const FORMAT_TAGS = names('a abbr b bdi big cite em font i ins mark q s small span strong sub sup u');

/** Their content is not prose, but takes a word's place in the sentence. */
export const OPAQUE_TAGS = names('code iframe img input kbd math object samp svg tt var');

export const VOID_TAGS = names('area base br col embed hr img input link meta param source track wbr');
