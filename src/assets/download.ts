/** Hears how many bytes have come, and of how many if the server says. */
export type OnDownload = (loaded: number, total: number | undefined) => void;

type Bytes = Uint8Array<ArrayBuffer>;

const LONGEST_SILENCE_SECONDS = 60;
const RETRY_MS = 500;
const HTML_START = /^\s*<(!doctype )?html/i;
/** Hosts of single-page apps, and Vite's dev server, answer every unknown path with their page. */
const HTML_INSTEAD =
  'the server sent a web page in its place, so the file is not at that address. ' +
  "Under the dev server of Vite 7, add 'flipline' to optimizeDeps.exclude (see docs/embedding.md)";

/** A failure that may pass: a busy server, or a wrong answer in the browser's cache. */
class PassingFailure extends Error {}

/** Rejects, with a message that names the address, if the file fails or stops coming. */
export async function download(url: string | URL, onDownload?: OnDownload): Promise<Bytes> {
  try {
    return await attempt(url, 'default', onDownload).catch(async (error) => {
      if (!(error instanceof PassingFailure)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return attempt(url, 'reload', onDownload);
    });
  } catch (cause) {
    throw new Error(`cannot load ${url}: ${(cause as Error).message}`, { cause });
  }
}

async function attempt(
  url: string | URL,
  cache: RequestCache,
  onDownload?: OnDownload,
): Promise<Bytes> {
  const controller = new AbortController();
  const giveUp = (): void =>
    controller.abort(new Error(`nothing came for ${LONGEST_SILENCE_SECONDS} seconds`));
  let timer = setTimeout(giveUp, LONGEST_SILENCE_SECONDS * 1000);
  try {
    const { ok, status, headers, body } = await fetch(url, { cache, signal: controller.signal });
    const Failure = status >= 500 || status === 429 ? PassingFailure : Error;
    if (!ok) throw new Failure(`the server answered ${status}`);
    const total = Number(headers.get('Content-Length'));
    const chunks: Bytes[] = [];
    const reader = body?.getReader();
    let loaded = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, LONGEST_SILENCE_SECONDS * 1000);
      chunks.push(read.value);
      loaded += read.value.length;
      // A server that compresses the file gives the compressed length.
      onDownload?.(loaded, total >= loaded ? total : undefined);
    }
    const file = new Blob(chunks);
    if (HTML_START.test(await file.slice(0, 100).text())) throw new PassingFailure(HTML_INSTEAD);
    return new Uint8Array(await file.arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
