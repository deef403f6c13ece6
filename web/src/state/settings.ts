import * as v from 'valibot';
import { stored } from '../storage/stored.ts';

export const theme = stored(
  'localStorage',
  'theme',
  v.picklist(['system', 'light', 'dark']),
  'system',
);
