// Defined with `asc --use NAME=1` to build a scalar twin into the search, and so compare the two.
declare const SCALAR_MOVES: bool;
declare const SCALAR_FLIPS: bool;
