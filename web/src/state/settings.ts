import * as v from 'valibot';
import { stored } from './storage.ts';

export const language = stored(
  'localStorage',
  'language',
  v.picklist(['en', 'ja']),
  navigator.language.startsWith('ja') ? 'ja' : 'en',
);

export const theme = stored(
  'localStorage',
  'theme',
  v.picklist(['system', 'light', 'dark']),
  'system',
);

export const reviewEffort = stored(
  'localStorage',
  'review-effort',
  v.picklist(['quick', 'normal', 'deep']),
  'normal',
);
