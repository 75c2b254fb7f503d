/** Finds the commonest habit of each form. */
export class Votes {
  readonly #votes = new Map<string, Map<string, number>>();

  add(form: string, habit: string, weight: number): void {
    let votes = this.#votes.get(form);
    if (!votes) {
      votes = new Map();
      this.#votes.set(form, votes);
    }
    votes.set(habit, (votes.get(habit) ?? 0) + weight);
  }

  winners(usual: (form: string) => string): [string, string][] {
    return Array.from(this.#votes, ([form, votes]): [string, string] => [
      form,
      [...votes].reduce((best, rival) => (rival[1] > best[1] ? rival : best))[0],
    ]).filter(([form, habit]) => habit !== usual(form));
  }
}
