// The two files of @sabaki/sgf that import no Node module. The package has no types of its own.

declare module '@sabaki/sgf/src/tokenize.js' {
  export interface Token {
    type: 'parenthesis' | 'semicolon' | 'prop_ident' | 'c_value_type' | 'invalid';
    value: string;
    pos: number;
  }
  export function tokenizeIter(text: string): Iterable<Token>;
}

declare module '@sabaki/sgf/src/helper.js' {
  export function unescapeString(text: string): string;
  export function parseCompressedVertices(text: string): [x: number, y: number][];
}
