/** From the extension to a panel's page. */
export type ToPage<State> = { readonly state: State } | { readonly error: string };

/** From a panel's page to the extension. A page says `ready` each time it loads. */
export type FromPage<Action> = 'ready' | { readonly action: Action };
