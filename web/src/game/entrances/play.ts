import type { Side } from 'flipline';
import { entrance } from '../../state/entrance.ts';
import type { Line } from '../line.ts';

/** Starts a game where a line ends. The user has the side to move, and can change that. */
export const playOn = entrance<[line: Line]>();

/** Starts a game in which the computer opens as a player, or the games of a source, did. */
export const sparWith = entrance<[partner: { player?: string; source?: string }, side?: Side]>();

/** Goes to the board, past the welcome that a first visit shows. */
export const startPlaying = entrance<[]>();
