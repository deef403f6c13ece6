const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));

/**
 * The square that a key moves the focus to, or `undefined` for any other key.
 * A letter picks the column and a digit the row, so typing "f5" goes to f5. A digit that follows
 * another, `keyBefore`, picks a row from 10 on.
 */
export function squareAfterKey(
  key: string,
  keyBefore: string,
  index: number,
  size: number,
): number | undefined {
  const x = index % size;
  const y = Math.floor(index / size);
  const at = (column: number, row: number): number => clamp(row, size) * size + clamp(column, size);
  const steps: Record<string, number> = {
    ArrowLeft: at(x - 1, y),
    ArrowRight: at(x + 1, y),
    ArrowUp: at(x, y - 1),
    ArrowDown: at(x, y + 1),
    Home: at(0, y),
    End: at(size, y),
    PageUp: at(x, 0),
    PageDown: at(x, size),
  };
  const row = [keyBefore + key, key].find(
    (text) => /^[1-9]\d?$/.test(text) && Number(text) <= size,
  );
  if (row) return at(x, Number(row) - 1);
  if (/^[a-z]$/i.test(key)) {
    const column = key.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
    return column < size ? at(column, y) : undefined;
  }
  return steps[key];
}
