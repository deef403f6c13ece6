export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One topic's words in every language. English gives the shape, so a missing word is a type error. */
export type Translated<Words> = Readonly<Record<Language, Words>>;
