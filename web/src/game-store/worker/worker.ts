// Holds the games, off the page's thread: an archive takes seconds to read and to store.
import { expose } from 'comlink';
import { store } from './store.ts';

expose(store);
void store.tidy();
