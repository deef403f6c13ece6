import * as v from 'valibot';
import { Collection } from '../../storage/collection.ts';

/** The lessons that were followed to their end, by id. */
export const finishedLessons = new Collection('lessons', v.literal(true));

/** The address holds the learner's place, so that a reload keeps it. Steps count from 1. */
export function lessonAddress(id: string, step = 1): string {
  return `#/play/lessons?lesson=${id}${step > 1 ? `&step=${step}` : ''}`;
}
