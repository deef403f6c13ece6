import { ENDINGS } from './endings.ts';
import type { Lesson } from './lesson.ts';
import { RULES } from './rules.ts';
import { STRATEGY } from './strategy.ts';

export const COURSE: Lesson[] = [...RULES, ...STRATEGY, ...ENDINGS];
