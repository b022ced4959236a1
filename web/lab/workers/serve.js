// A worker's side of the sandbox: it answers the page's calls, one at a time.

/** @param {import("../protocol").Toolchain} toolchain */
export function serve(toolchain) {
  self.onmessage = ({ ports: [port] }) => {
    let queue = Promise.resolve();
    port.onmessage = ({ data: { id, method, argument } }) => {
      queue = queue.then(async () => {
        port.postMessage({ id, hasBegun: true });
        try {
          port.postMessage({ id, result: await Reflect.get(toolchain, method)(argument) });
        } catch (error) {
          port.postMessage({ id, error: String(error) });
        }
      });
    };
  };
}
