/** The shipped book's file, for Node. A page finds it with `locate`. */
export const SHIPPED_BOOK = new URL('../../assets/book.bin', import.meta.url);
