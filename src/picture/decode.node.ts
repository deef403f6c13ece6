import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { checkPicture, damaged } from './file.ts';
import type { Pixels } from './pixels.ts';

const compile = async (path: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve(path)));

let jpegCodec: Promise<WebAssembly.Module> | undefined;

async function decodeJpeg(bytes: ArrayBuffer): Promise<Pixels> {
  const { default: decode, init } = await import('@jsquash/jpeg/decode.js');
  jpegCodec ??= compile('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm');
  const codec = await jpegCodec;
  // A new instance for each file, as one that has met a damaged file cannot be used again.
  const complaints: string[] = [];
  await init({
    instantiateWasm: (
      imports: WebAssembly.Imports,
      ready: (made: WebAssembly.Instance) => void,
    ) => {
      const instance = new WebAssembly.Instance(codec, imports);
      ready(instance);
      return instance.exports;
    },
    printErr: (text: string) => complaints.push(text),
    quit: () => {
      throw new Error(complaints.join('; '));
    },
  });
  const pixels = await decode(bytes, { preserveOrientation: true });
  // The decoder fills what is missing with grey, and only warns.
  if (complaints.some((text) => /premature end/i.test(text))) throw new Error('it is cut short');
  return pixels;
}

async function decodePng(bytes: ArrayBuffer): Promise<Pixels> {
  const { decode, init } = await import('@jsquash/png/decode.js');
  await init(compile('@jsquash/png/codec/pkg/squoosh_png_bg.wasm'));
  return decode(bytes);
}

/** A PNG or JPEG file's pixels, the right way up. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const type = checkPicture(bytes, ['png', 'jpeg']);
  return (type === 'png' ? decodePng : decodeJpeg)(new Uint8Array(bytes).buffer).catch(damaged);
}
