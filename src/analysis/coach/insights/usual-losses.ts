// Written by `npm run bench -- usual-losses`, from rated games that people played on eOthello.

/** The discs that each kind of mistake costs in a game, by the mean rating that reviews suggest. */
export const USUAL_LOSSES = [
  { rating: 1318, corner: 17.8, wedge: 1.9, quiet: 111.5, parity: 3.1, reading: 14 },
  { rating: 1427, corner: 13.6, wedge: 2.5, quiet: 91.7, parity: 1.9, reading: 13.5 },
  { rating: 1621, corner: 9.6, wedge: 0.7, quiet: 56, parity: 2.5, reading: 10.6 },
  { rating: 1752, corner: 8.8, wedge: 1, quiet: 38.7, parity: 1.7, reading: 10.9 },
  { rating: 1874, corner: 5.4, wedge: 0.7, quiet: 29, parity: 1.3, reading: 7.1 },
];
