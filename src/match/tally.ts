/** A match's results as running counts, so that summing up after each game costs no more than the first. */
export class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  /** The sum of the margins. */
  discs = 0;
  /** How many openings gave 0, ½, 1, 1½ and 2 points from their two games. */
  readonly pairs = [0, 0, 0, 0, 0];
  /** The points of a game whose partner is yet to be played. */
  unpaired: number | undefined;

  get games(): number {
    return this.wins + this.draws + this.losses;
  }

  /** Counts a game by its margin in discs. The two games of an opening come one after the other. */
  add(margin: number): void {
    if (margin > 0) this.wins++;
    else if (margin < 0) this.losses++;
    else this.draws++;
    this.discs += margin;
    const points = (Math.sign(margin) + 1) / 2;
    if (this.unpaired === undefined) {
      this.unpaired = points;
    } else {
      this.pairs[2 * (this.unpaired + points)]++;
      this.unpaired = undefined;
    }
  }
}
