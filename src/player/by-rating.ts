/**
 * A column's value at any rating, in a table whose rows rise by rating. Between two rows it lies on
 * the line that joins them, and beyond the table it is that of the nearest row.
 */
export function valueAtRating<Column extends string>(
  rows: readonly Record<Column | 'rating', number>[],
  rating: number,
  column: Column,
): number {
  const below = rows.findLast((row) => row.rating <= rating) ?? rows[0];
  const above = rows.find((row) => row.rating > rating) ?? below;
  const share = above === below ? 0 : (rating - below.rating) / (above.rating - below.rating);
  return below[column] + share * (above[column] - below[column]);
}
