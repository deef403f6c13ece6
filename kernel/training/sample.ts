/** A position and what it is worth to the side to move, in score units. @unmanaged */
export class Sample {
  own: u64 = 0;
  opponent: u64 = 0;
  score: i16 = 0;
}

const SAMPLE_BYTES = offsetof<Sample>();

/** @inline */
export function sampleAt(samples: usize, place: i32): Sample {
  return changetype<Sample>(samples + usize(place) * SAMPLE_BYTES);
}
