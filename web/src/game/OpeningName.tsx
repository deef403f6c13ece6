import type { Game } from 'flipline';
import { findOpening } from 'flipline/analysis';
import type { VNode } from 'preact';
import { language } from '../i18n/language.ts';

/** The name of the last known opening that a game went through. */
export function OpeningName({ game, otherwise }: { game: Game; otherwise: string }): VNode {
  return <span>{findOpening(game)?.name[language.value] ?? otherwise}</span>;
}
