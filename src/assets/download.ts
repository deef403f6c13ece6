/** Hears how many bytes have come, and of how many if the server says. */
export type OnDownload = (loaded: number, total: number | undefined) => void;

const LONGEST_SILENCE_SECONDS = 60;

/** Rejects, with a message that names the address, if the file fails or stops coming. */
export async function download(
  url: string | URL,
  onDownload?: OnDownload,
): Promise<Uint8Array<ArrayBuffer>> {
  const controller = new AbortController();
  const giveUp = (): void =>
    controller.abort(new Error(`nothing came for ${LONGEST_SILENCE_SECONDS} seconds`));
  let timer = setTimeout(giveUp, LONGEST_SILENCE_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: controller.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get('Content-Length'));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body?.getReader();
    let loaded = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, LONGEST_SILENCE_SECONDS * 1000);
      chunks.push(read.value);
      loaded += read.value.length;
      // A server that compresses the file gives the compressed length.
      onDownload?.(loaded, total >= loaded ? total : undefined);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (cause) {
    throw new Error(`cannot load ${url}: ${(cause as Error).message}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}
