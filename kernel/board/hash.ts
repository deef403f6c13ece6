/** Mixes a position into 64 bits, of which the high ones are the best. @inline */
export function hashOf(own: u64, opponent: u64): u64 {
  // A product moves each bit's influence upwards only, so the high half is folded down first.
  return (
    (own ^ (own >> 29)) * 0x9e3779b97f4a7c15 + (opponent ^ (opponent >> 31)) * 0xc2b2ae3d27d4eb4f
  );
}
