// The URL fragment of a link: "#v1=", then a FEN or a PGN, compressed with zlib, in base64url.

const VERSION = 1;

/** The size limit of one game. A short link could decompress to far more. */
const MAX_MEGABYTES = 2;

/** @param {string} text */
export async function packLink(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Resolves to null if the text is too long. Rejects if the data is damaged.
 * @param {string} base64url
 */
async function inflate(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0; size <= MAX_MEGABYTES << 20;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  return null;
}

/** @param {string} fragment Including the "#". */
export async function unpackLink(fragment) {
  const [, version, payload] = fragment.match(/^#v(\d{1,9})=(.*)$/) ?? [];
  if (!version) throw new Error("what follows its “#” is not a position or a game");
  if (Number(version) !== VERSION)
    throw new Error(`it is in format ${version}, and this board reads format ${VERSION}`);
  const file = await inflate(payload).catch(() => {
    throw new Error("it is cut short or damaged");
  });
  if (!file) throw new Error(`it holds more than ${MAX_MEGABYTES} MB of text`);
  return file;
}
