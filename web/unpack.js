/**
 * The wasm, from the deflated base64 that the build puts in the script. Fetching a `data:` URL
 * would be shorter, but a page's Content-Security-Policy may forbid it.
 * @param {string} packed
 */
// biome-ignore lint/correctness/noUnusedVariables: the packed script calls it
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  const wasm = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}
