/** Caches a test of a field, since an archive repeats a few thousand names. `null` always fails. */
export function remembering(test: (field: string) => boolean): (field: string | null) => boolean {
  const answers = new Map<string | null, boolean>([[null, false]]);
  return (field) => {
    const answer = answers.get(field) ?? test(field ?? '');
    answers.set(field, answer);
    return answer;
  };
}
