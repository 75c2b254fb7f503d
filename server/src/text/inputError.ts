/** Input that the product cannot use. Its message is meant for the user, and is shown with no stack trace. */
export class InputError extends Error {}
