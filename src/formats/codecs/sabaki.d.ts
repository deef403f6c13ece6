// The one file of @sabaki/sgf that imports nothing. The package has no types of its own.

declare module '@sabaki/sgf/src/helper.js' {
  export function unescapeString(text: string): string;
  export function parseCompressedVertices(text: string): [x: number, y: number][];
}
