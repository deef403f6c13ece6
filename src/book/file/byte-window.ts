export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A window on a stream of bytes, so that a file of any length takes little memory. */
export class ByteWindow {
  view: DataView = new DataView(new ArrayBuffer(0));
  /** Where the unread bytes begin in `view`. */
  at = 0;
  /** How many bytes have come from the stream. */
  end = 0;
  readonly #chunks: AsyncIterator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  get rest(): Uint8Array {
    return new Uint8Array(this.view.buffer, this.at);
  }

  /** Where the unread bytes begin in the stream. */
  get offset(): number {
    return this.end - this.view.byteLength + this.at;
  }

  has(count: number): boolean {
    return this.at + count <= this.view.byteLength;
  }

  /** Reads on until `count` bytes are unread. Returns false if the stream ends first. */
  async fill(count: number): Promise<boolean> {
    const parts = [this.rest];
    let length = parts[0].length;
    while (length < count) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      parts.push(value);
      length += value.length;
      this.end += value.length;
    }
    const bytes = new Uint8Array(length);
    let at = 0;
    for (const part of parts) {
      bytes.set(part, at);
      at += part.length;
    }
    this.view = viewOf(bytes);
    this.at = 0;
    return length >= count;
  }
}
