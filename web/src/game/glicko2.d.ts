/** As much of the package as the app uses. It has no types of its own. */
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
  }
  export class Glicko2 {
    makePlayer(rating: number, deviation: number): Player;
    updateRatings(matches: [Player, Player, score: number][]): void;
  }
}
