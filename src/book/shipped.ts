/** Bundlers recognise this form, and copy the file along with the page. */
export const SHIPPED_BOOK = new URL('../../assets/book.bin', import.meta.url);
