/** For logs that fold a reply into its request's entry: takes steps in any order, and runs them in order of time. */
export class Timeline {
  readonly #steps: { at: number; step: () => void }[] = [];

  /** Steps at the same time keep their order. */
  add(at: number, step: () => void): void {
    this.#steps.push({ at, step });
  }

  run(): void {
    for (const { step } of this.#steps.sort((a, b) => a.at - b.at)) step();
  }
}
