/** Counts what a page receives from now on: HTTP responses with their headers, and socket messages. */
export async function countBytes({ context, page }) {
  const bytes = { http: 0, socket: 0 };
  const network = await context.newCDPSession(page);
  network.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes.http += encodedDataLength;
  });
  network.on("Network.webSocketFrameReceived", ({ response }) => {
    bytes.socket += Buffer.byteLength(response.payloadData);
  });
  await network.send("Network.enable");
  return bytes;
}
